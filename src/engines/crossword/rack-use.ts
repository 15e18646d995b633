/**
 * What has been taken from a rack, as one small integer that a search passes down and never undoes:
 *
 *   bits 0–6    a bit for each real tile used
 *   bits 7–8    how many blanks are used
 *   bits 9–18   the letters that they stand for, packed
 *
 * A search takes a blank only when the real tile has run out, and so meets each word once. The
 * other ways to place the blanks in that word are counted by formula, not by visiting them.
 */
import { popcount } from '../common/bits.ts';
import { ANY_TILE, lastTile, pack, TILE_SLOTS, withoutLast } from '../tiles/packing.ts';
import type { Rack } from '../tiles/rack.ts';
import type { Tile } from '../tiles/tile-set.ts';

export type RackUse = number;

export const UNTOUCHED: RackUse = 0;

const USED = 0x7f;
const BLANKS_SHIFT = 7;
const STATE = 0x1ff;
const LETTERS_SHIFT = 9;

const TAKEN = Uint8Array.from(
  { length: STATE + 1 },
  (_, use) => popcount(use & USED) + (use >> BLANKS_SHIFT),
);

const pairs = (n: number) => (n * (n - 1)) >> 1;

/** Answers questions about the uses of one rack. */
export class RackUses {
  readonly rack: Rack;
  /** The real tiles, in the order of their bits. */
  readonly tiles: Tile[] = [];
  /** By tile: the bits of its copies. */
  readonly #copies = new Int32Array(TILE_SLOTS);
  /** By the low nine bits of a use: the tiles that can still be played. */
  readonly #playable = new Int32Array(STATE + 1);

  constructor(rack: Rack) {
    this.rack = rack;
    const { tiles } = this;
    rack.counts.forEach((count, tile) => {
      for (let i = 0; i < count; i++) this.#copies[tile] |= 1 << (tiles.push(tile) - 1);
    });
    const spent = rack.blanks << BLANKS_SHIFT;
    this.#playable.fill(ANY_TILE, 0, spent);
    for (let used = 0; used < 1 << tiles.length; used++) {
      for (let i = 0; i < tiles.length; i++) {
        this.#playable[spent | used] |= (~(used >> i) & 1) << tiles[i];
      }
    }
  }

  playable(use: RackUse): number {
    return this.#playable[use & STATE];
  }

  /** How many tiles and blanks have been taken. */
  taken(use: RackUse): number {
    return TAKEN[use & STATE];
  }

  take(use: RackUse, tile: Tile): RackUse {
    const free = this.#copies[tile] & ~use & USED;
    if (free !== 0) return use | (free & (0 - free));
    const letters = pack(use >> LETTERS_SHIFT, tile);
    return (letters << LETTERS_SHIFT) | ((use & STATE) + (1 << BLANKS_SHIFT));
  }

  /** In how many ways real tiles and blanks can make the `placed` letters that this use has taken. */
  placings(use: RackUse, placed: number): number {
    const { blanks, counts } = this.rack;
    if (blanks === 0) return 1;
    const forced = (use & STATE) >> BLANKS_SHIFT;
    if (forced === 0) return 1 + placed + (blanks > 1 ? pairs(placed) : 0);
    const last = lastTile(use >> LETTERS_SHIFT);
    const copies = counts[last] + 1;
    if (forced === 1) return copies + (blanks > 1 ? pairs(placed) - pairs(placed - copies) : 0);
    const first = withoutLast(use >> LETTERS_SHIFT);
    return first === last ? pairs(copies + 1) : copies * (counts[first] + 1);
  }
}
