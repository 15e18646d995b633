/** What one square or rack slot may hold, by its look alone. */
import { sum } from '../common/index.ts';
import type { TileSet } from '../tiles/index.ts';
import { type Look, letterChance, valueChance } from './look.ts';
import { fitOfValue, type Print } from './values.ts';

export interface Choice {
  /** As a board writes it: `A`, `a` for a blank, or `''` for no tile. On a rack, a blank is `?`. */
  mark: string;
  /** The logarithm of its chance. */
  score: number;
}

/** The network is never believed to be surer than this that something is not so. */
const NEVER = 1e-7;
/** The same for a tile's small print, which a score or a crop may hide. */
const MISREAD = 2e-4;
/** Blanks, and things that are no square, are this much rarer on a board than in what the network was fitted to. */
const BLANK_RARITY = 0.15;
const OTHER_RARITY = 0.03;

const choice = (mark: string, chance: number): Choice => ({
  mark,
  score: Math.log(chance + NEVER),
});

const bestFirst = (choices: Choice[]) => choices.sort((a, b) => b.score - a.score);

/** Shares out the chance of a letter among these marks, by their weights. */
function shared(look: Look, weights: [mark: string, weight: number][]): Choice[] {
  const scale = letterChance(look) / sum(weights.map(([, weight]) => weight));
  return weights.map(([mark, weight]) => choice(mark, weight * scale));
}

/** A tile's value helps to tell its letter, and a missing one to tell a blank. */
function lettersOf(look: Look, tileSet: TileSet, { values, missed }: Print): [string, number][] {
  const unread = MISREAD + missed * (1 - valueChance(look));
  return tileSet.letters.map((letter, tile) => [
    tileSet.notate(tile),
    (look.face[letter] + NEVER) * (missed === 1 ? 1 : fitOfValue(look, values[tile]) + unread),
  ]);
}

export function squareChoices(look: Look, tileSet: TileSet, print: Print): Choice[] {
  const { face, style } = look;
  const unvalued = 1 - valueChance(look) + MISREAD * style.marked;
  const blank = BLANK_RARITY * (print.missed === 1 ? style.marked : unvalued);
  const tiles = lettersOf(look, tileSet, print).flatMap(
    ([mark, weight], tile): [string, number][] => [
      [mark, weight * (style.plain + MISREAD)],
      [mark.toLowerCase(), (face[tileSet.letters[tile]] + NEVER) * blank],
    ],
  );
  return bestFirst([choice('', face.bare + OTHER_RARITY * face.other), ...shared(look, tiles)]);
}

/** A slot is known to hold a tile, so one with no letter is a blank. */
export function rackChoices(look: Look, tileSet: TileSet, print: Print): Choice[] {
  const { face } = look;
  const blank = choice('?', face['?'] + face.bare + OTHER_RARITY * face.other);
  return bestFirst([blank, ...shared(look, lettersOf(look, tileSet, print))]);
}
