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

import { GOLDEN, lowestBit, popcount } from '../common/index.ts';
import type { Tile } from '../tiles/index.ts';
import * as constants from './constants.ts';

export type WordGraph = Int32Array;

export { CHILDREN, DEAD, ENDS, MARKED, NEXT } from './constants.ts';

// The compiler folds a module's own constants into `follow`, but would load imported ones at each call.
const { CHILDREN, DEAD, ENDS, NEXT } = constants;

export const NO_WORDS: WordGraph = Int32Array.of(0, 0, 0, DEAD);

export const rootOf = (graph: WordGraph): number => graph[graph.length - 1];

/** The node after one more tile, or `DEAD`. */
export function follow(graph: WordGraph, node: number, tile: Tile): number {
  const next = graph[node + NEXT];
  const bit = 1 << tile;
  return next & bit ? graph[node + CHILDREN + popcount(next & (bit - 1))] : DEAD;
}

/** A number that depends on a graph's words alone, and not on how it is laid out. */
export function digestOf(graph: WordGraph): number {
  const known = new Map<number, number>();
  function below(node: number): number {
    let digest = known.get(node);
    if (digest !== undefined) return digest;
    digest = graph[node + ENDS];
    for (let rest = graph[node + NEXT]; rest !== 0; rest &= rest - 1) {
      const tile = lowestBit(rest);
      digest =
        Math.imul(digest ^ (digest >>> 15), GOLDEN) + tile + below(follow(graph, node, tile));
      digest = Math.imul(digest ^ (digest >>> 13), GOLDEN);
    }
    known.set(node, digest);
    return digest;
  }
  return below(rootOf(graph)) >>> 0;
}

export function contains(graph: WordGraph, tiles: ArrayLike<Tile>): boolean {
  let node = rootOf(graph);
  for (let i = 0; i < tiles.length - 1; i++) node = follow(graph, node, tiles[i]);
  return tiles.length > 0 && (graph[node + ENDS] & (1 << tiles[tiles.length - 1])) !== 0;
}
