/**
 * A ray is a way to read toward a column's landing cell, which is its gap. A set of rays is 64 bits.
 *
 *   bits 0 to 2 of a ray   its column
 *   bit 3                  set if it reads against its line's step
 *   bits 4 and 5           its line
 */
import { EMPTY, ROWS, STRIDE } from '../constants';
import { landingOf } from './position';
import { cells } from './scan';

export const RAYS = 64;
const SIDE_SHIFT = 3;
const LINE_SHIFT = 4;
/** A set of cells is 64 bits too, a byte a row. Multiplying by this adds all the rows into the top byte. */
const EVERY_ROW: u64 = (u64(0x01010101) << 32) | 0x01010101;
const TOP_BYTE = 56;
/** The cells of the bottom row. */
const FLOOR: u64 = u64(0xfe) << (ROWS * STRIDE);
/** The cells of the padding above the grid. */
const CEILING: u64 = 0xff;

/** By a ray's line and side: the step that it reads by. */
const steps = memory.data<i8>([
  1,
  -1,
  i8(STRIDE - 1),
  i8(1 - STRIDE),
  i8(STRIDE),
  i8(-STRIDE),
  i8(STRIDE + 1),
  i8(-STRIDE - 1),
]);

/** The set of cells that hold tiles. */
export function tilesOfGrid(): u64 {
  return ~(emptyFrom(0) | emptyFrom(16) | emptyFrom(32) | emptyFrom(48));
}

function emptyFrom(first: i32): u64 {
  return u64(i8x16.bitmask(i8x16.eq(v128.load(cells + first), i8x16.splat(i8(EMPTY))))) << first;
}

/** The set of cells where a tile could land. */
export function gapsOn(tiles: u64): u64 {
  return ((tiles >> STRIDE) | FLOOR) & ~(tiles | CEILING);
}

/** The rays of one line that read along it toward one set of gaps, and against it toward another. */
export function raysOf(line: i32, along: u64, against: u64): u64 {
  return (columnsOf(along) | (columnsOf(against) << STRIDE)) << (line << LINE_SHIFT);
}

/** A bit for the column of each of these gaps. */
export function columnsOf(gaps: u64): u64 {
  return (gaps * EVERY_ROW) >> TOP_BYTE;
}

export function columnOf(ray: i32): i32 {
  return ray & (STRIDE - 1);
}

export function lineOf(ray: i32): i32 {
  return ray >> LINE_SHIFT;
}

/** 1 if a ray reads against its line's step, or else 0. */
export function sideOf(ray: i32): i32 {
  return (ray >> SIDE_SHIFT) & 1;
}

export function gapOf(ray: i32): i32 {
  return landingOf(columnOf(ray));
}

export function stepAlong(ray: i32): i32 {
  return load<i8>(ray >> SIDE_SHIFT, steps);
}

/** How far past the gap a word may go. It is read from its longer side, or along the line if both are as long. */
export function reachOf(ray: i32, before: i32): i32 {
  return before - sideOf(ray);
}
