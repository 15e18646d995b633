/** Numbers that the kernel reads too, so this file must stay valid AssemblyScript. */

export const ROWS = 6;
export const COLUMNS = 7;
/** The cells of a row in memory, padding included. grid.ts draws them. */
export const STRIDE = 8;
/** The lines through a cell: across, down and the two diagonals. */
export const LINES = 4;
/** A bit for each line. */
export const ALL_LINES = (1 << LINES) - 1;

export const LETTERS = 26;
/** An empty cell. No word has this letter, so a walk through a word graph stops there by itself. */
export const EMPTY = 31;

/** How many different moves there are. */
export const ALL_MOVES = COLUMNS * LETTERS;
export const NO_MOVE = 0;

/** The search counts in sixteenths of a point. */
export const POINT = 16;
/** More than any margin, or any number of scans. */
export const INFINITE = 1 << 24;
/** How many features of a position the evaluation weighs, besides the letters in hand. */
export const THREATS = 8;

/** The kernel lists a word in this many bytes. They hold its first cell, the step to its next, and its length. */
export const WORD_BYTES = 4;
export const WORD_FIRST = 0;
export const WORD_STEP = 1;
export const WORD_LENGTH = 2;
