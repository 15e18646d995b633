import { TILE_SLOTS } from '../../tiles/constants';

/** A blank's number in a rack. */
export const BLANK = TILE_SLOTS;

/** After the word map comes room for a playout's bag, and then an endgame's tables. */
export const BAG_BYTES = 4096;

/** The lowest bit of each of eight bytes. */
export const LOW_BITS: u64 = u64(-1) / 0xff;

const GOLDEN: u64 = (u64(0x9e3779b9) << 32) | 0x7f4a7c15;

/** Spreads the bits of a number over all 64. */
export function mix(bits: u64): u64 {
  bits = (bits ^ (bits >> 32) ^ 1) * GOLDEN;
  bits = (bits ^ (bits >> 29)) * GOLDEN;
  return bits ^ (bits >> 32);
}

/** Makes the memory reach this address. */
export function reserve(end: usize): void {
  const lacking = i32(end >> 16) + 1 - memory.size();
  if (lacking > 0) memory.grow(lacking);
}

/** Arranges 64-bit integers as a heap, with the greatest first. */
export function heapify(heap: usize, count: i32): void {
  for (let at = (count >> 1) - 1; at >= 0; at--) sink(heap, count, at, load<i64>(heap + 8 * at));
}

/** Takes the greatest from a heap, which then has one fewer. */
export function pop(heap: usize, count: i32): i64 {
  const greatest = load<i64>(heap);
  sink(heap, count - 1, 0, load<i64>(heap + 8 * (count - 1)));
  return greatest;
}

function sink(heap: usize, count: i32, at: i32, item: i64): void {
  for (let child = 2 * at + 1; child < count; child = 2 * at + 1) {
    child +=
      i32(child + 1 < count) & i32(load<i64>(heap + 8 * child, 8) > load<i64>(heap + 8 * child));
    if (load<i64>(heap + 8 * child) <= item) break;
    store<i64>(heap + 8 * at, load<i64>(heap + 8 * child));
    at = child;
  }
  store<i64>(heap + 8 * at, item);
}
