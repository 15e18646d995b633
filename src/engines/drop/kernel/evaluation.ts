/** Guesses the margin that the side to move will gain from here to the end. weighing.ts has the terms. */
import { COLUMNS, POINT, THREATS } from '../constants';
import { counts, free, MAX_PLIES, ply, scoresIn } from './position';
import { lanesOf, SCORES } from './scan';

export const threatWeights = memory.data(4 * THREATS, 16);
/** By free cells and letter, as 16-bit integers: what it costs to part with that letter. */
export const worth = memory.data(MAX_PLIES * 2 * SCORES, 16);
/** The features that `evaluate` last found. */
export const threats = memory.data(4 * THREATS, 16);

export function worthOf(letter: i32): i32 {
  return load<i16>(2 * (free * SCORES + letter), worth);
}

/** The most that any of these letters would score in a column. */
export function top(column: i32, letters: i32): i32 {
  return highestAmong(scoresIn(column), letters);
}

/** The highest of these letters' scores. */
export function highestAmong(scores: usize, letters: i32): i32 {
  const best = bestOf(scores, lanesOf(letters), lanesOf(letters >> 16));
  return i8x16.extract_lane_u(highestOfHalves(foldedTogether(best, best)), 0);
}

/**
 * The mover takes one column, so the other side's threat is its best elsewhere. The last two
 * features are who fills the last cell, and a constant for having the move.
 */
export function evaluate(): i32 {
  const mine = counts + (ply & 1) * SCORES;
  const theirs = counts + (~ply & 1) * SCORES;
  const myEarly = heldIn(mine);
  const myLate = heldIn(mine + 16);
  const theirEarly = heldIn(theirs);
  const theirLate = heldIn(theirs + 16);
  // A column's two tops, mine in the higher byte, so that the greatest is the column I would take.
  let greatest = 0;
  let second = 0;
  let theirsElsewhere = 0;
  let total = 0;
  let theirTotal = 0;
  for (let column = 1; column <= COLUMNS; column++) {
    const scores = scoresIn(column);
    const both = highestOfHalves(
      foldedTogether(bestOf(scores, myEarly, myLate), bestOf(scores, theirEarly, theirLate)),
    );
    const my = i32(i8x16.extract_lane_u(both, 0));
    const their = i32(i8x16.extract_lane_u(both, 8));
    const lesser = min(greatest, (my << 8) | their);
    greatest = max(greatest, (my << 8) | their);
    second = max(second, lesser >> 8);
    theirsElsewhere = max(theirsElsewhere, lesser & 255);
    total += my;
    theirTotal += their;
  }
  const best = greatest >> 8;
  const theirsThere = greatest & 255;
  const near = i32x4(best, second, total - best - second, theirsThere);
  const far = i32x4(theirsElsewhere, theirTotal - theirsThere - theirsElsewhere, free & 1, 1);
  v128.store(threats, near);
  v128.store(threats, far, 16);
  if (free === 1) return POINT * best;

  let sums = i32x4.add(
    i32x4.mul(near, v128.load(threatWeights)),
    i32x4.mul(far, v128.load(threatWeights, 16)),
  );
  for (let letter = 0; letter < SCORES; letter += 8) {
    const surplus = i16x8.sub(v128.load8x8_u(mine + letter), v128.load8x8_u(theirs + letter));
    sums = i32x4.add(
      sums,
      i32x4.dot_i16x8_s(surplus, v128.load(2 * (free * SCORES + letter), worth)),
    );
  }
  sums = i32x4.add(sums, i32x4.shuffle(sums, sums, 2, 3, 0, 1));
  return i32x4.extract_lane(sums, 0) + i32x4.extract_lane(sums, 1);
}

function heldIn(sixteenCounts: usize): v128 {
  return i8x16.ne(v128.load(sixteenCounts), i8x16.splat(0));
}

/** Sixteen scores, among which is the highest of the chosen letters'. */
function bestOf(scores: usize, early: v128, late: v128): v128 {
  return i8x16.max_u(v128.and(v128.load(scores), early), v128.and(v128.load(scores, 16), late));
}

/** Halves both, with `a`'s highest somewhere in the low half of the result, and `b`'s in the high. */
function foldedTogether(a: v128, b: v128): v128 {
  return i8x16.max_u(i64x2.shuffle(a, b, 0, 2), i64x2.shuffle(a, b, 1, 3));
}

/** Brings the highest byte of each half to that half's first lane. */
function highestOfHalves(bytes: v128): v128 {
  bytes = i8x16.max_u(bytes, i64x2.shr_u(bytes, 32));
  bytes = i8x16.max_u(bytes, i64x2.shr_u(bytes, 16));
  return i8x16.max_u(bytes, i64x2.shr_u(bytes, 8));
}
