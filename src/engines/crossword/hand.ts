/**
 * What has been taken from a rack, as one small integer that a search passes down and never undoes:
 *
 *   bits 0–6    a bit for each real tile used
 *   bits 7–8    how many blanks are used
 *   bits 9–18   the letters that they stand for, five bits each, the latest lowest
 *
 * A search takes a blank only when the real tile has run out, and so meets each word once. The
 * other ways to place the blanks in that word are counted by formula, not by visiting them.
 */
import { popcount } from '../common/bits.ts';
import type { Rack } from '../tiles/rack.ts';
import type { Tile } from '../tiles/tile-set.ts';

export type Hand = number;

export const FULL: Hand = 0;
/** Every tile, as a mask. */
export const ANY_TILE = 0x7fffffff;

const USED = 0x7f;
const BLANKS_SHIFT = 7;
const STATE = 0x1ff;
const LETTERS_SHIFT = 9;

const TAKEN = Uint8Array.from(
  { length: STATE + 1 },
  (_, hand) => popcount(hand & USED) + (hand >> BLANKS_SHIFT),
);

const pairs = (n: number) => (n * (n - 1)) >> 1;

export class Hands {
  readonly rack: Rack;
  /** The real tiles, in the order of their bits. */
  readonly tiles: Tile[] = [];
  /** By tile: the bits of its copies. */
  readonly #copies = new Int32Array(32);
  /** By the low nine bits of a hand: the tiles that it can still play. */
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

  playable(hand: Hand): number {
    return this.#playable[hand & STATE];
  }

  /** How many tiles and blanks have been taken. */
  taken(hand: Hand): number {
    return TAKEN[hand & STATE];
  }

  take(hand: Hand, tile: Tile): Hand {
    const free = this.#copies[tile] & ~hand & USED;
    if (free !== 0) return hand | (free & (0 - free));
    const letters = ((hand >> LETTERS_SHIFT) << 5) | tile;
    return (letters << LETTERS_SHIFT) | ((hand & STATE) + (1 << BLANKS_SHIFT));
  }

  /** In how many ways real tiles and blanks can make the `placed` letters taken from this hand. */
  placings(hand: Hand, placed: number): number {
    const { blanks, counts } = this.rack;
    const forced = (hand & STATE) >> BLANKS_SHIFT;
    if (forced === 0) return 1 + (blanks > 0 ? placed : 0) + (blanks > 1 ? pairs(placed) : 0);
    const last = (hand >> LETTERS_SHIFT) & 31;
    const copies = counts[last] + 1;
    if (forced === 1) return copies + (blanks > 1 ? pairs(placed) - pairs(placed - copies) : 0);
    const first = hand >> (LETTERS_SHIFT + 5);
    return first === last ? pairs(copies + 1) : copies * (counts[first] + 1);
  }
}
