/**
 * Sets of a rack's subsets that have one size. Seven tiles have at most 35 subsets of a size, so a
 * set is one integer, with a bit for each by its rank among them. No rack changes these tables.
 */
import { RACK_SIZE } from '../constants';

export const SUBSETS = 1 << RACK_SIZE;
/** Room for the ranks of one size, in whole vectors of four. */
export const RANKS = 36;

const ranks = memory.data(SUBSETS, 16);
/** By size: how many subsets there are; each by its rank; and by subset, those that share a tile with it. */
const counts = memory.data(RACK_SIZE + 1, 8);
const byRank = memory.data(RANKS * (RACK_SIZE + 1), 16);
const overlaps = memory.data(8 * SUBSETS * (RACK_SIZE + 1), 16);

for (let subset = 0; subset < SUBSETS; subset++) {
  const size = popcnt(subset);
  const rank = i32(load<u8>(size, counts));
  store<u8>(size, rank + 1, counts);
  store<u8>(subset, rank, ranks);
  store<u8>(RANKS * size + rank, subset, byRank);
  for (let other = 0; other < SUBSETS; other++) {
    const bit = u64((other & subset) !== 0) << rank;
    store<u64>(8 * (SUBSETS * size + other), overlapping(size, other) | bit, overlaps);
  }
}

export function rankOf(subset: i32): i32 {
  return load<u8>(subset, ranks);
}

/** The first subset of a set that is not empty. */
export function firstOf(size: i32, set: u64): i32 {
  return load<u8>(RANKS * size + i32(ctz(set)), byRank);
}

/** The subsets of a size that have at least one of these tiles. */
export function overlapping(size: i32, tiles: i32): u64 {
  return load<u64>(8 * (SUBSETS * size + tiles), overlaps);
}

/** Those that have a tile from each of the seven subsets in the low bytes of `suits`. */
export function suiting(size: i32, suits: u64): u64 {
  const row = overlaps + 8 * SUBSETS * size;
  return (
    ofByte(row, suits) &
    ofByte(row, suits >> 8) &
    ofByte(row, suits >> 16) &
    ofByte(row, suits >> 24) &
    ofByte(row, suits >> 32) &
    ofByte(row, suits >> 40) &
    ofByte(row, suits >> 48)
  );
}

function ofByte(row: usize, bytes: u64): u64 {
  return load<u64>(row + 8 * (i32(bytes) & (SUBSETS - 1)));
}
