/**
 * What a position is worth beyond its score. A leave is worth the sum of a weight for each of its
 * features, which lie in this order:
 *
 *   copies    each kind of tile, then the blank: its first copy, its second, and each further one
 *   pairs     each two kinds that it has
 *   shapes    how many blanks, vowels and consonants it has
 */

import type { Tile, TileSet } from '../../tiles/index.ts';
import { RACK_SIZE, SHAPE_BLANK, SHAPE_CONSONANT, SHAPE_VOWEL } from '../constants.ts';
import { refusal } from '../reasons.ts';
import { BLANK, type Tiles } from '../rules/rack.ts';

/** Weights are in hundredths of a point. It is plain JSON, as `tilewright board fit` writes it. */
export interface EquityModel {
  version: 1;
  /** Of the tile set that it is for, with spaces between. */
  letters: string;
  leaves: readonly number[];
  /** By the tiles that a move leaves in the bag, from 0 to 7. */
  timing: readonly number[];
  /** What having just moved costs. */
  tempo: number;
  /** The weights of `winFeatures`. */
  win: readonly number[];
}

const CHANCE_PARTS = 1e6;
export const COPIES = 3;
/** A leave with more blanks has the shape of one with so many. */
const MOST_BLANKS = 2;

export type Shape = [blanks: number, vowels: number, consonants: number];

export const shapeKey = ([blanks, vowels, consonants]: Shape): number =>
  blanks * SHAPE_BLANK + vowels * SHAPE_VOWEL + consonants * SHAPE_CONSONANT;

const upTo = (most: number) => Array.from({ length: most + 1 }, (_, count) => count);

/** Those of every leave, the empty one first. */
export const SHAPES = upTo(MOST_BLANKS).flatMap((blanks) =>
  upTo(RACK_SIZE - 1 - blanks).flatMap((vowels) =>
    upTo(RACK_SIZE - 1 - blanks - vowels).map((consonants): Shape => [blanks, vowels, consonants]),
  ),
);

export const isVowel = (letter: string): boolean =>
  /^[AEIOUÆØŒΑΕΗΙΟΥΩАЕИОУЫЭЮЯ]\p{M}*$/u.test(letter.normalize('NFD'));

/** Where each feature's weight lies, for one tile set. */
export class Features {
  readonly count: number;
  readonly firstShape: number;
  /** The blank counts as the kind after the last. */
  readonly #kinds: number;
  readonly #vowels: boolean[];
  readonly #shapes = new Map(SHAPES.map((shape, i) => [shapeKey(shape), i]));

  constructor({ letters }: TileSet) {
    this.#kinds = letters.length + 1;
    this.#vowels = letters.map(isVowel);
    this.firstShape = COPIES * this.#kinds + (this.#kinds * (this.#kinds - 1)) / 2;
    this.count = this.firstShape + SHAPES.length;
  }

  /** Of one more copy, beside `held` others. */
  copy(tile: Tile, held: number): number {
    return COPIES * this.#kindOf(tile) + Math.min(held, COPIES - 1);
  }

  pair(lower: Tile, higher: Tile): number {
    const kind = this.#kindOf(higher);
    return COPIES * this.#kinds + (kind * (kind - 1)) / 2 + lower;
  }

  shape([blanks, vowels, consonants]: Shape): number {
    const key = shapeKey([Math.min(blanks, MOST_BLANKS), vowels, consonants]);
    return this.firstShape + (this.#shapes.get(key) ?? 0);
  }

  /** A feature is listed as often as the leave has it. */
  of(leave: Tiles): number[] {
    const features: number[] = [];
    const shape: Shape = [0, 0, 0];
    leave.forEach((tile, i) => {
      const held = i - leave.indexOf(tile);
      features.push(this.copy(tile, held));
      shape[tile === BLANK ? 0 : this.#vowels[tile] ? 1 : 2]++;
      for (let j = 0; j < i && held === 0; j++)
        if (leave[j] !== leave[j - 1]) features.push(this.pair(leave[j], tile));
    });
    features.push(this.shape(shape));
    return features;
  }

  #kindOf(tile: Tile): number {
    return tile === BLANK ? this.#kinds - 1 : tile;
  }
}

/** Of the side that has just moved, with its `lead` in points, both leaves counted, and tiles still in the bag. */
export function winFeatures(lead: number, bag: number): number[] {
  // The points still to be won or lost spread out as the root of the tiles still to be played.
  const narrowing = 1 / Math.sqrt(bag + 2 * RACK_SIZE);
  return [lead * narrowing, lead * narrowing ** 2, narrowing, narrowing ** 2];
}

export function winChance({ win }: Pick<EquityModel, 'win'>, lead: number, bag: number): number {
  return chanceOf(winFeatures(lead, bag).reduce((sum, feature, i) => sum + feature * win[i], 0));
}

/** In points: a search of one move misses an endgame's true value by about this much. */
const ENDING_ERROR = 4;

/** The chance of winning an endgame whose final lead is only guessed. */
export const guessedResultOf = (finalLead: number): number => chanceOf(finalLead / ENDING_ERROR);

/** An estimate proves nothing, so none is given as nearer than this to certain. */
export const LEAST_DOUBT = 0.001;

export const inDoubt = (chance: number): number =>
  Math.min(1 - LEAST_DOUBT, Math.max(LEAST_DOUBT, chance));

/** Engines differ in the last bits of `exp`, and an answer should not. */
const chanceOf = (logOdds: number) =>
  Math.round(CHANCE_PARTS / (1 + Math.exp(-logOdds))) / CHANCE_PARTS;

/** A win counts 1, and a tie a half. */
export const resultOf = (finalLead: number): number => (Math.sign(finalLead) + 1) / 2;

/** The most that a weight may be, so that no sum of them can overflow in the kernel. */
const HEAVIEST = 1_000_000;

export function assertModel(model: EquityModel, tileSet: TileSet): void {
  if (model?.version !== 1)
    throw refusal('model', 'unexpected', {
      wanted: 'what `tilewright board fit` writes, in version 1',
    });
  if (model.letters !== tileSet.letters.join(' '))
    throw refusal('model', 'model_letters', { tileSet: tileSet.name });
  const has = (weights: unknown, count: number) =>
    Array.isArray(weights) &&
    weights.length === count &&
    weights.every((weight) => typeof weight === 'number' && Math.abs(weight) < HEAVIEST);
  const isWhole =
    has(model.leaves, new Features(tileSet).count) &&
    has(model.timing, RACK_SIZE + 1) &&
    has([model.tempo], 1) &&
    has(model.win, winFeatures(0, 0).length);
  if (!isWhole) throw refusal('model', 'model_weights');
}
