/**
 * The subsets of a rack, each worked out once for every place on the board. A rack is its tiles in
 * order, a byte each and plus one, and a subset has a bit for each. Of equal tiles, a subset takes
 * the earliest.
 */
import { POINT, RACK_SIZE } from '../constants';
import { tileValue } from './board';
import { BLANK } from './common';
import { balanceWorth, copyWorth, pairWorth, shapeStep, timingWorth } from './leaves';
import { outFactor } from './rules';
import { allTiles } from './word-graph';
import { keyOf, mayBeWord, mayComplete } from './word-map';

const SUBSETS = 1 << RACK_SIZE;
export const NEVER = -(1 << 30);
/** With the bag empty, the turn that a player gives away by not going out. */
const LATE_COST = 10 * POINT;

/** The fields of a subset: its real tiles' key, kinds and points; its worth as a leave; and so on. */
const KEY = 0;
const KINDS = 8;
const POINTS = 12;
const SUM = 16;
const SHAPE = 20;
const WORTH = 24;
const BLANKS = 28;
const IS_WORD = 29;
const REST = 30;
const records = memory.data(32 * SUBSETS, 32);

/** By size: the subsets, and how many there are. */
const bySize = memory.data(64 * (RACK_SIZE + 1), 16);
const counts = memory.data(RACK_SIZE + 1, 8);
/** By whether tiles are played through, size and word multiplier to 3: the most that any subset brings. */
const bounds = memory.data(4 * 2 * (RACK_SIZE + 1) * 4, 16);
const tiles = memory.data(8, 8);

export let rackSize = 0;
/** The subset with all the tiles but the blanks. */
export let realTiles = 0;

export function keyIn(subset: i32): u64 {
  return load<u64>(32 * subset, records + KEY);
}

export function kindsIn(subset: i32): i32 {
  return load<i32>(32 * subset, records + KINDS);
}

export function pointsIn(subset: i32): i32 {
  return load<i32>(32 * subset, records + POINTS);
}

export function blanksIn(subset: i32): i32 {
  return load<u8>(32 * subset, records + BLANKS);
}

/** False if its tiles alone make no word. */
export function isWord(subset: i32): bool {
  return load<bool>(32 * subset, records + IS_WORD);
}

/** The subset with the tiles that this one leaves. */
export function restOf(subset: i32): i32 {
  return load<u8>(32 * subset, records + REST);
}

/** What playing it adds to a score to make its equity. */
export function worthOf(subset: i32): i32 {
  return load<i32>(32 * subset, records + WORTH);
}

/** What the tiles that it leaves are worth, by the model. */
export function leaveWorth(subset: i32): i32 {
  const rest = 32 * restOf(subset);
  return load<i32>(rest, records + SUM) + balanceWorth(load<i32>(rest, records + SHAPE));
}

export function subsetCount(size: i32): i32 {
  return load<u8>(size, counts);
}

export function subsetAt(size: i32, index: i32): i32 {
  return load<u8>(64 * size + index, bySize);
}

/** The most that a subset of this size brings in equity, where no square but the word's multiplier counts. */
export function boundOf(size: i32, multiplier: i32, isThrough: bool): i64 {
  const at = bounds + 16 * (8 * i32(isThrough) + size);
  const beyondThree = i64(max(multiplier - 3, 0)) * POINT * load<i32>(at);
  return load<i32>(at + 4 * min(multiplier, 3)) + beyondThree;
}

/**
 * Takes a rack, as its first four bytes and its last three. With a `bag` below 0, a move is worth its
 * score alone. `theirPoints` is the value of the other rack, and matters once the bag is empty.
 */
export function setRack(low: u32, high: u32, bag: i32, theirPoints: i32): void {
  prepare(u64(low) | (u64(high) << 32), bag, theirPoints);
}

export function prepare(rack: u64, bag: i32, theirPoints: i32): void {
  store<u64>(tiles, rack);
  rackSize = i32(71 - clz(rack)) >> 3;
  const whole = (1 << rackSize) - 1;
  let repeats = 0;
  for (let i = 1; i < rackSize; i++) repeats |= i32(tileOf(i) === tileOf(i - 1)) << i;
  store<u64>(counts, 0);
  store<u8>(counts, 1);
  for (let at = 0; at < 2 * (RACK_SIZE + 1); at++)
    v128.store(16 * at, i32x4(0, NEVER, NEVER, NEVER), bounds);
  for (let subset = 1; subset <= whole; subset++) {
    if (subset & repeats & ~(subset << 1)) continue;
    extend(subset, repeats, bag > 0);
    const size = popcnt(subset);
    store<u8>(64 * size + subsetCount(size), subset, bySize);
    store<u8>(size, subsetCount(size) + 1, counts);
  }
  realTiles = whole >> blanksIn(whole);

  for (let size = 0; size <= rackSize; size++) {
    for (let i = 0; i < subsetCount(size); i++) {
      const subset = subsetAt(size, i);
      store<u8>(32 * subset, earliest(whole & ~subset, repeats), records + REST);
      let worth = 0;
      if (bag > 0) worth = leaveWorth(subset) + timingWorth(bag - size);
      if (bag === 0)
        worth =
          subset === whole
            ? outFactor * POINT * theirPoints
            : -outFactor * POINT * pointsIn(restOf(subset)) - LATE_COST;
      store<i32>(32 * subset, worth, records + WORTH);
      if (size > 0) raiseBounds(subset, size);
    }
  }
}

export function tileOf(index: i32): i32 {
  return i32(load<u8>(index, tiles)) - 1;
}

/** The same tiles, taking the earliest of those that are equal. */
function earliest(subset: i32, repeats: i32): i32 {
  for (
    let late = subset & repeats & ~(subset << 1);
    late;
    late = subset & repeats & ~(subset << 1)
  ) {
    subset ^= late | (late >> 1);
  }
  return subset;
}

/** Fills in a subset from the one without its last tile. */
function extend(subset: i32, repeats: i32, isWeighed: bool): void {
  const last = 31 - clz(subset);
  const tile = tileOf(last);
  const smaller = subset ^ (1 << last);
  const from = records + 32 * smaller;
  const to = records + 32 * subset;
  const isBlank = tile === BLANK;
  store<u64>(to, keyIn(smaller) + (isBlank ? 0 : keyOf(tile)), KEY);
  store<i32>(to, kindsIn(smaller) | (isBlank ? 0 : 1 << tile), KINDS);
  store<i32>(to, pointsIn(smaller) + (isBlank ? 0 : tileValue(tile)), POINTS);
  store<u8>(to, blanksIn(smaller) + i32(isBlank), BLANKS);
  if (!isWeighed) return;

  const held = clz(~(repeats << (31 - last)));
  let sum = load<i32>(from, SUM) + copyWorth(tile, held);
  for (let rest = held === 0 ? kindsIn(smaller) : 0; rest; rest &= rest - 1)
    sum += pairWorth(ctz(rest), tile);
  store<i32>(to, sum, SUM);
  store<i32>(to, load<i32>(from, SHAPE) + shapeStep(tile), SHAPE);
}

function raiseBounds(subset: i32, size: i32): void {
  const points = pointsIn(subset);
  const brings = i32x4.add(
    i32x4(points, worthOf(subset), worthOf(subset), worthOf(subset)),
    i32x4.mul(i32x4(0, 1, 2, 3), i32x4.splat(POINT * points)),
  );
  const spells = size > 1 && maySpell(keyIn(subset), size, blanksIn(subset));
  store<bool>(32 * subset, spells, records + IS_WORD);
  for (let isThrough = i32(!spells); isThrough <= 1; isThrough++) {
    const at = bounds + 16 * (8 * isThrough + size);
    v128.store(at, i32x4.max_s(v128.load(at), brings));
  }
}

/** Two blanks nearly always spell something, and finding out would cost more than it saves. */
function maySpell(key: u64, size: i32, blanks: i32): bool {
  if (blanks === 0) return mayBeWord(key, size) !== 0;
  return blanks > 1 || mayComplete(key, size, allTiles) !== 0;
}
