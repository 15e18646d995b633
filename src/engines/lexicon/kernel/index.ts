/** word-finder.ts looks a rack's words up, page-ranker.ts ranks and writes those, and mask-scanner.ts scans. */
export { letters, writeJson } from './json';
export { listSubsets, lookUp, steps } from './look-up';
export { bases, rank, ranked } from './rank';
export {
  aim,
  bans,
  counts,
  keep,
  keepWithout,
  multipliers,
  nextWorth,
  pattern,
  select,
  sift,
  values,
} from './scan';

/** From here on, the memory is the caller's to lay out. */
export function freeAddress(): usize {
  return (__heap_base + 63) & -64;
}
