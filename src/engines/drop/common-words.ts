/** Whether a word on the grid is an everyday one. Only English lexicons mark those, and their tiles are the grid's letters. */
import { ENDS, follow, rootOf, type WordGraph } from '../lexicon/index.ts';
import { TILE_SLOTS } from '../tiles/index.ts';
import { LETTERS } from './constants.ts';

/** By two letters: their node in `tabulated`, the graph that was asked last. Most words need no further step. */
const pairs = new Int32Array(LETTERS * TILE_SLOTS);
let tabulated: WordGraph | undefined;

export function isCommon(
  graph: WordGraph,
  cells: Uint8Array,
  first: number,
  step: number,
  length: number,
): boolean {
  if (graph !== tabulated) tabulate(graph);
  let node = pairs[cells[first] * TILE_SLOTS + cells[first + step]];
  for (let i = 2; i < length - 1; i++) node = follow(graph, node, cells[first + i * step]);
  return ((graph[node + ENDS] >> cells[first + (length - 1) * step]) & 1) === 1;
}

function tabulate(graph: WordGraph): void {
  for (let first = 0; first < LETTERS; first++) {
    const node = follow(graph, rootOf(graph), first);
    for (let second = 0; second < LETTERS; second++)
      pairs[first * TILE_SLOTS + second] = follow(graph, node, second);
  }
  tabulated = graph;
}
