/**
 * The subsets of a rack, each worked out once for every place on the board. A subset has a bit for
 * each of the rack's tiles. Of equal tiles, it takes the earliest.
 */
import { POINT, RACK_SIZE } from '../constants';
import { tileValue } from './board';
import { BLANK } from './common';
import { keyOf } from './keys';
import { balanceWorth, copyWorth, pairWorth, shapeStep, timingWorth } from './leaves';
import { rackOf, sizeOf } from './packed-rack';
import { outFactor } from './rules';
import { firstOf, overlapping, RANKS, rankOf, SUBSETS } from './subset-sets';
import { allTiles } from './word-graph';
import { mayBeWord, mayComplete } from './word-map';

export const NEVER = -(1 << 30);
/** With the bag empty, the turn that a player gives away by not going out. */
const LATE_COST = 10 * POINT;
/** Fewer tiles with a blank nearly always spell something, and finding out would cost more than it saves. */
const FEWEST_TO_DOUBT = 5;

/**
 * The fields of a subset. Those up to `WORTH` are sums over its tiles, so that a few additions make
 * one subset from another: its real tiles' kinds and points; its weights and shape as a leave; its
 * real tiles' key; its blanks; and the subset that takes the latest of equal tiles instead.
 */
const KINDS = 0;
const POINTS = 4;
const WEIGHTS = 8;
const SHAPE = 12;
const KEY = 16;
const BLANKS = 24;
const LATEST = 25;
const WORTH = 28;
const RECORD = 32;
const records = memory.data(RECORD * SUBSETS, 32);

/** The rack's subsets, in rising order. */
const listed = memory.data(SUBSETS, 16);
/** For the tile that is being added: the weights of its pairs with each subset of the first three tiles, and of the next three. */
const HALF = 3;
const pairSums = memory.data(2 * (4 << HALF), 16);

/** By size: the set of the rack's subsets, and of those whose tiles alone may make a word. */
const sets = memory.data(8 * (RACK_SIZE + 1), 16);
const spelling = memory.data(8 * (RACK_SIZE + 1), 16);
/** By size and rank: each subset's points and worth again, so that four are compared at once. */
const rankedPoints = memory.data(4 * RANKS * (RACK_SIZE + 1), 16);
const rankedWorths = memory.data(4 * RANKS * (RACK_SIZE + 1), 16);
/** By whether tiles are played through, size and word multiplier to 3: the most that any subset brings. */
const bounds = memory.data(4 * 2 * (RACK_SIZE + 1) * 4, 16);
const tiles = memory.data(8, 8);

export let rackSize = 0;
/** The subsets with all the tiles, and with all but the blanks. */
let whole = 0;
export let realTiles = 0;

export function keyIn(subset: i32): u64 {
  return load<u64>(RECORD * subset, records + KEY);
}

export function kindsIn(subset: i32): i32 {
  return load<i32>(RECORD * subset, records + KINDS);
}

export function pointsIn(subset: i32): i32 {
  return load<i32>(RECORD * subset, records + POINTS);
}

export function blanksIn(subset: i32): i32 {
  return load<u8>(RECORD * subset, records + BLANKS);
}

/** The subset with the tiles that this one leaves. */
export function restOf(subset: i32): i32 {
  return whole ^ load<u8>(RECORD * subset, records + LATEST);
}

/** What playing it adds to a score to make its equity. */
export function worthOf(subset: i32): i32 {
  return load<i32>(RECORD * subset, records + WORTH);
}

/** What the tiles that it leaves are worth, by the model. */
export function leaveWorth(subset: i32): i32 {
  const rest = RECORD * inline.always(restOf(subset));
  return load<i32>(rest, records + WEIGHTS) + balanceWorth(load<i32>(rest, records + SHAPE));
}

export function subsetsOf(size: i32): u64 {
  return load<u64>(8 * size, sets);
}

export function spellingAlone(size: i32): u64 {
  return load<u64>(8 * size, spelling);
}

export function withBlanks(size: i32): u64 {
  return overlapping(size, whole ^ realTiles);
}

export function subsetCount(size: i32): i32 {
  return i32(popcnt(subsetsOf(size)));
}

export function subsetAt(size: i32, index: i32): i32 {
  let rest = subsetsOf(size);
  for (; index > 0; index--) rest &= rest - 1;
  return firstOf(size, rest);
}

/** A set with each of the rack's subsets whose points, multiplied, and worth come to what is `needed`. */
export function reaching(size: i32, multiplier: i32, needed: i64): u64 {
  const least = i32x4.splat(i32(min(max(needed, i32.MIN_VALUE), i32.MAX_VALUE)));
  const times = i32x4.splat(multiplier * POINT);
  let short: u64 = 0;
  for (let rank = 0, end = 64 - i32(clz(subsetsOf(size))); rank < end; rank += 4) {
    const at = 4 * (RANKS * size + rank);
    const brings = i32x4.add(
      i32x4.mul(v128.load(at, rankedPoints), times),
      v128.load(at, rankedWorths),
    );
    short |= u64(i32x4.bitmask(i32x4.gt_s(least, brings))) << rank;
  }
  return ~short;
}

/** The most that a subset of this size brings in equity, where no square but the word's multiplier counts. */
export function boundOf(size: i32, multiplier: i32, isThrough: bool): i64 {
  const at = 16 * (8 * i32(isThrough) + size);
  const beyondThree = i64(max(multiplier - 3, 0)) * POINT * load<i32>(at, bounds);
  return load<i32>(at + 4 * min(multiplier, 3), bounds) + beyondThree;
}

export function tileOf(index: i32): i32 {
  return i32(load<u8>(index, tiles)) - 1;
}

/**
 * Takes a rack, as its first four bytes and its last three. With a `bag` below 0, a move is worth its
 * score alone. `theirPoints` is the value of the other rack, and matters once the bag is empty.
 */
export function setRack(low: u32, high: u32, bag: i32, theirPoints: i32): void {
  prepare(rackOf(low, high), bag, theirPoints);
}

export function prepare(rack: u64, bag: i32, theirPoints: i32): void {
  store<u64>(tiles, rack);
  rackSize = sizeOf(rack);
  whole = (1 << rackSize) - 1;
  for (let at = 0; at < 8 * (RACK_SIZE + 1); at += 16) v128.store(at, i64x2.splat(0), sets);
  // Each tile is added to every subset so far, or if it is a repeat, to those that have the one before.
  for (let index = 0, from = 0, count = 1; index < rackSize; index++) {
    const isRepeat = index > 0 && tileOf(index) === tileOf(index - 1);
    const added = addTile(index, isRepeat ? from : 0, count, bag > 0);
    from = count;
    count += added;
  }
  realTiles = whole >> blanksIn(whole);
  store<i32>(records, worthOfPlaying(0, bag, theirPoints), WORTH);
  for (let size = 1; size <= rackSize; size++) weigh(size, bag, theirPoints);
}

/** Adds a tile to each listed subset from `from` up to `end`, lists the results, and returns how many. */
function addTile(index: i32, from: i32, end: i32, isWeighed: bool): i32 {
  const tile = tileOf(index);
  const isBlank = tile === BLANK;
  const equal = i8x16.bitmask(i8x16.eq(v128.load64_zero(tiles), i8x16.splat(i8(tile + 1))));
  const held = index - ctz(equal);
  const latest = 1 << (31 - clz(equal) - held);
  const kind = isBlank || held > 0 ? 0 : 1 << tile;
  const sums = i32x4(kind, isBlank ? 0 : tileValue(tile), copyWorth(tile, held), shapeStep(tile));
  const key = isBlank ? 0 : keyOf(tile);
  const blanksAndLatest = i32(isBlank) | (latest << 8);
  const hasPairs = isWeighed && held === 0;
  if (hasPairs) sumPairs(index);
  for (let i = from; i < end; i++) {
    const smaller = i32(load<u8>(i, listed));
    const subset = smaller | (1 << index);
    const pairs = hasPairs ? inline.always(pairsWith(smaller)) : 0;
    const was = RECORD * smaller;
    const added = i32x4.add(sums, i32x4(0, 0, pairs, 0));
    v128.store(RECORD * subset, i32x4.add(v128.load(was, records), added), records);
    store<u64>(RECORD * subset, keyIn(smaller) + key, records + KEY);
    store<u16>(
      RECORD * subset,
      load<u16>(was, records + BLANKS) + blanksAndLatest,
      records + BLANKS,
    );
    store<u8>(end + i - from, subset, listed);
    store<u64>(8 * popcnt(subset), subsetsOf(popcnt(subset)) | (u64(1) << rankOf(subset)), sets);
  }
  return end - from;
}

function sumPairs(index: i32): void {
  for (let other = 0; other < index; other++) {
    const isRepeat = other > 0 && tileOf(other) === tileOf(other - 1);
    const weight = isRepeat ? 0 : pairWorth(tileOf(other), tileOf(index));
    const half = pairSums + (other < HALF ? 0 : 4 << HALF);
    const bit = 1 << (other < HALF ? other : other - HALF);
    for (let rest = 0; rest < bit; rest++)
      store<i32>(half + 4 * (bit + rest), load<i32>(half + 4 * rest) + weight);
  }
}

function pairsWith(subset: i32): i32 {
  const low = load<i32>(4 * (subset & ((1 << HALF) - 1)), pairSums);
  return low + load<i32>(4 * (subset >> HALF), pairSums + (4 << HALF));
}

function worthOfPlaying(subset: i32, bag: i32, theirPoints: i32): i32 {
  if (bag > 0)
    return inline.always(leaveWorth(subset)) + inline.always(timingWorth(bag - popcnt(subset)));
  if (bag < 0) return 0;
  if (subset === whole) return outFactor * POINT * theirPoints;
  return -outFactor * POINT * pointsIn(restOf(subset)) - LATE_COST;
}

/** Works out what each subset of a size is worth, which of them may be words, and their bounds. */
function weigh(size: i32, bag: i32, theirPoints: i32): void {
  const never = i32x4(0, NEVER, NEVER, NEVER);
  let mostAlone = never;
  let mostThrough = never;
  let words: u64 = 0;
  for (let rest = subsetsOf(size); rest; rest &= rest - 1) {
    const subset = inline.always(firstOf(size, rest));
    const points = pointsIn(subset);
    const worth = inline.always(worthOfPlaying(subset, bag, theirPoints));
    store<i32>(RECORD * subset, worth, records + WORTH);
    store<i32>(4 * (RANKS * size + i32(ctz(rest))), points, rankedPoints);
    store<i32>(4 * (RANKS * size + i32(ctz(rest))), worth, rankedWorths);
    const multiplied = i32x4.mul(i32x4(1, POINT, 2 * POINT, 3 * POINT), i32x4.splat(points));
    const brings = i32x4.add(multiplied, i32x4.replace_lane(i32x4.splat(worth), 0, 0));
    const spells = inline.always(maySpell(subset, size));
    words |= u64(spells) << ctz(rest);
    mostThrough = i32x4.max_s(mostThrough, brings);
    mostAlone = i32x4.max_s(mostAlone, v128.bitselect(brings, never, i32x4.splat(-spells)));
  }
  store<u64>(8 * size, words, spelling);
  v128.store(16 * size, mostAlone, bounds);
  v128.store(16 * (8 + size), mostThrough, bounds);
}

/** 0 if its tiles alone make no word, and else 1. */
function maySpell(subset: i32, size: i32): i32 {
  if (blanksIn(subset) === 0) return inline.always(mayBeWord(keyIn(subset), size));
  if (blanksIn(subset) > 1 || size < FEWEST_TO_DOUBT) return 1;
  return i32(mayComplete(keyIn(subset), size, allTiles) !== 0);
}
