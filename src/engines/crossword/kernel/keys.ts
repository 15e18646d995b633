/**
 * A multiset's key is the sum of a random number for each of its tiles, so a rack's tiles and those
 * that it plays through are joined by one addition. The lowest byte of each tile's number is the tile's
 * low nibble. That byte of a key is so a checksum, which takes no table to work out from a word.
 */
import { TILE_SLOTS } from '../../tiles/constants';
import { LOW_BITS, mix } from './common';

export const CHECKSUM_BITS = 8;
/** Fifteen of these add up to less than a byte holds. */
const NIBBLE = 15;

const tileKeys = memory.data(8 * TILE_SLOTS, 8);
/** By a word's length: a nibble for each of its tiles, in two halves of eight. */
const masks = memory.data(16 * 16, 16);

for (let tile = 0; tile < TILE_SLOTS; tile++)
  store<u64>(8 * tile, (mix(tile + 2) << CHECKSUM_BITS) | (tile & NIBBLE), tileKeys);
for (let length = 0; length < 16; length++) memory.fill(masks + 16 * length, u8(NIBBLE), length);

export function keyOf(tile: i32): u64 {
  return load<u64>(8 * tile, tileKeys);
}

export function keyOfWord(word: usize, length: i32): u64 {
  let key: u64 = 0;
  for (let place = 0; place < length; place++) key += keyOf(load<u8>(word + place));
  return key;
}

export function firstMaskOf(length: i32): u64 {
  return load<u64>(16 * length, masks);
}

export function secondMaskOf(length: i32): u64 {
  return load<u64>(16 * length, masks + 8);
}

/** The lowest byte of `keyOfWord`, given the two masks of the word's length. */
export function checksumOf(word: usize, firstMask: u64, secondMask: u64): u32 {
  const nibbles = (load<u64>(word) & firstMask) + (load<u64>(word, 8) & secondMask);
  // A product with a one in every byte has the sum of the bytes in its highest.
  return u32((nibbles * LOW_BITS) >> 56);
}
