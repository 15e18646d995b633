/** The sizes that the kernel and its callers share. This file is both TypeScript and AssemblyScript. */

export const FACES = 6;

/** How many multisets of 0 to 5 dice there are. keeps.ts numbers them from the smallest up. */
export const KEEP_COUNT = 462;
/** The number of the first multiset that has all five dice. */
export const FIRST_ROLL = 210;

/** The upper total that earns the bonus: three dice of each face. */
export const BONUS_THRESHOLD = 63;
/** How many upper totals there are, as they stop at the threshold. A run has no more states than this. */
export const TOTALS = BONUS_THRESHOLD + 1;

/** The kernel's tables have room for this many boxes on a card. */
export const MOST_BOXES = 16;
/** A sequel is a run of states that a turn can lead to. Each box has one, and a Yahtzee that opens the bonus has another. */
export const MOST_SEQUELS = MOST_BOXES + 1;

/** An ending is one way for a turn to end. The kernel has room for this many. */
export const MOST_ENDINGS = 256;
/** An ending is a record of integers: its sequel, all the points that it gains, and those for the upper total. */
export const SEQUEL = 0;
export const GAIN = 1;
export const UPPER_GAIN = 2;
/** Then where its rolls start and end in the kernel's list, and 1 if they may not take the endings before it. */
export const ROLLS_START = 3;
export const ROLLS_END = 4;
export const REPLACES = 5;
export const ENDING_FIELDS = 6;

/** The bytes of one keep's lanes in the kernel: four vectors. All the keeps together then fit the fastest cache. */
export const KEEP_BYTES = 64;

/** A curve has no more samples than this, even while it is being solved. */
export const MOST_SAMPLES = 128;
/** Every curve has ended by this many points. */
export const LONGEST_CURVE = 1024;
/** A whole curve's chances are fractions of this. */
export const CERTAIN = 0xffff;
/** The bytes that say where a whole curve starts and ends. */
export const RANGE_BYTES = 8;
/** While any points are still needed, a sampled chance is no more than this, so that a sure thing comes first. */
export const ALL_BUT_CERTAIN = 0.9999;
/** A cubic runs through the four nearest samples. */
export const NEAREST = 4;
/** How many samplings there can be: three for each number of open boxes. */
export const MOST_SAMPLINGS = 3 * MOST_BOXES;
