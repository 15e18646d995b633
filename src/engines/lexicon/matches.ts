import { LENGTH_BITS } from './constants.ts';

/** A word that a search found, as one small integer: `id << LENGTH_BITS | length`. */
export type Match = number;

// The compiler folds a module's own constants into the code, but loads an imported one at each use.
const ID_SHIFT = LENGTH_BITS;
const LENGTH_MASK = (1 << LENGTH_BITS) - 1;

export const idOf = (match: Match): number => match >> ID_SHIFT;
export const lengthOf = (match: Match): number => match & LENGTH_MASK;
export const matchOf = (id: number, length: number): Match => (id << ID_SHIFT) | length;
