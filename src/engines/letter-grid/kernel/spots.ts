/** A grid as sets of spots. A set is a vector with a bit for each. */

import { MOST_GRID_LETTERS } from '../../common/constants';
import { TILE_SLOTS } from '../../tiles/constants';
import { FIRST_HALF, MOST_LETTERS, NO_LETTER, SECOND_HALF, SPOT_BYTES } from '../constants';

/** The caller writes these: the spots in reading order, and the one or two letters of each tile. */
export const spots = memory.data(SPOT_BYTES * MOST_GRID_LETTERS, 16);
export const tileLetters = memory.data(2 * TILE_SLOTS, 16);

/** By spot: the spots that a path may go to next, and those that it may have come from. */
export const after = memory.data(16 * MOST_GRID_LETTERS, 16);
export const before = memory.data(16 * MOST_GRID_LETTERS, 16);
/** By spot: a bit for each tile that starts with a letter which may come next. */
export const tilesAfter = memory.data(4 * MOST_GRID_LETTERS, 16);
/** By letter: its spots, and a bit for each tile that starts with it. */
export const spotsWith = memory.data(16 * MOST_LETTERS, 16);
const tilesWith = memory.data(4 * MOST_LETTERS, 16);
/** The spots where a word may start, and those where it may end. */
export const starts = memory.data(16, 16);
export const ends = memory.data(16, 16);

export function setOf(spot: i32): v128 {
  const bit = u64(1) << (spot & 63);
  return i64x2(spot < 64 ? bit : 0, spot < 64 ? 0 : bit);
}

export function layOut(count: i32, tiles: i32): void {
  memory.fill(after, 0, 16 * count);
  memory.fill(before, 0, 16 * count);
  memory.fill(tilesAfter, 0, 4 * count);
  memory.fill(spotsWith, 0, 16 * MOST_LETTERS);
  memory.fill(tilesWith, 0, 4 * MOST_LETTERS);
  memory.fill(starts, 0, 16);
  memory.fill(ends, 0, 16);
  for (let tile = 0; tile < tiles; tile++) {
    const at = tilesWith + 4 * i32(load<u8>(2 * tile, tileLetters));
    store<i32>(at, load<i32>(at) | (1 << tile));
  }
  for (let spot = 0; spot < count; spot++) {
    add(spotsWith + 16 * fieldOf(spot, LETTER), spot);
    if (fieldOf(spot, PLACE) !== SECOND_HALF) add(starts, spot);
    if (fieldOf(spot, PLACE) !== FIRST_HALF) add(ends, spot);
    else link(spot, spot + 1);
    for (
      let other = spot - 1;
      other >= 0 && fieldOf(other, ROW) >= fieldOf(spot, ROW) - 1;
      other--
    ) {
      const columns = abs(fieldOf(other, COLUMN) - fieldOf(spot, COLUMN));
      if (columns > 1 || (columns === 0 && fieldOf(other, ROW) === fieldOf(spot, ROW))) continue;
      linkCells(spot, other);
      linkCells(other, spot);
    }
  }
}

export function secondLetterOf(tile: i32): i32 {
  const letter = i32(load<u8>(2 * tile + 1, tileLetters));
  return letter === NO_LETTER ? -1 : letter;
}

const ROW = 0;
const COLUMN = 1;
const LETTER = 2;
const PLACE = 3;

function fieldOf(spot: i32, field: i32): i32 {
  return load<u8>(SPOT_BYTES * spot + field, spots);
}

/** A path leaves a cell from its last letter, and enters one at its first. */
function linkCells(from: i32, to: i32): void {
  if (fieldOf(from, PLACE) !== FIRST_HALF && fieldOf(to, PLACE) !== SECOND_HALF) link(from, to);
}

function link(from: i32, to: i32): void {
  add(after + 16 * from, to);
  add(before + 16 * to, from);
  const tiles = tilesAfter + 4 * from;
  store<i32>(tiles, load<i32>(tiles) | load<i32>(4 * fieldOf(to, LETTER), tilesWith));
}

function add(set: usize, spot: i32): void {
  const byte = set + (spot >> 3);
  store<u8>(byte, i32(load<u8>(byte)) | (1 << (spot & 7)));
}
