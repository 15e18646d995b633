/**
 * Puts the listed spans roughly in order of their bounds, the highest first. A search finds the same
 * plays in any order, so bands of about a point are fine enough, and a counting sort compares nothing.
 */
import { boundOfSpan, MOST_SPANS, spanAt, spanCount } from './spans';

/** A band is 2 to this many hundredths of a point wide. The last one takes all that lie below it too. */
const BAND_BITS = 7;
const BANDS = 128;
/** An entry has a span in its low bits, and above them its bound. */
const BOUND_SHIFT = 16;

const unordered = memory.data(8 * (MOST_SPANS + 1), 8);
const ordered = memory.data(8 * MOST_SPANS, 8);
const bandStarts = memory.data(2 * BANDS, 16);
let highest: i64 = 0;

/** Orders those whose bounds reach `floor`, and returns how many. */
export function orderSpans(floor: i64): i32 {
  let count = 0;
  let most = floor;
  for (let index = 0, listed = spanCount; index < listed; index++) {
    const span = spanAt(index);
    const bound = inline.always(boundOfSpan(span));
    store<i64>(8 * count, (bound << BOUND_SHIFT) | span, unordered);
    count += i32(bound >= floor);
    most = max(most, bound);
  }
  highest = most;

  for (let at = 0; at < 2 * BANDS; at += 16) v128.store(at, i16x8.splat(0), bandStarts);
  for (let index = 0; index < count; index++) {
    const band = 2 * bandOf(load<i64>(8 * index, unordered));
    store<u16>(band, load<u16>(band, bandStarts) + 1, bandStarts);
  }
  for (let band = 0, end = 0; band < BANDS; band++) {
    end += load<u16>(2 * band, bandStarts);
    store<u16>(2 * band, end, bandStarts);
  }
  for (let index = 0; index < count; index++) {
    const entry = load<i64>(8 * index, unordered);
    const rank = i32(load<u16>(2 * bandOf(entry), bandStarts)) - 1;
    store<u16>(2 * bandOf(entry), rank, bandStarts);
    store<i64>(8 * rank, entry, ordered);
  }
  return count;
}

export function spanOfRank(rank: i32): i32 {
  return load<u16>(8 * rank, ordered);
}

export function boundOfRank(rank: i32): i64 {
  return load<i64>(8 * rank, ordered) >> BOUND_SHIFT;
}

/** No span from this rank on has a higher bound. */
export function boundFromRank(rank: i32): i64 {
  return highest - (i64(bandOf(load<i64>(8 * rank, ordered))) << BAND_BITS);
}

function bandOf(entry: i64): i32 {
  return i32(min((highest - (entry >> BOUND_SHIFT)) >> BAND_BITS, BANDS - 1));
}
