/**
 * Words read letter by letter: a trie whose equal subtrees are shared, in one Int32Array.
 * A node is an offset into the array, and stands for the letters read so far:
 *
 *   node + 0   next     bit t is set if some word goes on past tile t
 *   node + 1   ends     bit t is set if tile t completes a word
 *   node + 2…  a child for each bit of `next`, lowest first
 *   node − 1   marked   only in a graph with marks: bit t is set if it completes a marked word
 *
 * `ends` answers for every possible last letter at once, and saves visiting the leaves. The array
 * begins with `DEAD`, a node that leads nowhere, and its last element is the root.
 */
import { GOLDEN, popcount } from '../common/bits.ts';
import type { Tile } from '../tiles/tile-set.ts';
import { type Spelling, tileAt } from './spelling.ts';

export type WordGraph = Int32Array;

export const NEXT = 0;
export const ENDS = 1;
export const CHILDREN = 2;
export const MARKED = -1;
export const DEAD = 1;

/** Ends a spelling that goes in `marked` instead of `ends`. It sorts before every tile. */
export const MARK = '@';

export const rootOf = (graph: WordGraph): number => graph[graph.length - 1];

/** The node after one more tile, or `DEAD`. */
export function follow(graph: WordGraph, node: number, tile: Tile): number {
  const next = graph[node + NEXT];
  const bit = 1 << tile;
  return next & bit ? graph[node + CHILDREN + popcount(next & (bit - 1))] : DEAD;
}

export function contains(graph: WordGraph, tiles: ArrayLike<Tile>): boolean {
  let node = rootOf(graph);
  for (let i = 0; i < tiles.length - 1; i++) node = follow(graph, node, tiles[i]);
  return tiles.length > 0 && (graph[node + ENDS] & (1 << tiles[tiles.length - 1])) !== 0;
}

/** `sorted` is in alphabetical order.  */
export function buildGraph(sorted: readonly Spelling[], { marks = false } = {}): WordGraph {
  const store = new NodeStore(marks ? 1 : 0);

  /** The node for the words from `from` up to `to`, which share their first `depth` tiles. */
  const build = (from: number, to: number, depth: number): number => {
    const record = [0, 0, 0];
    for (let i = from; i < to; ) {
      const tile = tileAt(sorted[i], depth);
      const bit = 1 << tile;
      for (; i < to && tileAt(sorted[i], depth) === tile; i++) {
        if (sorted[i].length === depth + 1) record[1 + ENDS] |= bit;
        else if (sorted[i][depth + 1] === MARK) record[1 + MARKED] |= bit;
        else break;
      }
      const first = i;
      while (i < to && tileAt(sorted[i], depth) === tile) i++;
      if (i === first) continue;
      record[1 + NEXT] |= bit;
      record.push(build(first, i, depth + 1));
    }
    return store.intern(record);
  };

  return store.finish(build(0, sorted.length, 0));
}

/** Holds each distinct node once. A record is a node from its `marked` on. */
class NodeStore {
  #nodes = new Int32Array(256);
  #length = DEAD + CHILDREN;
  /** Open-addressed, with 0 for a free slot. Random words make too many nodes for a `Map`. */
  #slots = new Int32Array(64);
  #count = 0;
  /** How many integers are kept in front of a node: 1 with marks, else 0. */
  readonly #lead: number;

  constructor(lead: number) {
    this.#lead = lead;
  }

  intern(record: number[]): number {
    // The record is written first, so that it is compared as any node is, and kept only if new.
    const start = this.#length;
    const node = start + this.#lead;
    for (let i = 1 - this.#lead; i < record.length; i++) this.#push(record[i]);
    const slot = this.#slotOf(node);
    if (this.#slots[slot] !== 0) {
      this.#length = start;
      return this.#slots[slot];
    }
    this.#slots[slot] = node;
    if (++this.#count > 0.75 * this.#slots.length) this.#spread();
    return node;
  }

  /** A view, since a copy would double the memory at its peak. */
  finish(root: number): WordGraph {
    this.#push(root);
    return this.#nodes.subarray(0, this.#length);
  }

  /** The slot of this node's equal, or else the free slot where it belongs. */
  #slotOf(node: number): number {
    const nodes = this.#nodes;
    const slots = this.#slots;
    const first = 0 - this.#lead;
    const end = CHILDREN + popcount(nodes[node + NEXT]);
    let hash = 0;
    for (let i = first; i < end; i++) {
      hash = Math.imul(hash ^ (hash >>> 15) ^ nodes[node + i], GOLDEN);
    }
    for (let slot = hash >>> (Math.clz32(slots.length) + 1); ; slot = (slot + 1) % slots.length) {
      const other = slots[slot];
      if (other === 0) return slot;
      let i = first;
      while (i < end && nodes[other + i] === nodes[node + i]) i++;
      if (i === end) return slot;
    }
  }

  #spread(): void {
    const full = this.#slots;
    this.#slots = new Int32Array(2 * full.length);
    for (const node of full) if (node !== 0) this.#slots[this.#slotOf(node)] = node;
  }

  #push(value: number): void {
    if (this.#length === this.#nodes.length) {
      const larger = new Int32Array(2 * this.#length);
      larger.set(this.#nodes);
      this.#nodes = larger;
    }
    this.#nodes[this.#length++] = value;
  }
}
