/**
 * The board, held twice so that a word lies in consecutive cells whichever way it runs. A cell is
 * `down << 10 | line << 5 | place`, where lines and places count from 1. Its state is one integer:
 *
 *   bits 0–31    the tiles that a play along this line may put there; none if it has a tile
 *   bits 32–47   what the old tiles of the word across it are worth, or `NO_CROSS_WORD`
 *   bits 48–55   its tile, or `EMPTY`
 *   bits 56–63   what that tile is worth
 *
 * A move is laid out as in board/move.ts, with 32 squares to a row.
 */
import { MAX_BOARD_SIDE } from '../../common/constants';
import { TILE_BITS, TILE_SLOTS } from '../../tiles/constants';
import { BLANKS_SHIFT, CENTRE_BIT, KERNEL_ROW, TILES_SHIFT } from '../constants';
import { mix } from './common';
import { completions } from './cross-sets';
import { setShowable } from './planes';
import { allTiles } from './word-graph';

export const DOWN = KERNEL_ROW * KERNEL_ROW;
const CELLS = 2 * DOWN;
export const NO_CROSS_WORD = -1;
export const EMPTY = -1;
const CENTRE: i64 = i64(1) << (CENTRE_BIT + TILES_SHIFT);

/** By tile. */
export const values = memory.data(TILE_SLOTS + 1, 16);
/** By cell across: what it costs to open the game with a vowel there. */
export const openingCosts = memory.data(DOWN, 16);

const states = memory.data(8 * CELLS, 16);
/** Each cell's tile again, so that a word's squares load as one vector. */
export const letters = memory.data(CELLS + 16, 16);
const letterMultipliers = memory.data(CELLS, 16);
const wordMultipliers = memory.data(CELLS, 16);
/** By line: a bit for each place that has a tile, and a hash of its cells. */
const filled = memory.data(4 * 64, 16);
const signatures = memory.data(8 * 64, 16);
/** Each change of a cell, with its state before. A tile changes six at most. */
const log = memory.data(16 * 6 * MAX_BOARD_SIDE * MAX_BOARD_SIDE, 16);

export let size = 0;
export let bonus = 0;
export let tileCount = 0;
/** A hash of every cell. */
export let boardHash: u64 = 0;
let logged = 0;

export function tileValue(tile: i32): i32 {
  return load<u8>(tile, values);
}

export function allowedAt(cell: i32): i32 {
  return load<i32>(8 * cell, states);
}

export function crossPointsAt(cell: i32): i32 {
  return load<i16>(8 * cell, states + 4);
}

export function tileAt(cell: i32): i32 {
  return load<i8>(cell, letters);
}

export function pointsAt(cell: i32): i32 {
  return load<u8>(8 * cell, states + 7);
}

export function letterMultiplierAt(cell: i32): i32 {
  return load<u8>(cell, letterMultipliers);
}

export function wordMultiplierAt(cell: i32): i32 {
  return load<u8>(cell, wordMultipliers);
}

/** A line is its cells' number less their place, over 32. */
export function filledIn(line: i32): i32 {
  return load<i32>(4 * line, filled);
}

export function signatureOf(line: i32): u64 {
  return load<u64>(8 * line, signatures);
}

/** The same square, seen the other way. */
export function mirrorOf(cell: i32): i32 {
  return (~cell & DOWN) | ((cell & 31) << 5) | ((cell >> 5) & 31);
}

/** The cell of a move's first new tile. */
export function cellOf(move: i64): i32 {
  const square = i32(move >> 1) & (DOWN - 1);
  return move & 1 ? mirrorOf(square) : square;
}

export function placeBits(cell: i32): i32 {
  return cell & DOWN ? (mirrorOf(cell) << 1) | 1 : cell << 1;
}

/** Between a move here and the double that holds it outside. */
export function asNumber(move: i64): f64 {
  return f64(move - CENTRE);
}

export function clearBoard(side: i32, bonusForSeven: i32): void {
  size = side;
  bonus = bonusForSeven;
  tileCount = logged = 0;
  boardHash = 0;
  memory.fill(letters, u8(EMPTY), CELLS + 16);
  memory.fill(filled, 0, 4 * 64);
  memory.fill(signatures, 0, 8 * 64);
  const border = stateOf(0, NO_CROSS_WORD, EMPTY, 0);
  const open = stateOf(allTiles, NO_CROSS_WORD, EMPTY, 0);
  for (let line = 0; line <= side + 1; line++) {
    for (let place = 0; place <= side + 1; place++) {
      const state = line > 0 && place > 0 && line <= side && place <= side ? open : border;
      store<u64>(8 * ((line << 5) | place), state, states);
      store<u64>(8 * (DOWN | (line << 5) | place), state, states);
      setShowable((line << 5) | place, i32(state));
      setShowable(DOWN | (line << 5) | place, i32(state));
    }
  }
}

export function setPremiums(cell: i32, letter: i32, word: i32): void {
  store<u8>(cell, letter, letterMultipliers);
  store<u8>(mirrorOf(cell), letter, letterMultipliers);
  store<u8>(cell, word, wordMultipliers);
  store<u8>(mirrorOf(cell), word, wordMultipliers);
}

/** Lays a tile, and leaves the cross-sets as they were. */
export function put(cell: i32, tile: i32, isBlank: bool): void {
  const state = stateOf(0, NO_CROSS_WORD, tile, isBlank ? 0 : tileValue(tile));
  change(cell, state);
  change(mirrorOf(cell), state);
}

/** Works out the cross-sets of a board that has just been laid. */
export function refreshAll(): void {
  for (let line = 0; line < 64; line++) {
    const tiles = filledIn(line);
    for (let rest = ((tiles << 1) | (tiles >> 1)) & ~tiles; rest; rest &= rest - 1)
      refresh((line << 5) | ctz(rest));
  }
}

export function play(move: f64): void {
  playMove(i64(move) + CENTRE);
}

export function playMove(move: i64): void {
  let cell = cellOf(move);
  let blanks = i32(move >> BLANKS_SHIFT);
  for (let rest = move >> TILES_SHIFT; rest > 0; rest = (rest - 1) >> TILE_BITS, blanks >>= 1) {
    cell = nextEmpty(cell - 1, 1);
    put(cell, i32(rest - 1) & (TILE_SLOTS - 1), (blanks & 1) !== 0);
    refreshEnds(mirrorOf(cell));
  }
  refreshEnds(cell);
}

/** `rewind` takes the board back to where it was marked. */
export function mark(): i32 {
  return logged;
}

export function rewind(marked: i32): void {
  while (logged > marked) {
    logged--;
    set(load<i32>(16 * logged, log + 8), load<u64>(16 * logged, log));
  }
}

export function nextEmpty(cell: i32, step: i32): i32 {
  do cell += step;
  while (tileAt(cell) !== EMPTY);
  return cell;
}

function refreshEnds(cell: i32): void {
  refresh(nextEmpty(cell, -1));
  refresh(nextEmpty(cell, 1));
}

/** Works out what the tiles beside an empty cell, along its line, mean for plays that cross there. */
function refresh(gap: i32): void {
  if ((gap & 31) === 0 || (gap & 31) > size) return;
  const first = nextEmpty(gap, -1) + 1;
  const end = nextEmpty(gap, 1);
  let points = 0;
  for (let cell = first; cell < end; cell++) points += pointsAt(cell);
  const allowed = completions(letters + first, letters + gap, letters + end);
  // Where nothing can be played the points do not matter, and lines that differ only so are alike.
  change(mirrorOf(gap), stateOf(allowed, allowed ? points : 0, EMPTY, 0));
}

function stateOf(allowed: i32, crossPoints: i32, tile: i32, points: i32): u64 {
  return (
    u64(u32(allowed)) | (u64(u16(crossPoints)) << 32) | (u64(u8(tile)) << 48) | (u64(points) << 56)
  );
}

function change(cell: i32, state: u64): void {
  store<u64>(16 * logged, load<u64>(8 * cell, states), log);
  store<i32>(16 * logged++, cell, log + 8);
  set(cell, state);
}

function set(cell: i32, state: u64): void {
  const line = cell >> 5;
  const salt = mix(cell);
  const difference = mix(salt ^ load<u64>(8 * cell, states)) ^ mix(salt ^ state);
  const tile = i32(i8(state >> 48));
  const toggled = i32(tile === EMPTY) ^ i32(tileAt(cell) === EMPTY);
  if (cell < DOWN) tileCount += tile === EMPTY ? -toggled : toggled;
  store<i32>(4 * line, filledIn(line) ^ (toggled << (cell & 31)), filled);
  store<u64>(8 * line, signatureOf(line) ^ difference, signatures);
  boardHash ^= difference;
  store<u64>(8 * cell, state, states);
  store<i8>(cell, tile, letters);
  setShowable(cell, tile === EMPTY ? i32(state) : 1 << tile);
}
