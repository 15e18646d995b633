/** What becomes of the plays that a search finds. */
import { POINT } from '../constants';
import { asNumber } from './board';
import { reserve } from './common';
import { NEVER, pointsIn, restOf } from './rack';
import { work } from './work';

/** Gives the caller a play. It answers with the least score that it still wants. */
declare function offer(move: f64, score: i32): i32;

const MOST_KEPT = 1024;
const NO_FLOOR = NEVER / 2;

/** The fields of a play: its move and score, the points that it leaves, and the subsets that it uses and leaves. */
export const MOVE = 0;
export const SCORE = 8;
export const POINTS_LEFT = 12;
export const USED = 14;
export const LEAVE = 15;
export const PLAY = 16;

/** The best `wanted` are kept, or each is written at `listEnd`, or offered, or counted. */
const KEEP = 0;
const LIST = 1;
const OFFER = 2;
const COUNT = 3;
let recording = KEEP;

/** The best plays so far, best first, and their equities. */
const kept = memory.data(PLAY * (MOST_KEPT + 1), 16);
const equities = memory.data(8 * (MOST_KEPT + 1), 8);
let wanted = 0;
export let keptCount = 0;
export let listEnd: usize = 0;
export let counted: f64 = 0;
/** A play is recorded only with at least this equity, which rises as plays come, and at most this score. */
export let floor: i64 = 0;
export let mostScore = 0;

export function startKeeping(count: i32, leastEquity: i32, scoreCeiling: i32): void {
  keptCount = 0;
  wanted = count;
  start(KEEP, max(leastEquity, NO_FLOOR), scoreCeiling);
}

export function startListing(address: usize): void {
  listEnd = address;
  start(LIST, NO_FLOOR, i32.MAX_VALUE);
}

/** The rack must have been set to go by score. */
export function startOffering(leastScore: i32, scoreCeiling: i32): void {
  start(OFFER, i64(leastScore) * POINT, scoreCeiling);
}

export function startCounting(): void {
  counted = 0;
  start(COUNT, NO_FLOOR, i32.MAX_VALUE);
}

function start(recorder: i32, leastEquity: i64, scoreCeiling: i32): void {
  recording = recorder;
  floor = leastEquity;
  mostScore = scoreCeiling;
}

export function keptMove(index: i32): i64 {
  return load<i64>(kept + PLAY * index, MOVE);
}

export function foundMove(index: i32): f64 {
  return asNumber(keptMove(index));
}

export function foundScore(index: i32): i32 {
  return load<i32>(kept + PLAY * index, SCORE);
}

export function foundSubset(index: i32): i32 {
  return load<u8>(kept + PLAY * index, USED);
}

export function foundEquity(index: i32): f64 {
  return f64(load<i64>(8 * index, equities));
}

export function record(move: i64, subset: i32, score: i32, equity: i64): void {
  if (recording === COUNT) {
    counted++;
    return;
  }
  if (recording === OFFER) {
    floor = i64(offer(asNumber(move), score)) * POINT;
    return;
  }
  const play = recording === LIST ? listEnd : makeRoom(equity, move);
  if (recording === LIST) {
    listEnd += PLAY;
    reserve(listEnd);
  }
  store<i64>(play, move, MOVE);
  store<i32>(play, score, SCORE);
  store<u16>(play, pointsIn(restOf(subset)), POINTS_LEFT);
  store<u8>(play, subset, USED);
  store<u8>(play, restOf(subset), LEAVE);
}

/** Where a play goes among those that are kept. Of two with the same equity, the lower move comes first. */
function makeRoom(equity: i64, move: i64): usize {
  let at = keptCount;
  if (equity < floor) return kept + PLAY * MOST_KEPT;
  for (; at > 0; at--) {
    const above = load<i64>(8 * (at - 1), equities);
    if (above > equity || (above === equity && load<i64>(kept + PLAY * (at - 1), MOVE) < move))
      break;
    store<i64>(8 * at, above, equities);
    v128.store(kept + PLAY * at, v128.load(kept + PLAY * (at - 1)));
  }
  work((keptCount - at) >> 2);
  store<i64>(8 * at, equity, equities);
  keptCount = min(keptCount + 1, wanted);
  if (keptCount === wanted) floor = load<i64>(8 * (wanted - 1), equities);
  return kept + PLAY * at;
}
