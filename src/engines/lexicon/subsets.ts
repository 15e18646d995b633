/**
 * Exact keys for multisets of up to seven tiles, so that equal keys need no further check.
 *
 * Sorted tiles t₁ ≤ … ≤ tₖ have the rank Σ C(tᵢ + i − 1, i) among all multisets of k tiles, and
 * the key is `rank << 3 | k`. Adding a tile no lower than the last adds one entry of `STEPS`.
 */

import { TILE_SLOTS, type Tile } from '../tiles/index.ts';
import { KEY_TILES, SIZE_BITS, SIZE_MASK } from './constants.ts';
import type { WordRows } from './word-rows.ts';

const sizeOf = (key: number): number => key & SIZE_MASK;

const choose = (n: number, k: number): number => (k === 0 ? 1 : (choose(n - 1, k - 1) * n) / k);

/** At `tile << 3 | size`. */
export const STEPS = Int32Array.from({ length: TILE_SLOTS << SIZE_BITS }, (_, i) => {
  const size = sizeOf(i);
  return size < KEY_TILES ? (choose((i >> SIZE_BITS) + size, size + 1) << SIZE_BITS) + 1 : 0;
});

const withTile = (key: number, tile: Tile) =>
  (key + STEPS[(tile << SIZE_BITS) | (key & SIZE_MASK)]) | 0;

/** By row: the key that a short word shares with its anagrams, or 0 for a longer word. */
export function anagramKeys(words: WordRows): Int32Array {
  const keys = new Int32Array(words.size);
  const sorted = new Uint8Array(KEY_TILES);
  for (let row = 0; row < words.size; row++) {
    const length = words.lengthOf(row);
    if (length > KEY_TILES) continue;
    for (let i = 0; i < length; i++) {
      const tile = words.tileAt(row, i);
      let j = i;
      for (; j > 0 && sorted[j - 1] > tile; j--) sorted[j] = sorted[j - 1];
      sorted[j] = tile;
    }
    for (let i = 0; i < length; i++) keys[row] = withTile(keys[row], sorted[i]);
  }
  return keys;
}
