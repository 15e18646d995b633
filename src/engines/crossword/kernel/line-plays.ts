/**
 * The plays of a rack, remembered line by line. A move changes only a few lines, so in an endgame's
 * tree nearly every line has been met before with the same rack.
 */
import { DOWN, signatureOf, size, tileCount } from './board';
import { mix, reserve } from './common';
import { listPlays } from './generator';
import { prepare } from './rack';
import { PLAY } from './recording';

/** A slot has a line's key, where its plays start in the store, and their bytes. */
const SLOT = 16;
const PLAYS_A_SLOT = 4;

let slots: usize = 0;
let mask: u64 = 0;
let storeStart: usize = 0;
let storeNext: usize = 0;
let storeEnd: usize = 0;
/** Slots that were written under another of these count as empty. */
let age: u64 = 0;
let prepared: u64 = 0;

/** Starts afresh with 2 to the `bits` slots at this address, and returns where they and their store end. */
export function forgetLines(address: usize, bits: i32): usize {
  slots = address;
  mask = (1 << bits) - 1;
  storeStart = storeNext = slots + (SLOT << bits);
  storeEnd = storeStart + ((PLAYS_A_SLOT * PLAY) << bits);
  age = mix(age + 2);
  forgetRack();
  return storeEnd;
}

/** Call this when other code may have prepared a rack since the last listing. */
export function forgetRack(): void {
  prepared = 0;
}

/** Writes every play of a rack at `address`, and returns where they end. */
export function allPlays(rack: u64, address: usize): usize {
  const rackKey = mix(rack);
  for (let line = 1; line <= size; line++) {
    address = playsAlong(line, rack, rackKey, address);
    address = playsAlong((DOWN >> 5) + line, rack, rackKey, address);
  }
  return address;
}

function playsAlong(line: i32, rack: u64, rackKey: u64, address: usize): usize {
  // A line that no tile has come near has no plays, unless the whole board is empty.
  const signature = tileCount === 0 ? mix(line) : signatureOf(line);
  if (signature === 0) return address;
  const key = signature ^ rackKey;
  const slot = slots + SLOT * i32(key & mask);
  if (load<u64>(slot) === (key ^ age)) {
    const from = load<u32>(slot, 8);
    const bytes = load<u32>(slot, 12);
    if (bytes > 0) reserve(address + bytes);
    for (let at: u32 = 0; at < bytes; at += PLAY) v128.store(address + at, v128.load(from + at));
    return address + bytes;
  }

  if (prepared !== rack) prepare(rack, -1, 0);
  prepared = rack;
  const end = listPlays(line, address);
  const bytes = u32(end - address);
  if (storeNext + bytes > storeEnd) {
    storeNext = storeStart;
    age = mix(age + 2);
    return end;
  }
  for (let at: u32 = 0; at < bytes; at += PLAY) v128.store(storeNext + at, v128.load(address + at));
  store<u64>(slot, key ^ age);
  store<u32>(slot, storeNext, 8);
  store<u32>(slot, bytes, 12);
  storeNext += bytes;
  return end;
}
