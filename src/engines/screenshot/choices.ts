/** What one square or rack slot may hold, by its look alone. */
import type { TileSet } from '../tiles/index.ts';
import { fitOfValue } from './game.ts';
import { type Look, letterChance, valueChance } from './look.ts';
import { sum } from './numbers.ts';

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
/** Blanks are this much rarer in games than among the tiles that the network was fitted to. */
const BLANK_RARITY = 0.15;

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
function lettersOf(look: Look, tileSet: TileSet, hasValues: boolean): [string, number][] {
  return tileSet.letters.map((letter, tile) => {
    const value = hasValues ? fitOfValue(look, tileSet.values[tile]) + MISREAD : 1;
    return [tileSet.notate(tile), (look.face[letter] + NEVER) * value];
  });
}

export function squareChoices(look: Look, tileSet: TileSet, hasValues: boolean): Choice[] {
  const { face, style } = look;
  const blankness = hasValues ? 1 - valueChance(look) + MISREAD * style.marked : style.marked;
  const tiles = lettersOf(look, tileSet, hasValues).flatMap(
    ([mark, weight], tile): [string, number][] => [
      [mark, weight * (style.plain + MISREAD)],
      [mark.toLowerCase(), (face[tileSet.letters[tile]] + NEVER) * blankness * BLANK_RARITY],
    ],
  );
  return bestFirst([choice('', 1 - Math.min(1, letterChance(look))), ...shared(look, tiles)]);
}

/** A slot is known to hold a tile, so one with no letter is a blank. */
export function rackChoices(look: Look, tileSet: TileSet, hasValues: boolean): Choice[] {
  const { face } = look;
  const blank = choice('?', face['?'] + face.bare + face.other / 2);
  return bestFirst([
    blank,
    choice('', face.other / 2),
    ...shared(look, lettersOf(look, tileSet, hasValues)),
  ]);
}
