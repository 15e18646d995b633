/** Rates guesses by the groups into which their colours cut the possible answers. */
import {
  ESTIMATE,
  FLOOR,
  FOREIGN,
  IS_ANSWER,
  IS_OPEN,
  MISS,
  MOST_LETTERS,
  PARTS,
  RATING,
  SQUARED_SIZES,
  WORD_BYTES,
} from '../constants';
import { counts, length, letterAt, placesOf, squares, wordAt } from './colours';

/** The answers that were last studied. */
let answers = 0;
/** A row for each letter, with a byte for each answer: the squares where it has that letter. */
let places: usize = 0;
let stride = 0;
/** By answer: the colours of the guess in hand. */
let colours: usize = 0;

/** The table takes 34 bytes an answer, with their number rounded up to 16. It is good until the next call. */
export function study(words: usize, count: i32, table: usize): void {
  answers = count;
  places = table;
  stride = (count + 15) & -16;
  colours = places + MOST_LETTERS * stride;
  memory.fill(places, 0, MOST_LETTERS * stride);
  for (let i = 0; i < count; i++) {
    for (let square = 0; square < length; square++) {
      const at = places + stride * letterAt(words + WORD_BYTES * i, square) + i;
      store<u8>(at, i32(load<u8>(at)) | (1 << square));
    }
  }
}

/**
 * The least that a guess can cost if it cuts so many answers into so many groups: one answer of each
 * group takes one more guess, and the others two. It is the true cost if no group has more than two.
 */
export function floorOf(count: i32, groups: i32, isAnswer: bool, guessesLeft: i32): f64 {
  const foundInTime =
    guessesLeft > 2 ? count : guessesLeft === 2 ? groups : i32(guessesLeft === 1 && isAnswer);
  return f64(3 * count - groups - i32(isAnswer)) + f64(MISS) * (count - foundInTime);
}

/**
 * Writes a rating for each guess, and returns how many it rated: it stops at one that is sure to cost
 * no more than `enough`. `steps` says what each further answer of a group adds to the estimate.
 */
export function rate(
  guesses: usize,
  count: i32,
  guessesLeft: i32,
  steps: usize,
  enough: f64,
  skipsAnswers: bool,
  to: usize,
): i32 {
  for (let i = 0; i < count; i++, to += RATING) {
    colour(guesses + WORD_BYTES * i);
    let groups = 0;
    let extra = 0;
    let pairs: i64 = 0;
    const end = colours + 2 * answers;
    for (let at = colours; at < end; at += 2) {
      const group = 4 * i32(load<u16>(at));
      const before = load<i32>(group, counts);
      store<i32>(group, before + 1, counts);
      groups += i32(before === 0);
      extra += load<i32>(steps + 4 * before);
      pairs += before;
    }
    const isAnswer = load<i32>(4 * (squares << length), counts) > 0;
    for (let at = colours; at < end; at += 2) store<i32>(4 * i32(load<u16>(at)), 0, counts);

    const floor = floorOf(answers, groups, isAnswer, guessesLeft);
    store<u64>(to, load<u64>(guesses + WORD_BYTES * i));
    store<f64>(to, floor + f64(extra) / PARTS, ESTIMATE);
    store<f64>(to, floor, FLOOR);
    store<f64>(to, 2 * f64(pairs) + (answers - i32(isAnswer)), SQUARED_SIZES);
    store<bool>(to, isAnswer, IS_ANSWER);
    store<bool>(to, isAnswer ? !skipsAnswers : groups > 1, IS_OPEN);
    if (extra === 0 && floor <= enough) return i + 1;
  }
  return count;
}

/** Closes and returns the open rating with the best estimate, of those that might cost less than `bound`; or 0. */
export function take(ratings: usize, count: i32, bound: f64): usize {
  let best: usize = 0;
  let least = Infinity;
  for (let at = ratings, end = ratings + RATING * count; at < end; at += RATING) {
    const estimate = load<f64>(at, ESTIMATE);
    if (estimate >= least || load<f64>(at, FLOOR) >= bound || !load<bool>(at, IS_OPEN)) continue;
    best = at;
    least = estimate;
  }
  if (best) store<bool>(best, false, IS_OPEN);
  return best;
}

/** Fills `colours`, for sixteen answers at a time. The rule is that of `coloursOf`. */
function colour(guess: usize): void {
  const word = wordAt(guess);
  for (let first = 0; first < answers; first += 16) {
    let green = i8x16.splat(0);
    let yellow = green;
    for (let square = 0; square < length; square++) {
      const letter = letterAt(guess, square);
      const theirs =
        letter === FOREIGN ? i8x16.splat(0) : v128.load(places + stride * letter + first);
      const mine = placesOf(word, letter);
      const bit = i8x16.splat(i8(i32(1) << square));
      let hasSpare = i8x16.ne(theirs, i8x16.splat(0));
      if (mine !== 1 << square) {
        const spare = v128.andnot(theirs, i8x16.splat(i8(mine)));
        const before = v128.andnot(i8x16.splat(i8(mine & ((i32(1) << square) - 1))), theirs);
        hasSpare = i8x16.gt_s(i8x16.popcnt(spare), i8x16.popcnt(before));
      }
      green = v128.or(green, v128.and(theirs, bit));
      yellow = v128.or(yellow, v128.and(hasSpare, bit));
    }
    yellow = v128.andnot(yellow, green);
    const at = colours + 2 * first;
    const low = i16x8.shl(i16x8.extend_low_i8x16_u(green), length);
    const high = i16x8.shl(i16x8.extend_high_i8x16_u(green), length);
    v128.store(at, v128.or(low, i16x8.extend_low_i8x16_u(yellow)));
    v128.store(at, v128.or(high, i16x8.extend_high_i8x16_u(yellow)), 16);
  }
}
