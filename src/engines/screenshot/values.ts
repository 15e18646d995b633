/** The values that are printed on a picture's tiles. */
import { groupBy, sum } from '../common/index.ts';
import type { TileSet } from '../tiles/index.ts';
import { type Look, likeliest, valueChance } from './look.ts';
import { maxBy, mean, range } from './numbers.ts';

/** How often a tile shows another value than its set has, as an app may have values of its own. */
const OTHER_VALUE = 0.01;
/** The network's mistakes repeat on tiles that are alike, so it takes this logarithm of odds to overrule the set. */
const OVERRULES = 5;
const CLEAR_LETTER = 0.98;
/** What the network gives to a value is taken as at least this. */
const LEAST_CHANCE = 0.001;

/** The chance that a tile looks as it does if it has this value. */
export const fitOfValue = (look: Look, value: number): number =>
  (look.value[value] ?? 0) + OTHER_VALUE * valueChance(look);

/** Whether the app prints values on its tiles. */
export const showValues = (tiles: Look[]): boolean => mean(tiles.map(valueChance)) > 0.4;

export interface Print {
  /** By tile: the set's value, or the one that the app clearly has instead. */
  values: number[];
  /** How often a value cannot be made out in this picture. It is 1 if the app prints none. */
  missed: number;
}

/** By tile: the value that its letter seems to show, and its lead over the set's as a logarithm of odds. */
export function printedValues(tiles: Look[], { letters, values }: TileSet) {
  // Where the letter is unclear, it is the value that should correct the letter.
  const valued = tiles.filter(
    (look) => valueChance(look) > 0.5 && look.face[likeliest(look.face)] > CLEAR_LETTER,
  );
  const byLetter = groupBy(valued, ({ face }) => likeliest(face));
  return letters.map((letter, tile) => {
    const alike = byLetter.get(letter) ?? [];
    const evidence = (value: number) =>
      sum(alike.map((look) => Math.log(look.value[value] + LEAST_CHANCE)));
    const value = maxBy(range(11), evidence);
    return { value, lead: evidence(value) - evidence(values[tile]) };
  });
}

export function printOf(tiles: Look[], tileSet: TileSet): Print {
  const printed = printedValues(tiles, tileSet);
  // One tile alone with another value is more likely a misread letter.
  const hasOwnValues =
    sum(printed.map(({ lead }) => (lead > OVERRULES ? lead : 0))) > 2 * OVERRULES;
  const values = printed.map(({ value, lead }, tile) =>
    hasOwnValues && lead > OVERRULES ? value : tileSet.values[tile],
  );
  // The tiles with least sign of a value may be the blanks, so they are left out.
  const unprinted = tiles.map((look) => 1 - valueChance(look)).sort((a, b) => b - a);
  return { values, missed: showValues(tiles) ? mean(unprinted.slice(tileSet.blanks)) : 1 };
}
