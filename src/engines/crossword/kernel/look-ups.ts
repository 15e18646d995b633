/**
 * Look-ups in the word map that wait to be made together. The map is larger than the processor's near
 * caches, and a look-up reads two places in it, the second found from the first. `fetchWords` has a
 * loop for each, in which no read waits for the one before it.
 */
import { TILE_SLOTS } from '../../tiles/constants';
import { checksumOf, firstMaskOf, keyOfWord, secondMaskOf } from './keys';
import { bucketOf, openShelf, wordsOf } from './word-map';
import { work } from './work';

/** Of one size: ten subsets of five real tiles, with any two letters for the blanks; and fewer with one or none. */
const MOST_MULTISETS = 10 * ((TILE_SLOTS * (TILE_SLOTS + 1)) >> 1) + 20 * TILE_SLOTS + 35;
/** A caller may add one span's look-ups to as many as this. */
export const MOST_WAITING = 256;

/** So many bytes of words are one unit of work to read. */
const BYTES_A_WORK = 8;

/** The fields of a look-up. Its note is for whoever asked. */
const KEY = 0;
const FIRST_WORD = 8;
const END = 12;
const NOTE = 16;
const SPAN = 20;
const LENGTH = 22;
const FETCHED = 23;
const LOOK_UP = 24;
const queue = memory.data(LOOK_UP * (MOST_WAITING + MOST_MULTISETS), 8);

/** A match is a word with the checksum of its look-up's key: the word's address, and that look-up's index. */
export const MOST_MATCHES = 256;
const matches = memory.data(8 * MOST_MATCHES, 8);

export let waiting = 0;
/** So many look-ups have had all their matches listed. */
let matched = 0;

export function clearLookUps(): void {
  waiting = matched = 0;
}

export function addLookUp(key: u64, length: i32, span: i32, note: i32): void {
  const at = LOOK_UP * waiting++;
  store<u64>(at, key, queue + KEY);
  store<i32>(at, note, queue + NOTE);
  store<u16>(at, span, queue + SPAN);
  store<u8>(at, length, queue + LENGTH);
}

/** Finds each one's bucket, and brings its words into the cache. */
export function fetchWords(): void {
  const end = LOOK_UP * waiting;
  let bytes = 0;
  for (let at = 0; at < end; at += LOOK_UP) {
    const key = load<u64>(at, queue + KEY);
    const length = i32(load<u8>(at, queue + LENGTH));
    inline.always(openShelf(length));
    const bucket = inline.always(bucketOf(key, length));
    const words = wordsOf(length);
    const first = words + load<u32>(bucket);
    const last = words + load<u32>(bucket, 4);
    bytes += i32(last - first);
    store<u32>(at, last, queue + END);
    store<u32>(at, first, queue + FIRST_WORD);
  }
  work(bytes / BYTES_A_WORK);
  // Wasm cannot prefetch, and a read whose result is not kept would be optimised away.
  for (let at = 0; at < end; at += LOOK_UP) {
    const first = load<u8>(load<u32>(at, queue + FIRST_WORD));
    store<u8>(at, first | load<u8>(load<u32>(at, queue + END)), queue + FETCHED);
  }
}

/** Lists the next matches after `fetchWords`, and returns how many. No branch could predict which words match. */
export function listMatches(): i32 {
  let count = 0;
  for (let index = matched; index < waiting; index++) {
    const checksum = u32(u8(keyAt(index)));
    const length = lengthAt(index);
    const firstMask = firstMaskOf(length);
    const secondMask = secondMaskOf(length);
    for (let word = firstWordAt(index), end = wordsEndAt(index); word < end; word += length) {
      if (count === MOST_MATCHES) {
        store<u32>(LOOK_UP * index, word, queue + FIRST_WORD);
        matched = index;
        return count;
      }
      store<u32>(8 * count, word, matches);
      store<i32>(8 * count, index, matches + 4);
      count += i32(inline.always(checksumOf(word, firstMask, secondMask)) === checksum);
    }
  }
  matched = waiting;
  return count;
}

export function wordOfMatch(match: i32): usize {
  return load<u32>(8 * match, matches);
}

export function lookUpOfMatch(match: i32): i32 {
  return load<i32>(8 * match, matches + 4);
}

/** A few matches have other letters. Finding out is slow, so ask only about one that fits somewhere. */
export function isSound(match: i32): bool {
  const index = lookUpOfMatch(match);
  return inline.always(keyOfWord(wordOfMatch(match), lengthAt(index))) === keyAt(index);
}

function keyAt(index: i32): u64 {
  return load<u64>(LOOK_UP * index, queue + KEY);
}

/** The words with its key lie, among a few others, from here up to `wordsEndAt`. */
function firstWordAt(index: i32): usize {
  return load<u32>(LOOK_UP * index, queue + FIRST_WORD);
}

function wordsEndAt(index: i32): usize {
  return load<u32>(LOOK_UP * index, queue + END);
}

export function noteAt(index: i32): i32 {
  return load<i32>(LOOK_UP * index, queue + NOTE);
}

export function askingSpanAt(index: i32): i32 {
  return load<u16>(LOOK_UP * index, queue + SPAN);
}

export function lengthAt(index: i32): i32 {
  return load<u8>(LOOK_UP * index, queue + LENGTH);
}
