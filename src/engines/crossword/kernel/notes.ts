/**
 * The note of a look-up says how the rack makes its words. It has a byte each for the subset, for the
 * letters that its two blanks stand for, and for how many ways the rack's blanks can be placed.
 */
export const NO_TILE = -1;
const FIRST_SHIFT = 8;
const SECOND_SHIFT = 16;
const PLACINGS_SHIFT = 24;

export function noteOf(subset: i32, first: i32, second: i32): i32 {
  return subset | (i32(u8(first)) << FIRST_SHIFT) | (i32(u8(second)) << SECOND_SHIFT);
}

/** Only the count needs these. */
export function withPlacings(note: i32, placings: i32): i32 {
  return note | (placings << PLACINGS_SHIFT);
}

export function subsetInNote(note: i32): i32 {
  return u8(note);
}

export function firstBlankInNote(note: i32): i32 {
  return i8(note >> FIRST_SHIFT);
}

export function secondBlankInNote(note: i32): i32 {
  return i8(note >> SECOND_SHIFT);
}

export function placingsInNote(note: i32): i32 {
  return note >>> PLACINGS_SHIFT;
}
