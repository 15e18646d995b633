/** Narrows a span's plays down to a few look-ups, with no read of any word. */
import { POINT } from '../constants';
import { LOW_BITS } from './common';
import { keyOf } from './keys';
import { addLookUp } from './look-ups';
import { NO_TILE, noteOf } from './notes';
import {
  blanksIn,
  keyIn,
  pointsIn,
  reaching,
  realTiles,
  spellingAlone,
  subsetsOf,
  withBlanks,
  worthOf,
} from './rack';
import {
  allowedAtByte,
  lengthOf,
  mostExtraOf,
  multiplierOf,
  newTilesIn,
  suitsOf,
  throughOf,
} from './spans';
import { firstOf, suiting } from './subset-sets';
import { allTiles } from './word-graph';
import { mayBeWord, mayComplete } from './word-map';
import { work } from './work';

const WORK_A_SPAN = 3;
/** The highest bit of each of eight bytes. */
const HIGH_BITS: u64 = LOW_BITS << 7;

/** The set of subsets that have a tile for each of a span's squares. */
export function suitedTo(span: i32): u64 {
  const size = newTilesIn(span);
  return subsetsOf(size) & inline.always(suiting(size, inline.always(suitsOf(span))));
}

/** The set of subsets that could reach the floor in a span, and that may make a word there. */
export function candidatesFor(span: i32, floor: i64): u64 {
  const size = newTilesIn(span);
  const length = inline.always(lengthOf(span));
  const through = inline.always(throughOf(span));
  const multiplier = inline.always(multiplierOf(span));
  const needed = floor - i64(inline.always(mostExtraOf(span, multiplier))) * POINT;
  let set = inline.always(suitedTo(span)) & inline.always(reaching(size, multiplier, needed));
  if (length === size) set &= spellingAlone(size);
  work(WORK_A_SPAN + i32(popcnt(set)));

  const blank = set & withBlanks(size);
  return blank | inline.always(siftSubsets(set & ~blank, size, through, length));
}

/** The most that a subset could score in a span, in the units of equity. */
export function mostScoreOf(span: i32, subset: i32): i64 {
  const multiplier = inline.always(multiplierOf(span));
  return i64(inline.always(mostExtraOf(span, multiplier)) + multiplier * pointsIn(subset)) * POINT;
}

/** The most equity that a subset could bring in a span. */
export function boundOfCandidate(span: i32, subset: i32): i64 {
  return inline.always(mostScoreOf(span, subset)) + worthOf(subset);
}

/** The subset may have two blanks at most. */
export function addLookUps(span: i32, subset: i32): void {
  const key = inline.always(throughOf(span)) + keyIn(subset);
  const length = inline.always(lengthOf(span));
  if (blanksIn(subset) === 0) addLookUp(key, length, span, noteOf(subset, NO_TILE, NO_TILE));
  else addWithBlanks(span, subset, key, length);
}

/** Tries every letter for a subset's one or two blanks. */
function addWithBlanks(span: i32, subset: i32, key: u64, length: i32): void {
  // A square that none of the real tiles suits takes a blank, and so narrows what that can be.
  const lacking = squaresLacking(span, subset & realTiles);
  if (i32(popcnt(lacking)) > blanksIn(subset)) return;
  const needed = lacking ? allowedAtByte(span, i32(ctz(lacking)) >> 3) : allTiles;
  if (blanksIn(subset) === 1) {
    for (let rest = sift(key, length, needed); rest; rest &= rest - 1)
      addLookUp(key + keyOf(ctz(rest)), length, span, noteOf(subset, ctz(rest), NO_TILE));
    return;
  }
  for (let firsts = needed, others = allTiles; firsts; firsts &= firsts - 1) {
    const first = ctz(firsts);
    const withFirst = key + keyOf(first);
    for (let rest = sift(withFirst, length, others); rest; rest &= rest - 1)
      addLookUp(withFirst + keyOf(ctz(rest)), length, span, noteOf(subset, first, ctz(rest)));
    others &= ~(1 << first);
  }
}

/** Those of a set that may make a word with the old tiles. No branch could predict which, so they are gathered as bits. */
export function siftSubsets(set: u64, size: i32, through: u64, length: i32): u64 {
  let passed: u64 = 0;
  for (let rest = set; rest; rest &= rest - 1) {
    const key = through + keyIn(inline.always(firstOf(size, rest)));
    passed |= rest & -rest & -u64(inline.always(mayBeWord(key, length)));
  }
  return passed;
}

/** Those of the `tiles` that a blank may stand for, to complete a key. */
export function sift(key: u64, length: i32, tiles: i32): i32 {
  work(1 + (popcnt(tiles) >> 1));
  return mayComplete(key, length, tiles);
}

/** The high bit of each byte of `suitsOf` that has none of these tiles. Any other byte carries into that bit. */
function squaresLacking(span: i32, tiles: i32): u64 {
  const suited = (suitsOf(span) & (LOW_BITS * tiles)) + ~HIGH_BITS;
  return ~suited & HIGH_BITS & ~(u64(-1) << (8 * newTilesIn(span)));
}
