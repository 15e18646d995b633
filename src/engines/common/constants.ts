/** Numbers that kernels read too, so this file must stay valid AssemblyScript. */

/** 2³² over the golden ratio: multiplying by it spreads a key over the high bits. */
export const GOLDEN = 0x9e3779b1 | 0;

/** The most that a tile may be worth. */
export const MOST_TILE_VALUE = 100;
/** The most that a page may list. */
export const MAX_PAGE_SIZE = 1_000;
/** The most squares along a board's side. */
export const MAX_BOARD_SIDE = 21;

/** A set of the letters of a grid is one vector, with a bit for each. */
export const MOST_GRID_LETTERS = 128;
