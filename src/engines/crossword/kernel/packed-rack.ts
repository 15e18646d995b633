/** A rack as one integer: its tiles in order from the lowest byte, each plus one. */
import { tileValue } from './board';
import { BLANK } from './common';

/** A rack crosses from JavaScript as its first four bytes and its last three. */
export function rackOf(low: u32, high: u32): u64 {
  return u64(low) | (u64(high) << 32);
}

export function sizeOf(rack: u64): i32 {
  return i32(71 - clz(rack)) >> 3;
}

/** Blanks come last, so the tile before the last says. */
export function hasTwoBlanks(rack: u64): bool {
  return sizeOf(rack) > 1 && i32((rack >> (8 * (sizeOf(rack) - 2))) & 255) - 1 === BLANK;
}

export function pointsOf(rack: u64): i32 {
  let points = 0;
  for (; rack; rack >>= 8)
    if (i32(rack & 255) - 1 !== BLANK) points += tileValue(i32(rack & 255) - 1);
  return points;
}

export function without(rack: u64, subset: i32): u64 {
  let kept: u64 = 0;
  for (let index = sizeOf(rack) - 1; index >= 0; index--) {
    if (((subset >> index) & 1) === 0) kept = (kept << 8) | ((rack >> (8 * index)) & 255);
  }
  return kept;
}

/** The rack must not be full. */
export function withTile(rack: u64, tile: i32): u64 {
  // Less one, each byte is its tile again, and an empty one is above every tile.
  const tiles = i8x16.sub(i64x2.splat(rack), i8x16.splat(1));
  const place = ctz(i8x16.bitmask(i8x16.ge_u(tiles, i8x16.splat(i8(tile)))));
  const lower = (u64(1) << (8 * place)) - 1;
  return (rack & lower) | (u64(tile + 1) << (8 * place)) | ((rack & ~lower) << 8);
}
