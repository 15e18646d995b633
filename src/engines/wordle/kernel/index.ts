/** guesser.ts drives these. Every list is an array of words, which the caller gives room for. */
export { keepAllowed, keepAnswers, setLength, split } from './colours';
export { floorOf, rate, study, take } from './ratings';
export { sift } from './sift';

/** From here on, the memory is the caller's to lay out. */
export function freeAddress(): usize {
  return (__heap_base + 63) & -64;
}
