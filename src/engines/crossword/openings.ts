import { lowestBit } from '../common/bits.ts';
import { DEAD, ENDS, follow, NEXT, rootOf, type WordGraph } from '../lexicon/word-graph.ts';
import { FULL, type Hands } from './hand.ts';
import { RACK_SIZE } from './layout.ts';

/** The fields of an opening: its last tile as a bit, the tiles that may follow, and so on. */
export const LAST = 0;
export const ONWARD = 1;
export const NODE = 2;
export const HAND = 3;
export const EARLIER = 4;
const OPENING = 5;

/** In `ONWARD`: the opening is a word as it stands. */
export const IS_WORD = 1 << 31;

/**
 * Every start of a word that the rack alone can spell, shortest first.
 *
 * The classic generator spells these afresh to the left of every anchor, which is most of its work.
 * They do not depend on the board, so here they are listed once, and an anchor sifts the list with
 * two mask tests. That gives the speed of a GADDAG from a graph a fifth of the size.
 */
export class Openings {
  /** `EARLIER` holds the tiles before the last, five bits each, the latest lowest. */
  entries = new Int32Array(OPENING << 10);
  /** By length: where the openings of that length end. */
  readonly #ends = new Int32Array(RACK_SIZE + 1);
  /** Where the openings that passed the latest `sift` are. */
  chosen = new Int32Array(1 << 10);
  #end = 0;

  list(graph: WordGraph, hands: Hands): void {
    this.#end = 0;
    this.#extend(graph, hands, rootOf(graph), FULL, 0);
    for (let length = 1, at = 0; length <= RACK_SIZE; length++) {
      this.#ends[length] = this.#end;
      for (; at < this.#ends[length]; at += OPENING) {
        const { entries } = this;
        const tiles = (entries[at + EARLIER] << 5) | lowestBit(entries[at + LAST]);
        this.#extend(graph, hands, entries[at + NODE], entries[at + HAND], tiles);
      }
    }
  }

  /**
   * Chooses the openings of one length whose last tile is in the mask `fits`, and that can go on
   * with something in `goesOn`. Returns how many. Which will pass is anyone's guess, so there is no
   * branch on it.
   */
  sift(length: number, fits: number, goesOn: number): number {
    const { entries, chosen } = this;
    let count = 0;
    for (let at = this.#ends[length - 1], end = this.#ends[length]; at < end; at += OPENING) {
      const last = entries[at + LAST] & fits;
      const onward = entries[at + ONWARD] & goesOn;
      chosen[count] = at;
      count += ((0 - last) & (onward | (0 - onward))) >>> 31;
    }
    return count;
  }

  #extend(graph: WordGraph, hands: Hands, node: number, hand: number, earlier: number): void {
    const ends = graph[node + ENDS];
    let rest = (graph[node + NEXT] | ends) & hands.playable(hand);
    if (rest !== 0 && this.#end + 32 * OPENING > this.entries.length) this.#grow();
    const { entries } = this;
    for (; rest !== 0; rest &= rest - 1, this.#end += OPENING) {
      const tile = lowestBit(rest);
      const child = follow(graph, node, tile);
      const onward = child === DEAD ? 0 : graph[child + NEXT] | graph[child + ENDS];
      entries[this.#end + LAST] = 1 << tile;
      entries[this.#end + ONWARD] = onward | ((ends >> tile) << 31);
      entries[this.#end + NODE] = child;
      entries[this.#end + HAND] = hands.take(hand, tile);
      entries[this.#end + EARLIER] = earlier;
    }
  }

  #grow(): void {
    const larger = new Int32Array(2 * this.entries.length);
    larger.set(this.entries);
    this.entries = larger;
    this.chosen = new Int32Array(larger.length / OPENING);
  }
}
