/** The model to use with a tile set: one fitted to it, or else a general one. */

import { sum } from '../../common/index.ts';
import type { TileSet } from '../../tiles/index.ts';
import { POINT } from '../constants.ts';
import { BLANK } from '../rules/rack.ts';
import { FITTED } from './fitted.ts';
import { assertModel, type EquityModel, Features, isVowel, SHAPES } from './model.ts';

export interface ModelOption {
  /** Your own leave values, from `tilewright board fit`. */
  model?: EquityModel;
}

const made = new WeakMap<TileSet, EquityModel>();

export function modelFor(tileSet: TileSet, { model }: ModelOption = {}): EquityModel {
  if (model !== undefined) {
    assertModel(model, tileSet);
    return model;
  }
  const found = made.get(tileSet) ?? fittedModel(tileSet) ?? generalModel(tileSet);
  made.set(tileSet, found);
  return found;
}

function fittedModel({ name, letters }: TileSet): EquityModel | undefined {
  const fitted = Object.hasOwn(FITTED, name) ? FITTED[name] : undefined;
  return (
    fitted && {
      ...fitted,
      version: 1,
      letters: letters.join(' '),
      leaves: fitted.leaves.trim().split(/\s+/).map(Number),
    }
  );
}

/** In points. A tile that the bag has few of fits few words, and its value makes up for only part of that. */
const GENERAL = {
  blank: 25,
  secondBlank: 18,
  furtherBlank: 6,
  byDoubling: 2.2,
  byValue: 0.45,
  copy: -5,
  furtherCopy: -9,
  imbalance: -1.1,
  vowelShare: 0.42,
};

/** Knows only what the bag holds: keep a blank and plentiful tiles, few copies, and about three vowels in seven. */
export function generalModel(tileSet: TileSet): EquityModel {
  const { letters, values, counts } = tileSet;
  const features = new Features(tileSet);
  const points = new Array<number>(features.count).fill(0);
  const plain = letters.map(
    (_, tile) =>
      GENERAL.byDoubling * Math.log2(Math.max(1, counts[tile])) + GENERAL.byValue * values[tile],
  );
  // Vowels and consonants are each centred, so that a tile drawn at random is worth nothing.
  const meanOf = (vowels: boolean) => {
    const shares = letters.map((letter, tile) => (isVowel(letter) === vowels ? counts[tile] : 0));
    return sum(shares.map((share, tile) => share * plain[tile])) / Math.max(1, sum(shares));
  };
  const means = [meanOf(false), meanOf(true)];
  letters.forEach((letter, tile) => {
    const worth = plain[tile] - means[Number(isVowel(letter))];
    for (const [held, cost] of [0, GENERAL.copy, GENERAL.furtherCopy].entries())
      points[features.copy(tile, held)] = worth + cost;
  });
  for (const [held, worth] of [GENERAL.blank, GENERAL.secondBlank, GENERAL.furtherBlank].entries())
    points[features.copy(BLANK, held)] = worth;
  for (const shape of letters.some(isVowel) ? SHAPES : []) {
    const [, vowels, consonants] = shape;
    const surplus = vowels - GENERAL.vowelShare * (vowels + consonants);
    points[features.shape(shape)] = GENERAL.imbalance * (2 * surplus ** 2 - (vowels + consonants));
  }
  const { tempo, win } = FITTED.en;
  const leaves = points.map((weight) => Math.round(POINT * weight));
  return {
    version: 1,
    letters: letters.join(' '),
    leaves,
    timing: new Array(8).fill(0),
    tempo,
    win,
  };
}
