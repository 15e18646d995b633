/** Numbers that the kernel reads too, so this file must stay valid AssemblyScript. */

/** A word that was found: the spots of its letters, a byte each, and in the last byte their number. */
export const FOUND_BYTES = 32;
export const LETTER_COUNT = 31;

/** Each letter of a grid is a spot, so a cell such as QU has two. The caller gives its row, its column, its letter, and its place in its cell. */
export const SPOT_BYTES = 4;
export const WHOLE = 0;
export const FIRST_HALF = 1;
export const SECOND_HALF = 2;

/** Letters are numbered below this. */
export const MOST_LETTERS = 64;
/** In place of the second letter of a tile that has only one. */
export const NO_LETTER = 255;
