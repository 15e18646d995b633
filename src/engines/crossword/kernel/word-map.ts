/**
 * Every word by the key of its letter counts. Each length has tables of its own, so the short words,
 * which most look-ups want, lie together in the cache.
 *
 *   header    a digest of the word graph and of `VERSION`, and how many words each length has
 *   sieves    for each length, a block of 64 bits to every four words. A key sets a pattern in one.
 *   shelves   for each length: where each bucket's words start, and then the words, a byte a tile
 *
 * The map lies after the graph. It holds no address, so it can be stored and used in another kernel.
 */
import { TILE_SLOTS } from '../../tiles/constants';
import { mix, reserve } from './common';
import { CHECKSUM_BITS, keyOf } from './keys';
import { allTiles, childOf, endsOf, graphDigest, graphEnd, nextOf, root } from './word-graph';

/** Copies bytes of a stored map, from this offset, to the same place in the map here. */
declare function copyStored(offset: usize, bytes: usize): void;

/** Raise this with any change to the map's bytes, so that no map stored before it is used. */
const VERSION = 2;

export const LONGEST = 15;
/** A word is read as one vector, whatever its length. */
export const VECTOR = 16;
const WORDS_A_BLOCK = 4;
const BUCKETS_A_BLOCK = 2;
/** A key's high half picks its block and its bucket, and the bits above its checksum pick its pattern. */
const PATTERNS = 1024;
const PATTERN_BITS = 5;

/** The fields of the header. */
const DIGEST = 0;
const COUNTS = 8;
const HEADER = 128;

/** The fields of a length's tables: its sieve, how many blocks that has, its buckets' starts, and its words. */
const SIEVE = 0;
const BLOCKS = 4;
const STARTS = 8;
const WORDS = 12;
const TABLES = 16;
const tables = memory.data(TABLES * (LONGEST + 2), 16);

/** Each has `PATTERN_BITS` of a block's 64 bits. One read here is quicker than setting them one by one. */
const patterns = memory.data(8 * PATTERNS, 8);
const spelt = memory.data(VECTOR, 16);

export let mapStart: usize = 0;
export let mapEnd: usize = 0;
/** A bit for each length whose shelf is still only in the stored map. */
let uncopied = 0;

/** 0 if no word of this length has these letter counts. Under one in a hundred other keys give 1. */
export function mayBeWord(key: u64, length: i32): i32 {
  return inline.always(passes(key, sieveOf(length), blocksOf(length)));
}

function passes(key: u64, sieve: usize, blocks: u64): i32 {
  const block = load<u64>(sieve + 8 * partOf(key, blocks));
  return i32((patternOf(key) & ~block) === 0);
}

function patternOf(key: u64): u64 {
  return load<u64>(8 * ((u32(key) >> CHECKSUM_BITS) & (PATTERNS - 1)), patterns);
}

/** Those of the `tiles` that, added to a key, may make a word of this length. No branch could predict which. */
export function mayComplete(key: u64, length: i32, tiles: i32): i32 {
  const sieve = sieveOf(length);
  const blocks = blocksOf(length);
  let passed = 0;
  // For most of the alphabet it is quicker to try it all, in a loop whose end is predicted.
  if (popcnt(tiles) > TILE_SLOTS / 2) {
    for (let tile = 31 - clz(allTiles); tile >= 0; tile--)
      passed = 2 * passed + inline.always(passes(key + keyOf(tile), sieve, blocks));
    return passed & tiles;
  }
  for (let rest = tiles; rest; rest &= rest - 1)
    passed |= inline.always(passes(key + keyOf(ctz(rest)), sieve, blocks)) << ctz(rest);
  return passed;
}

/** Call this before reading the words of a length. A search that needs no long word so copies none. */
export function openShelf(length: i32): void {
  if (((uncopied >> length) & 1) === 0) return;
  uncopied ^= 1 << length;
  copyStored(startsOf(length) - mapStart, startsOf(length + 1) - startsOf(length));
}

/** Where a key's bucket has its start, with its end next. Both count in bytes from `wordsOf`. */
export function bucketOf(key: u64, length: i32): usize {
  return startsOf(length) + 4 * partOf(key, BUCKETS_A_BLOCK * blocksOf(length));
}

/** Builds the map of the graph. */
export function mapWords(): void {
  begin();
  memory.fill(mapStart, 0, HEADER);
  store<u64>(mapStart, graphDigest(VERSION), DIGEST);
  countWords(root, 1);
  layOut();
  memory.fill(mapStart + HEADER, 0, mapEnd - mapStart - HEADER);

  // The first walk measures each bucket, and the second fills it from its end.
  visit(root, 1, 0, false);
  for (let length = 1; length <= LONGEST; length++) {
    for (let start = startsOf(length) + 4; start < wordsOf(length); start += 4)
      store<u32>(start, load<u32>(start) + load<u32>(start - 4));
  }
  visit(root, 1, 0, true);
}

/** Uses a stored map of so many bytes instead, unless it is of another graph or another version. */
export function adoptMap(bytes: usize): bool {
  if (bytes < usize(HEADER)) return false;
  begin();
  copyStored(0, HEADER);
  if (load<u64>(mapStart, DIGEST) !== graphDigest(VERSION)) return false;
  layOut();
  if (mapEnd - mapStart !== bytes) return false;
  copyStored(HEADER, startsOf(1) - mapStart - HEADER);
  uncopied = -1;
  return true;
}

function begin(): void {
  for (let index = 0, random: u64 = 0; index < PATTERNS; index++) {
    let pattern: u64 = 0;
    while (i32(popcnt(pattern)) < PATTERN_BITS) pattern |= u64(1) << mix(random++);
    store<u64>(8 * index, pattern, patterns);
  }
  mapStart = (graphEnd + 63) & -64;
  uncopied = 0;
  reserve(mapStart + HEADER);
}

/** Works out where everything lies from the header's counts. */
function layOut(): void {
  let at = mapStart + HEADER;
  for (let length = 1; length <= LONGEST; length++) {
    const blocks = wordCount(length) / WORDS_A_BLOCK + 1;
    store<u32>(TABLES * length, at, tables + SIEVE);
    store<u32>(TABLES * length, blocks, tables + BLOCKS);
    at += 8 * blocks;
  }
  for (let length = 1; length <= LONGEST; length++) {
    store<u32>(TABLES * length, at, tables + STARTS);
    at += 4 * (BUCKETS_A_BLOCK * blocksOf(length) + 1);
    store<u32>(TABLES * length, at, tables + WORDS);
    at = (at + length * wordCount(length) + VECTOR + 7) & -8;
  }
  store<u32>(TABLES * (LONGEST + 1), at, tables + STARTS);
  mapEnd = at;
  reserve(mapEnd);
}

function wordCount(length: i32): u32 {
  return load<u32>(mapStart + 4 * length, COUNTS);
}

function startsOf(length: i32): usize {
  return load<u32>(TABLES * length, tables + STARTS);
}

export function wordsOf(length: i32): usize {
  return load<u32>(TABLES * length, tables + WORDS);
}

function sieveOf(length: i32): usize {
  return load<u32>(TABLES * length, tables + SIEVE);
}

function blocksOf(length: i32): u32 {
  return load<u32>(TABLES * length, tables + BLOCKS);
}

/** Which of so many equal parts a key falls in. */
function partOf(key: u64, parts: u64): u32 {
  return u32(((key >> 32) * parts) >> 32);
}

/** In these walks, `length` is that of the words which end at `node`. */
function countWords(node: i32, length: i32): void {
  store<u32>(mapStart + 4 * length, wordCount(length) + popcnt(endsOf(node)), COUNTS);
  for (let child = popcnt(nextOf(node)) - 1; child >= 0; child--)
    countWords(childOf(node, child), length + 1);
}

function visit(node: i32, length: i32, prefix: u64, isFilling: bool): void {
  for (let rest = endsOf(node); rest; rest &= rest - 1) {
    const key = prefix + keyOf(ctz(rest));
    const start = bucketOf(key, length);
    store<u32>(start, load<u32>(start) + (isFilling ? -length : length));
    if (!isFilling) continue;
    const word = wordsOf(length) + load<u32>(start);
    store<u8>(length - 1, ctz(rest), spelt);
    for (let place = 0; place < length; place++) store<u8>(word + place, load<u8>(place, spelt));
    const block = sieveOf(length) + 8 * partOf(key, blocksOf(length));
    store<u64>(block, load<u64>(block) | patternOf(key));
  }
  for (let rest = nextOf(node), child = 0; rest; rest &= rest - 1, child++) {
    store<u8>(length - 1, ctz(rest), spelt);
    visit(childOf(node, child), length + 1, prefix + keyOf(ctz(rest)), isFilling);
  }
}
