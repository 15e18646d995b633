/** grid-walker.ts describes a grid, and then asks for its words. */
export { layOut, spots, tileLetters } from './spots';
export { findWords, stepsTaken } from './walk';

/** From here on, the memory is the caller's to lay out. */
export function freeAddress(): usize {
  return (__heap_base + 63) & -64;
}
