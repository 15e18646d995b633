/**
 * A grid and two hands that a search plays forwards and backwards in place, always knowing what
 * each letter would score in each column. A column's record has its four lines' scores, and then
 * their sum. Each ply points at the records of the ply before, but for the cells in an unbroken
 * line with the new tile, and of those it scans that one line again.
 */
import { GOLDEN } from '../../common/constants';
import { TILE_BITS, TILE_SLOTS } from '../../tiles/constants';
import { ALL_LINES, COLUMNS, EMPTY, LETTERS, LINES, ROWS, STRIDE } from '../constants';
import { cellAt, cells, SCORES, scanLine, stepOf, takeVisited } from './scan';

/** Tells the caller of work done. It may throw, and then the position must be set up again. */
declare function report(scans: i32, visited: i32): void;

export const MAX_PLIES = ROWS * COLUMNS + 1;
const SUM = LINES * SCORES;
const RECORD = SUM + SCORES;
const SCANS_A_REPORT = 1024;
/** Each column's number, in its own byte. */
const COLUMN_NUMBERS: i64 = (i64(0x07060504) << 32) | 0x03020100;

/** By column: the cell where a tile would land. */
const landings = memory.data(8, 8);
/** By side and letter: how many tiles are held. Side 0 moves at even plies. */
export const counts = memory.data(2 * SCORES, 16);

const records = memory.data(MAX_PLIES * STRIDE * RECORD, 64);
/** By ply and column: the address of its record. */
const recordAt = memory.data(4 * MAX_PLIES * STRIDE, 16);

export let ply = 0;
export let free = 0;
/** A hash of the position, whatever the order of the moves that made it. */
export let hash = 0;
/** How many cells have been scanned: the measure of work. */
export let scans = 0;
let reported = 0;

/** A move is `column << TILE_BITS | letter`. */
export function moveOf(letter: i32, column: i32): i32 {
  return (column << TILE_BITS) | letter;
}

export function letterIn(move: i32): i32 {
  return move & (TILE_SLOTS - 1);
}

export function columnIn(move: i32): i32 {
  return move >> TILE_BITS;
}

/** Starts from the `cells` and `counts` that the caller has written. */
export function start(freeCells: i32): void {
  free = freeCells;
  hash = scans = reported = 0;
  takeVisited();
  findLandings();
  ply = 0;
  const wanted = handOf(0) | handOf(1);
  for (let column = 1; column <= COLUMNS; column++) rescan(column, ALL_LINES, wanted);
}

/** Works out every column's landing at once: it is a row lower for each empty cell. A vector holds two rows. */
export function findLandings(): void {
  const empty = i8x16.splat(i8(EMPTY));
  const lessByPair = i8x16.add(
    i8x16.add(
      i8x16.eq(v128.load(cells + STRIDE), empty),
      i8x16.eq(v128.load(cells + 3 * STRIDE), empty),
    ),
    i8x16.eq(v128.load(cells + 5 * STRIDE), empty),
  );
  const byPair = i8x16.neg(lessByPair);
  const rows = i64x2.extract_lane(byPair, 0) + i64x2.extract_lane(byPair, 1);
  // Column 0 is padding, and counts as full.
  store<i64>(landings, (rows * STRIDE + COLUMN_NUMBERS) & ~0xff);
}

export function landingOf(column: i32): i32 {
  return load<u8>(column, landings);
}

export function isFull(column: i32): bool {
  return landingOf(column) < STRIDE;
}

/** A bit for each letter that a side holds. */
export function handOf(side: i32): i32 {
  return nonZero(counts + side * SCORES);
}

/** The address of what each letter would score in a column. */
export function scoresIn(column: i32): usize {
  return load<u32>(4 * (ply * STRIDE + column), recordAt) + SUM;
}

/** A bit for each letter that would score in a column. */
export function scoringIn(column: i32): i32 {
  return nonZero(scoresIn(column));
}

/** What a move would score now. */
export function points(move: i32): i32 {
  return load<u8>(scoresIn(columnIn(move)) + letterIn(move));
}

export function play(move: i32): void {
  const cell = landingOf(columnIn(move));
  const held = counts + (ply & 1) * SCORES + letterIn(move);
  store<u8>(cell, letterIn(move), cells);
  store<u8>(columnIn(move), cell - STRIDE, landings);
  store<u8>(held, load<u8>(held) - 1);
  hash ^= keyOf(cell, letterIn(move), ply & 1);
  free--;

  // Four bits a column: the lines through its landing cell that have changed.
  let changed: u32 = ALL_LINES << (4 * columnIn(move));
  for (let line = 0; line < LINES; line++) {
    changed |= (landingPast(cell, stepOf(line)) | landingPast(cell, -stepOf(line))) << line;
  }
  const row = 4 * STRIDE * ply++;
  v128.store(row, v128.load(row, recordAt), recordAt + 32);
  v128.store(row, v128.load(row, recordAt + 16), recordAt + 48);
  const wanted = handOf(0) | handOf(1);
  while (changed) {
    const column = ctz(changed) >> 2;
    rescan(column, (changed >> (4 * column)) & ALL_LINES, wanted);
    changed &= ~(ALL_LINES << (4 * column));
  }
  if (scans - reported < SCANS_A_REPORT) return;
  report(scans - reported, takeVisited());
  reported = scans;
}

export function undo(move: i32): void {
  const cell = landingOf(columnIn(move)) + STRIDE;
  const held = counts + (--ply & 1) * SCORES + letterIn(move);
  store<u8>(columnIn(move), cell, landings);
  store<u8>(cell, EMPTY, cells);
  store<u8>(held, load<u8>(held) + 1);
  hash ^= keyOf(cell, letterIn(move), ply & 1);
  free++;
}

/** The lowest of a column's four bits, if the run of tiles from `cell` ends on its landing cell. */
function landingPast(cell: i32, step: i32): u32 {
  let end = cell + step;
  while (cellAt(end) !== EMPTY) end += step;
  return u32(landingOf(end & 7) === end && (end & 7) !== 0) << (4 * (end & 7));
}

/** Gives a column a record of its own at this ply, with these lines scanned afresh. */
function rescan(column: i32, lines: i32, wanted: i32): void {
  const slot = ply * STRIDE + column;
  const record = records + slot * RECORD;
  const earlier = load<u32>(4 * slot, recordAt);
  store<u32>(4 * slot, record, recordAt);
  scans++;
  let early = i8x16.splat(0);
  let late = early;
  if (!isFull(column)) {
    for (let line = 0; line < LINES; line++) {
      const scores = record + line * SCORES;
      if ((lines >> line) & 1) scanLine(landingOf(column), line, wanted, scores);
      else {
        v128.store(scores, v128.load(earlier + line * SCORES));
        v128.store(scores, v128.load(earlier + line * SCORES, 16), 16);
      }
      early = i8x16.add(early, v128.load(scores));
      late = i8x16.add(late, v128.load(scores, 16));
    }
  }
  v128.store(record, early, SUM);
  v128.store(record, late, SUM + 16);
}

/** A bit for each letter whose byte is not 0. */
function nonZero(bytes: usize): i32 {
  const zero = i8x16.splat(0);
  const early = i8x16.bitmask(i8x16.eq(v128.load(bytes), zero));
  const late = i8x16.bitmask(i8x16.eq(v128.load(bytes, 16), zero));
  return ~(early | (late << 16)) & ((1 << LETTERS) - 1);
}

function keyOf(cell: i32, letter: i32, side: i32): i32 {
  const once = u32((cell << 6) | (letter << 1) | side) * GOLDEN;
  const twice = (once ^ (once >> 15)) * u32(0x85ebca6b);
  return ((twice ^ (twice >> 13)) * GOLDEN) >> 2;
}
