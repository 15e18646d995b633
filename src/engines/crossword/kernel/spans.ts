/**
 * A span is a run of squares that a word could fill: so many new tiles, and the old ones between and
 * around them. A gap is a square with no tile, or a line's border. Each line is read once, from its
 * end, and its gaps are numbered as they come, each with running sums of the squares read so far.
 *
 * A span is then just a number: the gap of its first new tile, and how many it has. All else about it
 * is a difference of the sums at the two gaps that enclose it. So listing takes no branch that
 * depends on the board, which a processor could not predict.
 */
import { MAX_BOARD_SIDE } from '../../common/constants';
import { KERNEL_ROW, POINT, RACK_SIZE } from '../constants';
import {
  allowedAt,
  bonus,
  crossPointsAt,
  DOWN,
  filledIn,
  letterMultiplierAt,
  NO_CROSS_WORD,
  pointsAt,
  size,
  tileAt,
  tileCount,
  tileValue,
  wordMultiplierAt,
} from './board';
import { BLANK } from './common';
import { keyOf } from './keys';
import { refusing, refusingAll } from './planes';
import { boundOf, rackSize, tileOf } from './rack';
import { LONGEST, VECTOR } from './word-map';
import { work } from './work';

const MOST_GAPS = 2 * MAX_BOARD_SIDE * (MAX_BOARD_SIDE + 2);
export const MOST_SPANS = 2 * MAX_BOARD_SIDE * MAX_BOARD_SIDE * RACK_SIZE;
/** A span's low bits count its new tiles. */
const GAP_SHIFT = 3;
/** Every span's number is below this. */
export const SPAN_NUMBERS = MOST_GAPS << GAP_SHIFT;

/**
 * The sums are fields of one integer, from these bits: the squares; the word multiplier's factors of
 * two and of three; and the most points for the main word, and for the cross words, that do not come
 * from the new tiles' face values in the main word.
 */
const TWOS = 8;
const THREES = 16;
const MAIN = 24;
const CROSS = 40;
/** By a square's word multiplier: what it adds to the first three fields. */
const factors = memory.data<i32>([1, 1, 1 | (1 << TWOS), 1 | (1 << THREES), 1 | (2 << TWOS)]);
const powersOfThree = memory.data<i32>([1, 3, 9, 27, 81, 243, 729, 2187]);

/** The fields of a gap: the key of the old tiles so far, the sums without it and with it, and its cell. */
const KEY = 0;
const WITHOUT = 8;
const WITH = 16;
const CELL = 24;
const GAP = 32;
const gaps = memory.data(GAP * (MOST_GAPS + 1), 32);
/** By gap: the subset of the rack's tiles that could each go there. */
const suits = memory.data(MOST_GAPS + 8, 16);
let gapCount = 0;

/** By place in the line: that subset, and the value of its best tile. */
const suitsByPlace = memory.data(KERNEL_ROW + VECTOR, 16);
const highestByPlace = memory.data(KERNEL_ROW + VECTOR, 16);

const spans = memory.data(2 * MOST_SPANS + VECTOR, 16);
export let spanCount = 0;

export function spanAt(index: i32): i32 {
  return load<u16>(2 * index, spans);
}

export function newTilesIn(span: i32): i32 {
  return span & ((1 << GAP_SHIFT) - 1);
}

/** Its first cell. */
export function startOf(span: i32): i32 {
  return load<i32>(gapBefore(span), gaps + CELL) + 1;
}

/** It may be more than the longest word's. */
export function lengthOf(span: i32): i32 {
  return u8(inline.always(sumsOf(span)));
}

/** The key of its old tiles. */
export function throughOf(span: i32): u64 {
  return load<u64>(gapBefore(span), gaps + KEY) - load<u64>(gapAfter(span), gaps + KEY);
}

export function multiplierOf(span: i32): i32 {
  const sums = inline.always(sumsOf(span));
  return load<i32>(4 * i32(u8(sums >> THREES)), powersOfThree) << i32(u8(sums >> TWOS));
}

/** The most that a play there scores, less the new tiles' face values times the multiplier. */
export function mostExtraOf(span: i32, multiplier: i32): i32 {
  const sums = inline.always(sumsOf(span));
  const bingo = select(bonus, 0, newTilesIn(span) === RACK_SIZE);
  return i32(u16(sums >> MAIN)) * multiplier + i32(sums >> CROSS) + bingo;
}

/** The most equity that a play there could have. */
export function boundOfSpan(span: i32): i64 {
  const multiplier = inline.always(multiplierOf(span));
  const isThrough = inline.always(lengthOf(span)) > newTilesIn(span);
  const extra = i64(inline.always(mostExtraOf(span, multiplier))) * POINT;
  return extra + inline.always(boundOf(newTilesIn(span), multiplier, isThrough));
}

/** A byte for each new tile, the last first: the subset that could go there. The other bytes are full. */
export function suitsOf(span: i32): u64 {
  const last = (span >> GAP_SHIFT) - newTilesIn(span) + 1;
  return load<u64>(last, suits) | (u64(-1) << (8 * newTilesIn(span)));
}

/** The cross-set of the square that has this byte of `suitsOf`. */
export function allowedAtByte(span: i32, byte: i32): i32 {
  return allowedAt(load<i32>(gapAfter(span) + GAP * (byte + 1), gaps + CELL));
}

function gapBefore(span: i32): usize {
  return GAP * ((span >> GAP_SHIFT) + 1);
}

function gapAfter(span: i32): usize {
  return GAP * ((span >> GAP_SHIFT) - newTilesIn(span));
}

function sumsOf(span: i32): u64 {
  return load<u64>(gapBefore(span), gaps + WITHOUT) - load<u64>(gapAfter(span), gaps + WITH);
}

/** Lists the spans that the rack might fill. */
export function listEverySpan(): void {
  gapCount = spanCount = 0;
  for (let line = 1; line <= size; line++) {
    addSpans(line);
    // On an empty board, each play down is the mirror image of one across.
    if (tileCount > 0) addSpans((DOWN >> 5) + line);
  }
  dropOverlong();
  work(spanCount);
}

/** Lists those of one line, from its end. */
export function listSpans(line: i32): void {
  gapCount = spanCount = 0;
  addSpans(line);
  dropOverlong();
}

function dropOverlong(): void {
  if (size <= LONGEST) return;
  let kept = 0;
  for (let index = 0; index < spanCount; index++) {
    store<u16>(2 * kept, spanAt(index), spans);
    kept += i32(lengthOf(spanAt(index)) <= LONGEST);
  }
  spanCount = kept;
}

function addSpans(line: i32): void {
  const tiles = filledIn(line);
  const beside = (tiles << 1) | (tiles >> 1);
  const crossed = filledIn(line - 1) | filledIn(line + 1);
  const centre = (size + 1) >> 1;
  const anchors = tileCount === 0 ? i32((line & 31) === centre) << centre : beside | crossed;
  if (anchors === 0) return;
  const cells = line << 5;
  // A lone tile must lengthen a word. One that makes a word each way is listed across.
  const needingTwo = anchors & ~(cells < DOWN ? beside : beside & ~crossed);
  for (let place = 1; place <= size + 1; place += VECTOR) matchRack(cells, place);

  let gap = gapCount;
  let count = spanCount;
  let key: u64 = 0;
  let sums: u64 = 0;
  // From this square on: the most new tiles that there is room for, and the fewest that reach an anchor.
  let most = 0;
  let fewest = RACK_SIZE + 1;
  for (let place = size + 1; place >= 0; place--) {
    // An old tile is written as a gap too, and the next square overwrites it.
    const cell = cells + place;
    const isOld = (tiles >> place) & 1;
    const suited = i32(load<u8>(place, suitsByPlace));
    store<u64>(GAP * gap, key, gaps + KEY);
    store<u64>(GAP * gap, sums, gaps + WITHOUT);
    sums += select<u64>(1 | (u64(pointsAt(cell)) << MAIN), inline.always(sumsOfGap(cell)), isOld);
    key += select<u64>(keyOf(tileAt(cell) & 31), 0, isOld);
    store<u64>(GAP * gap, sums, gaps + WITH);
    store<i32>(GAP * gap, cell, gaps + CELL);
    store<u8>(gap, suited, suits);

    most = select(most, select(min(most + 1, rackSize), 0, suited), isOld);
    fewest = select(1, fewest + 1, (anchors >> place) & 1);
    const longest = i16x8.splat(i16((gap << GAP_SHIFT) | most));
    v128.store(2 * count, i16x8.sub(longest, i16x8(0, 1, 2, 3, 4, 5, 6, 7)), spans);
    count += select(0, max(most + 1 - fewest - ((needingTwo >> place) & 1), 0), isOld);
    gap += 1 - isOld;
  }
  gapCount = gap;
  spanCount = count;
}

function sumsOfGap(cell: i32): u64 {
  const highest = i32(load<u8>(cell & 31, highestByPlace));
  const onPremium = highest * letterMultiplierAt(cell);
  const crossWord = (crossPointsAt(cell) + onPremium) * wordMultiplierAt(cell);
  return (
    u64(load<u32>(4 * wordMultiplierAt(cell), factors)) +
    (u64(onPremium - highest) << MAIN) +
    (u64(select(0, crossWord, crossPointsAt(cell) === NO_CROSS_WORD)) << CROSS)
  );
}

/** Works out which of the rack's tiles suit each of 16 places. */
function matchRack(cells: i32, place: i32): void {
  let suited = i8x16.splat(0);
  let highest = i8x16.splat(0);
  for (let index = 0; index < rackSize; index++) {
    const tile = tileOf(index);
    const refused = tile === BLANK ? refusingAll(cells + place) : refusing(tile, cells + place);
    suited = v128.or(suited, v128.andnot(i8x16.splat(i8(i32(1) << index)), refused));
    highest = i8x16.max_u(highest, v128.andnot(i8x16.splat(i8(tileValue(tile))), refused));
  }
  v128.store(place, suited, suitsByPlace);
  v128.store(place, highest, highestByPlace);
}
