/** Numbers that the kernel reads too, so this file must stay valid AssemblyScript. */

export const RACK_SIZE = 7;
/** Equity is counted in hundredths of a point. */
export const POINT = 100;
/** A pass draws nothing, so the next turn starts where this one did. */
export const PASS_COST = 20 * POINT;
/** Some rules let a blocked game go on for ever. So many scoreless turns in a row end any game. */
export const STALEMATE = 100;
/** The kernel has this many squares to a row, whatever the board's size. */
export const KERNEL_ROW = 32;

/** Where the parts of a move lie. board/move.ts has the layout. */
export const SQUARE_BITS = 10;
export const BLANKS_SHIFT = 1 + SQUARE_BITS;
export const TILES_SHIFT = BLANKS_SHIFT + RACK_SIZE;
export const CENTRE_BIT = 34;

/** A leave's shape is one number, to which each of its blanks, vowels and consonants adds one of these. */
export const SHAPE_BLANK = 64;
export const SHAPE_VOWEL = 8;
export const SHAPE_CONSONANT = 1;
