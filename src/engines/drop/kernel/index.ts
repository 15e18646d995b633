/** The scan and the search of Word Drop. position.ts, one folder up, sets it up. */
export { beginPass, listed, listMoves, remembered, search } from './alpha-beta';
export { evaluate, threats, threatWeights, top, worth } from './evaluation';
export { findGreedy, findTied, tied } from './greedy';
export {
  counts,
  free,
  handOf,
  hash,
  isFull,
  play,
  ply,
  points,
  scans,
  start,
  undo,
} from './position';
export { cells, useGraph } from './scan';
export { tabulateShortWords } from './short-words';
export { forget } from './transpositions';
export { listWords, words } from './words';

/** From here on, the memory holds the graph. */
export function freeAddress(): usize {
  return (__heap_base + 63) & -64;
}
