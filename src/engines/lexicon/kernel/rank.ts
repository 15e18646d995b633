/**
 * Scores the words that look-up.ts has found, and puts the best in order: by score, then longer
 * first, then alphabetically. A word's score and length together are its class. Counting the words of
 * each class tells where each class starts on the page, so only words of one class are ever compared.
 */
import { MAX_PAGE_SIZE, MOST_TILE_VALUE } from '../../common/constants';
import {
  BLANK_BITS,
  KEY_TILES,
  LENGTH_BITS,
  RANKED_INTEGERS,
  RANKED_MATCH,
  RANKED_SCORE,
  SIZE_BITS,
} from '../constants';
import { byTile, counts, values } from './scan';

export const RANKED_BYTES = 4 * RANKED_INTEGERS;
export const MATCH_AT = 4 * RANKED_MATCH;
export const SCORE_AT = 4 * RANKED_SCORE;
export const LENGTH_MASK = (1 << LENGTH_BITS) - 1;

/** A page and one word more. A word's first eight bytes are its tiles as one number, whose highest byte is the first tile. */
export const ranked = memory.data((MAX_PAGE_SIZE + 1) * RANKED_BYTES, 16);
/** By length: the word with an id starts at `bases[length] + id * length`. */
export const bases = memory.data(4 << LENGTH_BITS, 16);

const CLASSES = (KEY_TILES * MOST_TILE_VALUE + 1) << SIZE_BITS;
/** By class: how many words it has, and later how many of them are on the page so far. All 0 between calls. */
const sizes = memory.data(4 * CLASSES, 16);
/** By class: its first place on the page. */
const starts = memory.data(4 * CLASSES, 16);

/** The grade of a word that comes no later than the cursor. Every other has a length, and so is higher. */
const PASSED = 0;

/**
 * Ranks the first `size` matches after the match `cursor`, or from the top if that is 0, and returns how
 * many there were. `grades` has room for an integer for each match.
 */
export function rank(matches: usize, count: i32, grades: usize, cursor: u32, size: i32): i32 {
  const top = grade(matches, count, grades);
  if (cursor) markPassed(matches, count, grades, cursor);
  for (let i = 0; i < count; i++) {
    const at = 4 * (load<u32>(grades + 4 * i) >> BLANK_BITS);
    store<i32>(at, load<i32>(at, sizes) + 1, sizes);
  }

  let lowest = top + 1;
  let taken = 0;
  while (taken < size && lowest > PASSED + 1) {
    lowest--;
    store<i32>(4 * lowest, taken, starts);
    taken += load<i32>(4 * lowest, sizes);
  }
  memory.fill(sizes, 0, 4 * (top + 1));

  for (let i = 0; i < count; i++) {
    const wordGrade = load<i32>(grades + 4 * i);
    if (wordGrade >> BLANK_BITS >= lowest) insert(load<u32>(matches + 4 * i), wordGrade, size);
  }
  memory.fill(sizes, 0, 4 * (top + 1));
  return min(taken, size);
}

/** Writes each word's grade, which is its class above a bit for each place of a blank. Returns the top class. */
function grade(matches: usize, count: i32, grades: usize): i32 {
  let top = 0;
  // With an odd count, the last word is graded twice.
  for (let i = 0; i < count; i += 2) {
    const first = load<u32>(matches + 4 * i);
    const second = load<u32>(matches + 4 * min(i + 1, count - 1));
    const pair = gradesOf(first, second);
    store<u64>(grades + 4 * i, pair);
    top = max(top, max(i32(pair), i32(pair >> 32)));
  }
  return top >> BLANK_BITS;
}

/** The grades of two words, each worked out in its own half of a vector. The first is in the low bits. */
function gradesOf(first: u32, second: u32): u64 {
  const words = i64x2.replace_lane(i64x2.splat(tilesOf(first)), 1, tilesOf(second));
  // The rack's copies of a tile go to its first places in the word, so each earlier one uses one up.
  const unlikeZero = v128.not(words);
  let spare = byTile(counts, words);
  for (let shift = 8; shift < 8 * KEY_TILES; shift += 8) {
    spare = i8x16.add(spare, i8x16.eq(unlikeZero, i64x2.shl(unlikeZero, shift)));
  }
  const isReal = i8x16.gt_s(spare, i8x16.splat(0));
  const worth = v128.and(byTile(values, words), isReal);
  const halves = i32x4.extadd_pairwise_i16x8_u(i16x8.extadd_pairwise_i8x16_u(worth));
  const scores = i32x4.add(halves, i64x2.shr_u(halves, 32));
  const blanks = ~i8x16.bitmask(v128.or(isReal, words));
  const low = gradeFrom(i32x4.extract_lane(scores, 0), first, blanks);
  const high = gradeFrom(i32x4.extract_lane(scores, 2), second, blanks >> BLANK_BITS);
  return u64(low) | (u64(high) << 32);
}

function gradeFrom(score: u32, match: u32, blanks: u32): u32 {
  return (((score << SIZE_BITS) | (match & LENGTH_MASK)) << BLANK_BITS) | u8(blanks);
}

/** A word's tiles, the first in the lowest byte, and then 255, which is no tile, in each byte that is left. */
function tilesOf(match: u32): u64 {
  const length = match & LENGTH_MASK;
  const start = load<u32>(4 * length, bases) + (match >> LENGTH_BITS) * length;
  return load<u64>(start) | (u64(-1) << (8 * length));
}

/** Words of one length are in alphabetical order as these numbers are. */
function orderOf(match: u32): u64 {
  return bswap(tilesOf(match));
}

function markPassed(matches: usize, count: i32, grades: usize, cursor: u32): void {
  const cursorClass = u32(gradesOf(cursor, cursor)) >> BLANK_BITS;
  for (let i = 0; i < count; i++) {
    const wordClass = load<u32>(grades + 4 * i) >> BLANK_BITS;
    const isPassed =
      wordClass === cursorClass
        ? orderOf(load<u32>(matches + 4 * i)) <= orderOf(cursor)
        : wordClass > cursorClass;
    if (isPassed) store<u32>(grades + 4 * i, PASSED);
  }
}

/** Puts a word in its place among those of its class. What is pushed past the page's end is dropped. */
function insert(match: u32, wordGrade: u32, size: i32): void {
  const wordClass = wordGrade >> BLANK_BITS;
  const start = load<i32>(4 * wordClass, starts);
  const held = load<i32>(4 * wordClass, sizes);
  const order = orderOf(match);
  let at = ranked + RANKED_BYTES * (start + held);
  if (start + held < size) store<i32>(4 * wordClass, held + 1, sizes);
  else if (order < load<u64>(at - RANKED_BYTES)) at -= RANKED_BYTES;
  else return;

  const first = ranked + RANKED_BYTES * start;
  for (; at > first && load<u64>(at - RANKED_BYTES) > order; at -= RANKED_BYTES) {
    v128.store(at, v128.load(at - RANKED_BYTES));
  }
  store<u64>(at, order);
  store<u32>(at, match, MATCH_AT);
  store<u32>(at, ((wordClass >> SIZE_BITS) << BLANK_BITS) | u8(wordGrade), SCORE_AT);
}
