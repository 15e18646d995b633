/** The lexicon's word graph, which lexicon/word-graph.ts describes. */
import { mix } from './common';

const DEAD = 1;
const NEXT = 0;
const ENDS = 4;
const CHILDREN = 8;

let graph: usize = 0;
export let graphEnd: usize = 0;
export let root = 0;
/** A bit for each tile of the set. */
export let allTiles = 0;

/** Takes the graph that lies from `address` up to `end`. */
export function setGraph(address: usize, end: usize, tiles: i32): void {
  graph = address;
  graphEnd = end;
  root = load<i32>(end - 4);
  allTiles = tiles;
}

/** A hash of the whole graph. It is read eight bytes at a time, so the last four may be read twice. */
export function graphDigest(seed: u64): u64 {
  let digest = mix(seed ^ load<u64>(graphEnd - 8));
  for (let at = graph; at + 8 <= graphEnd; at += 8) digest = 31 * rotl(digest, 23) + load<u64>(at);
  return mix(digest);
}

export function nextOf(node: i32): i32 {
  return load<i32>(graph + 4 * node, NEXT);
}

export function endsOf(node: i32): i32 {
  return load<i32>(graph + 4 * node, ENDS);
}

/** A node has a child for each bit of `nextOf`, lowest first. */
export function childOf(node: i32, index: i32): i32 {
  return load<i32>(graph + 4 * (node + index), CHILDREN);
}

export function follow(node: i32, tile: i32): i32 {
  const next = nextOf(node);
  return (next >> tile) & 1 ? childOf(node, popcnt(next & ((1 << tile) - 1))) : DEAD;
}
