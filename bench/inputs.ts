import { pick, type Random, seededRandom } from '../src/engines/common/random.ts';
import { tileSetNamed } from '../src/engines/tiles/tile-sets.ts';

/** Draws tiles from a full English bag, and adds blanks. */
export function drawRack(random: Random, tiles: number, blanks = 0): string {
  const { letters, counts } = tileSetNamed('en');
  const bag = letters.flatMap((letter, tile) => new Array<string>(counts[tile]).fill(letter));
  const drawn = Array.from({ length: tiles - blanks }, () => bag.splice(random(bag.length), 1));
  return drawn.join('') + '?'.repeat(blanks);
}

export function racks(count: number, tiles: number, blanks = 0): string[] {
  const random = seededRandom(100 * tiles + blanks);
  return Array.from({ length: count }, () => drawRack(random, tiles, blanks));
}

export function multipliers(random: Random, squares: number): number[] {
  return Array.from({ length: squares }, () => pick([1, 1, 1, 2, 3], random));
}

/** The legal racks that make the most words, found by climbing one tile at a time. */
export const RICHEST_RACKS = ['ACDEEILNORSTU??', 'ACDEGILNORSTU??', 'ACDEILMNORSTU??'];

/** A grid of letters of the largest size, which makes very many words. */
export const RICHEST_GRID = Array.from(
  { length: 10 },
  (_, row) => ['SERSPATGLI', 'PATGLINESE', 'LINESERCOD', 'SERSTOMAIN', 'DOCANIBELT'][row % 5],
);
