/** Numbers that kernels read too, so this file must stay valid AssemblyScript. */

/** Where a node of a word graph keeps each part. word-graph.ts draws them. */
export const NEXT = 0;
export const ENDS = 1;
export const CHILDREN = 2;
export const MARKED = -1;
/** The node that leads nowhere. */
export const DEAD = 1;

/** The low bits of a slot of the anagram table, which count a run of anagrams. */
export const COUNT_BITS = 10;
export const MAX_RUN = (1 << COUNT_BITS) - 1;

/** The low bits of a multiset's key, which hold its number of tiles. */
export const SIZE_BITS = 3;
export const SIZE_MASK = (1 << SIZE_BITS) - 1;

/** The low bits of a match, which hold its word's length. The rest are its id. */
export const LENGTH_BITS = 4;

/** A scan rules words out in blocks of this many. */
export const BLOCK_BITS = 4;
export const BLOCK = 1 << BLOCK_BITS;

/** The steps of a pattern that are not tiles: any one tile, and any number of tiles or none. */
export const ANY_ONE = -1;
export const ANY_RUN = -2;

/** The most tiles that a rack may have for its words to be looked up, and so the longest such word. */
export const KEY_TILES = 7;

/** A ranked word is four integers: two that hold its tiles, its match, and its score above its blanks. */
export const RANKED_INTEGERS = 4;
export const RANKED_MATCH = 2;
export const RANKED_SCORE = 3;
export const BLANK_BITS = 8;

/** A letter as the kernel writes it: up to 15 bytes of UTF-8, and in the last byte their number. */
export const LETTER_BYTES = 16;
