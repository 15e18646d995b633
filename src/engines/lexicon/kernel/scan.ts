/**
 * Sifts, filters and scores the words of one length, for a search or a rack too long to look up. It works on a
 * copy of that length's masks and tiles, which count-masks.ts and word-table.ts describe. Each step
 * leaves the ids of the words that have passed so far in `ids`.
 */
import { TILE_SLOTS } from '../../tiles/constants';
import { ANY_ONE, ANY_RUN, BLOCK, BLOCK_BITS } from '../constants';

/** By tile: how many the rack has, and what one is worth. */
export const counts = memory.data(TILE_SLOTS, 16);
export const values = memory.data(TILE_SLOTS, 16);
/** By square, as 16-bit integers. They are 0 past the word's end. */
export const multipliers = memory.data(32, 16);
/** The steps that `keep` follows. pattern.ts describes them. */
export const pattern = memory.data(64, 16);
/** By place: a mask of the tiles that may not be there, as four vectors of its bytes, lowest first. */
export const bans = memory.data(64, 16);

let masks: usize = 0;
let sharedBits: usize = 0;
let ids: usize = 0;
/** The word with an id starts at `tiles + id * length`. */
let tiles: usize = 0;
let length = 0;

export function aim(masksAt: usize, sharedAt: usize, idsAt: usize, base: usize, size: i32): void {
  masks = masksAt;
  sharedBits = sharedAt;
  ids = idsAt;
  tiles = base;
  length = size;
}

/**
 * Lists the words from `first` up to `end` that the rack can make, and returns how many. A word's
 * two masks are one 64-bit lane, and the blanks that it needs are the bits that the rack `lacks`.
 * Words with the flag of either mask in `doubts` are counted tile by tile.
 */
export function sift(
  first: i32,
  end: i32,
  lacksOnce: i32,
  lacksTwice: i32,
  doubtsTwice: i32,
  blanks: i32,
): i32 {
  const lacks = i32x4(lacksOnce, lacksTwice, lacksOnce, lacksTwice);
  const doubts = i32x4(0, doubtsTwice, 0, doubtsTwice);
  // `x & (x - 1)` clears a bit, which one blank pays for. With no blank, `x & (x - 0)` clears none.
  const firstBlank = blanks > 0 ? 1 : 0;
  const secondBlank = blanks > 1 ? 1 : 0;
  const firstBlanks = i64x2.splat(firstBlank);
  const secondBlanks = i64x2.splat(secondBlank);
  let count = 0;
  for (let start = first & -BLOCK; start < end; start += BLOCK) {
    let shared = load<i32>(sharedBits + 4 * (start >> BLOCK_BITS)) & lacksOnce;
    shared &= shared - firstBlank;
    if (shared & (shared - secondBlank)) continue;

    let fitting = 0;
    let doubtful = 0;
    for (let pair = 0; pair < BLOCK; pair += 2) {
      const both = v128.load(masks + 8 * (start + pair));
      let needed = v128.and(both, lacks);
      needed = v128.and(needed, i64x2.sub(needed, firstBlanks));
      needed = v128.and(needed, i64x2.sub(needed, secondBlanks));
      fitting |= i64x2.bitmask(i64x2.eq(needed, i64x2.splat(0))) << pair;
      doubtful |= i64x2.bitmask(v128.or(i64x2.shl(both, 32), v128.and(both, doubts))) << pair;
    }
    fitting &= between(first - start, end - start);
    for (let rest = fitting & doubtful; rest; rest &= rest - 1) {
      if (blanksFor(start + ctz(rest)) > blanks) fitting ^= rest & -rest;
    }
    for (; fitting; fitting &= fitting - 1) store<i32>(ids + 4 * count++, start + ctz(fitting));
  }
  return count;
}

/** Lists the words from `first` up to `end` whose masks have every bit that is needed, and none that is banned. */
export function select(first: i32, end: i32, needsOnce: i32, needsTwice: i32, banned: i32): i32 {
  const needs = i32x4(needsOnce, needsTwice, needsOnce, needsTwice);
  const matters = v128.or(needs, i32x4(banned, 0, banned, 0));
  let count = 0;
  for (let start = first & -BLOCK; start < end; start += BLOCK) {
    if (load<i32>(sharedBits + 4 * (start >> BLOCK_BITS)) & banned) continue;
    let fitting = 0;
    for (let pair = 0; pair < BLOCK; pair += 2) {
      const both = v128.and(v128.load(masks + 8 * (start + pair)), matters);
      fitting |= i64x2.bitmask(i64x2.eq(both, needs)) << pair;
    }
    fitting &= between(first - start, end - start);
    for (; fitting; fitting &= fitting - 1) store<i32>(ids + 4 * count++, start + ctz(fitting));
  }
  return count;
}

/** A bit for each word of a block from `first` up to `end`. Either may lie outside it. */
function between(first: i32, end: i32): i32 {
  return (-1 << max(first, 0)) & ~(-1 << min(end, BLOCK));
}

function blanksFor(id: i32): i32 {
  const word = tilesOf(id);
  let needed = 0;
  for (let i = 0; i < length; i++) {
    const tile = load<u8>(tiles + id * length + i);
    const soFar = popcnt(placesOf(tile, word) & ((2 << i) - 1));
    needed += i32(soFar > i32(load<u8>(tile, counts)));
  }
  return needed;
}

/** Keeps the words that fit the pattern, or those that do not. Returns how many. It works as `fits` in pattern.ts does. */
export function keep(count: i32, steps: i32, ifFits: i32): i32 {
  let kept = 0;
  for (let i = 0; i < count; i++) {
    const id = load<i32>(ids + 4 * i);
    const word = tilesOf(id);
    let places = 1;
    for (let at = 0; at < steps; at++) {
      const step = load<i8>(at, pattern);
      if (step === ANY_RUN) places |= -places;
      else places = (step === ANY_ONE ? places : places & placesOf(step, word)) << 1;
    }
    store<i32>(ids + 4 * kept, id);
    kept += i32(((places >> length) & 1) === ifFits);
  }
  return kept;
}

/** Keeps the words that have no tile where `bans` forbids it. Returns how many. */
export function keepWithout(count: i32): i32 {
  const powersOfTwo = i32x4(0x08040201, 0x80402010, 0x08040201, 0x80402010);
  let kept = 0;
  for (let i = 0; i < count; i++) {
    const id = load<i32>(ids + 4 * i);
    const word = tilesOf(id);
    // A tile's two high bits choose the byte of its place's mask, and the three low ones the bit.
    const isOdd = hasBits(word, 8);
    const early = v128.bitselect(v128.load(bans, 16), v128.load(bans), isOdd);
    const late = v128.bitselect(v128.load(bans, 48), v128.load(bans, 32), isOdd);
    const bit = i8x16.swizzle(powersOfTwo, v128.and(word, i8x16.splat(7)));
    const banned = i8x16.eq(v128.and(v128.bitselect(late, early, hasBits(word, 16)), bit), bit);
    store<i32>(ids + 4 * kept, id);
    kept += i32((i8x16.bitmask(banned) & ((1 << length) - 1)) === 0);
  }
  return kept;
}

function hasBits(bytes: v128, bits: i8): v128 {
  return i8x16.eq(v128.and(bytes, i8x16.splat(bits)), i8x16.splat(bits));
}

/** The next word from index `from` whose values times their multipliers reach `least`, or `count`. */
export function nextWorth(from: i32, count: i32, least: i32): i32 {
  const leftSquares = v128.load(multipliers);
  const rightSquares = v128.load(multipliers, 16);
  for (; from < count; from++) {
    const word = tilesOf(load<i32>(ids + 4 * from));
    const worth = byTile(values, word);
    let sums = i32x4.add(
      i32x4.dot_i16x8_s(i16x8.extend_low_i8x16_u(worth), leftSquares),
      i32x4.dot_i16x8_s(i16x8.extend_high_i8x16_u(worth), rightSquares),
    );
    sums = i32x4.add(sums, i32x4.shuffle(sums, sums, 2, 3, 0, 1));
    sums = i32x4.add(sums, i32x4.shuffle(sums, sums, 1, 0, 3, 2));
    if (i32x4.extract_lane(sums, 0) >= least) break;
  }
  return from;
}

/** Each tile's byte in a table. A swizzle looks up 16 at once, and gives 0 for an index outside its half. */
export function byTile(table: usize, tiles: v128): v128 {
  const late = i8x16.swizzle(v128.load(table, 16), i8x16.sub(tiles, i8x16.splat(16)));
  return v128.or(i8x16.swizzle(v128.load(table), tiles), late);
}

/** A word's tiles, and after them whatever follows it. */
function tilesOf(id: i32): v128 {
  return v128.load(tiles + id * length);
}

function placesOf(tile: i32, word: v128): i32 {
  return i8x16.bitmask(i8x16.eq(word, i8x16.splat(i8(tile))));
}
