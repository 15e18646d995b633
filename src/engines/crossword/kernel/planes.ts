/**
 * The tiles that a word may show on each cell: its old tile, or its cross-set. They are held as four
 * planes of a byte a cell, each for eight of the tiles, so that 16 cells are tested at once.
 */
import { KERNEL_ROW } from '../constants';

const PLANES = 4;
const TILES_A_PLANE = 8;
const PLANE = 2 * KERNEL_ROW * KERNEL_ROW + 16;
const planes = memory.data(PLANES * PLANE, 16);
/** A plane's eight bits between two runs of zeros. V8 reads a vector faster than it builds a constant one. */
const bitsByTile = memory.data(3 * TILES_A_PLANE, 8);
for (let tile = 0; tile < TILES_A_PLANE; tile++)
  store<u8>(TILES_A_PLANE + tile, i32(1) << tile, bitsByTile);

export function setShowable(cell: i32, tiles: i32): void {
  store<u8>(cell, tiles, planes);
  store<u8>(cell, tiles >> TILES_A_PLANE, planes + PLANE);
  store<u8>(cell, tiles >> (2 * TILES_A_PLANE), planes + 2 * PLANE);
  store<u8>(cell, tiles >> (3 * TILES_A_PLANE), planes + 3 * PLANE);
}

export function showableAt(cell: i32): i32 {
  let tiles = i32(load<u8>(cell, planes));
  tiles |= i32(load<u8>(cell, planes + PLANE)) << TILES_A_PLANE;
  tiles |= i32(load<u8>(cell, planes + 2 * PLANE)) << (2 * TILES_A_PLANE);
  return tiles | (i32(load<u8>(cell, planes + 3 * PLANE)) << (3 * TILES_A_PLANE));
}

/** Of the 16 cells from `start`: a full lane for each that cannot show this tile. */
export function refusing(tile: i32, start: i32): v128 {
  const plane = v128.load(PLANE * (u32(tile) / TILES_A_PLANE) + start, planes);
  const bit = i8x16.splat(i8(i32(1) << (tile & (TILES_A_PLANE - 1))));
  return i8x16.eq(v128.and(plane, bit), i8x16.splat(0));
}

/** The same, for each that can show no tile at all. */
export function refusingAll(start: i32): v128 {
  const low = v128.or(v128.load(start, planes), v128.load(start, planes + PLANE));
  const high = v128.or(v128.load(start, planes + 2 * PLANE), v128.load(start, planes + 3 * PLANE));
  return i8x16.eq(v128.or(low, high), i8x16.splat(0));
}

/** Of up to 64 places whose first cells are listed at `starts`: a bit for each where a word fits. */
export function fitting(word: usize, length: i32, starts: usize, count: i32): u64 {
  // A swizzle gives 0 for a lane that is out of range, and so each tile has a bit in just one plane.
  const evenBits = v128.load(bitsByTile, TILES_A_PLANE);
  const oddBits = v128.load(bitsByTile);
  const tiles = v128.load(word);
  const later = i8x16.sub(tiles, i8x16.splat(i8(2 * TILES_A_PLANE)));
  const first = i8x16.swizzle(evenBits, tiles);
  const second = i8x16.swizzle(oddBits, tiles);
  const third = i8x16.swizzle(evenBits, later);
  const fourth = i8x16.swizzle(oddBits, later);
  const lanes = (1 << length) - 1;
  let fits: u64 = 0;
  for (let i = count - 1; i >= 0; i--) {
    const start = load<u16>(starts + 2 * i);
    const low = v128.or(
      v128.and(first, v128.load(start, planes)),
      v128.and(second, v128.load(start, planes + PLANE)),
    );
    const high = v128.or(
      v128.and(third, v128.load(start, planes + 2 * PLANE)),
      v128.and(fourth, v128.load(start, planes + 3 * PLANE)),
    );
    const refused = i8x16.bitmask(i8x16.eq(v128.or(low, high), i8x16.splat(0)));
    fits = 2 * fits + u64((refused & lanes) === 0);
  }
  return fits;
}
