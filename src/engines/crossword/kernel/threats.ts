/**
 * The other side's best ways to go out. A move that leaves one of them untouched can be answered by
 * it, which bounds that move's value with no search.
 */
import { TILE_BITS } from '../../tiles/constants';
import { RACK_SIZE, TILES_SHIFT } from '../constants';
import { cellOf, DOWN, mirrorOf, nextEmpty } from './board';
import { LEAVE, MOVE, PLAY, SCORE } from './recording';

const THREATS = 32;
export const NO_THREAT = -1;

/** By cell: a bit for each threat that a tile there would spoil or change. */
const spoils = memory.data(4 * 2 * DOWN, 16);
const touched = memory.data(2 * THREATS * 2 * (3 * RACK_SIZE + 2), 16);
let touchedCount = 0;
/** The threats' plays, the highest score first. */
const threats = memory.data(4 * (THREATS + 1), 16);
let count = 0;
/** The highest score of any of their plays. */
export let theirBest = 0;

/** Takes the other side's plays. They must stay where they are while `threatAfter` is in use. */
export function findThreats(first: usize, end: usize): void {
  for (; touchedCount > 0; ) store<i32>(4 * load<u16>(2 * --touchedCount, touched), 0, spoils);
  count = theirBest = 0;
  for (let play = first; play < end; play += PLAY) {
    const score = load<i32>(play, SCORE);
    theirBest = max(theirBest, score);
    if (load<u8>(play, LEAVE) !== 0) continue;
    let at = count;
    for (; at > 0 && scoreOf(at - 1) < score; at--)
      store<u32>(4 * at, load<u32>(4 * (at - 1), threats), threats);
    store<u32>(4 * at, play, threats);
    count = min(count + 1, THREATS);
  }
  for (let threat = 0; threat < count; threat++) {
    const move = load<i64>(load<u32>(4 * threat, threats), MOVE);
    let cell = cellOf(move) - 1;
    guard(nextEmpty(cell + 1, -1), threat);
    for (let rest = move >> TILES_SHIFT; rest > 0; rest = (rest - 1) >> TILE_BITS) {
      cell = nextEmpty(cell, 1);
      guard(cell, threat);
      guard(nextEmpty(mirrorOf(cell), -1), threat);
      guard(nextEmpty(mirrorOf(cell), 1), threat);
    }
    guard(nextEmpty(cell, 1), threat);
  }
}

/** The score of the best threat that outlasts a move, or `NO_THREAT`. */
export function threatAfter(move: i64): i32 {
  if (count === 0) return NO_THREAT;
  let spoilt = 0;
  for (
    let rest = move >> TILES_SHIFT, cell = cellOf(move) - 1;
    rest > 0;
    rest = (rest - 1) >> TILE_BITS
  ) {
    cell = nextEmpty(cell, 1);
    spoilt |= load<i32>(4 * cell, spoils);
  }
  return ctz(~spoilt) < count ? scoreOf(ctz(~spoilt)) : NO_THREAT;
}

function scoreOf(threat: i32): i32 {
  return load<i32>(load<u32>(4 * threat, threats), SCORE);
}

function guard(cell: i32, threat: i32): void {
  for (let side = 0; side < 2; side++, cell = mirrorOf(cell)) {
    store<i32>(4 * cell, load<i32>(4 * cell, spoils) | (1 << threat), spoils);
    store<u16>(2 * touchedCount++, cell, touched);
  }
}
