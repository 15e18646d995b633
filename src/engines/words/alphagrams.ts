/** An alphagram is a word's tiles in alphabetical order. Anagrams share one. */
import { TILE_SLOTS, type TileSet } from '../tiles/index.ts';

/** A word in a table's tiles. */
interface Span {
  start: number;
  length: number;
}

/** As a rack is written. */
export const alphagramOf = (tiles: Uint8Array, tileSet: TileSet): string =>
  Array.from(tiles.toSorted(), (tile) => tileSet.notate(tile)).join('');

const surplus = new Int8Array(TILE_SLOTS);

/** The shorter comes first. Of two as long, it is the one with more of the first tile in which they differ. */
export function compareAlphagrams(tiles: Uint8Array, a: Span, b: Span): number {
  if (a.length !== b.length) return a.length - b.length;
  surplus.fill(0);
  for (let i = 0; i < a.length; i++) {
    surplus[tiles[a.start + i]]--;
    surplus[tiles[b.start + i]]++;
  }
  return surplus.find((count) => count !== 0) ?? 0;
}
