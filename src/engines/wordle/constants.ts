/** Numbers that the kernel reads too, so this file must stay valid AssemblyScript. */

/** A word is eight bytes, one a letter. This bit marks a letter that the word has had before. */
export const WORD_BYTES = 8;
export const REPEATED = 32;
export const MOST_LETTERS = 32;
/** A letter of a guess that no word of the list can have. */
export const FOREIGN = 64;

/**
 * A cost is the number of guesses to come, summed over the possible answers. An answer that is not
 * found in time adds this too, which is more than any number of guesses.
 */
export const MISS = 1 << 24;

/** Estimates are in parts of a guess. */
export const PARTS = 256;

/** The fields of a rating, after its word. */
export const ESTIMATE = 8;
export const FLOOR = 16;
export const SQUARED_SIZES = 24;
export const IS_ANSWER = 32;
export const IS_OPEN = 33;
export const RATING = 40;
