/**
 * Walks the word graph once, and not once for each path. With each prefix goes the set of spots where
 * a path that spells it may end. So a word is met only once, and in alphabetical order.
 *
 * A spot that is alone in its set must be used, and is closed to later letters. Other spots may be
 * counted twice, so a word counts only when a path that uses none twice has been traced back.
 */
import { CHILDREN, ENDS, NEXT } from '../../lexicon/constants';
import { FOUND_BYTES, LETTER_COUNT } from '../constants';
import {
  after,
  before,
  ends,
  secondLetterOf,
  setOf,
  spotsWith,
  starts,
  tileLetters,
  tilesAfter,
} from './spots';

/** By letter of the prefix: its set. */
const sets = memory.data(16 * FOUND_BYTES, 16);

let graph: usize = 0;
let shortest = 0;
let foundEnd: usize = 0;
let stepsLeft: i64 = 0;
let mostSteps: i64 = 0;

/** What `spread` gives beside its result: the tiles that may come next. */
let nextTiles = 0;

/** Writes the words at `to`, and returns their number. Past so many steps it gives up. */
export function findWords(graphAt: usize, root: i32, least: i32, to: usize, steps: f64): i32 {
  graph = graphAt;
  shortest = least;
  foundEnd = to;
  stepsLeft = mostSteps = i64(steps);
  walk(root, 0, v128.load(starts), -1, i64x2.splat(0));
  return i32(foundEnd - to) / FOUND_BYTES;
}

export function stepsTaken(): f64 {
  return f64(mostSteps - stepsLeft);
}

/** `open` has the spots that the next letter may be at, and `tiles` a bit for each tile that they may start. */
function walk(node: i32, letters: i32, open: v128, tiles: i32, closed: v128): void {
  const at = graph + 4 * node;
  const next = load<i32>(at, 4 * NEXT);
  const completes = load<i32>(at, 4 * ENDS);
  for (let rest = (next | completes) & tiles; rest; rest &= rest - 1) {
    const tile = ctz(rest);
    let here = v128.and(open, spotsOf(load<u8>(2 * tile, tileLetters)));
    let count = letters;
    if (secondLetterOf(tile) >= 0) {
      v128.store(sets + 16 * count++, here);
      here = v128.andnot(v128.and(spread(here), spotsOf(secondLetterOf(tile))), closed);
    }
    if (!v128.any_true(here) || --stepsLeft < 0) continue;
    v128.store(sets + 16 * count++, here);
    if ((completes >> tile) & 1 && count >= shortest) record(count);
    if (((next >> tile) & 1) === 0) continue;

    const child = load<i32>(at + 4 * popcnt(next & ((1 << tile) - 1)), 4 * CHILDREN);
    const neighbours = inline.always(spread(here));
    const wanted = load<i32>(graph + 4 * child, 4 * NEXT) | load<i32>(graph + 4 * child, 4 * ENDS);
    if ((wanted & nextTiles) === 0) continue;
    const nowClosed = v128.or(closed, v128.and(here, i32x4.splat(-i32(isSingle(here)))));
    walk(child, count, v128.andnot(neighbours, nowClosed), nextTiles, nowClosed);
  }
}

function spotsOf(letter: i32): v128 {
  return v128.load(16 * letter, spotsWith);
}

function isSingle(set: v128): bool {
  return popcnt(i64x2.extract_lane(set, 0)) + popcnt(i64x2.extract_lane(set, 1)) === 1;
}

/** The spots that may follow any of these. */
function spread(set: v128): v128 {
  let neighbours = i64x2.splat(0);
  let tiles = 0;
  for (let low = i64x2.extract_lane(set, 0); low; low &= low - 1) {
    neighbours = v128.or(neighbours, v128.load(16 * i32(ctz(low)), after));
    tiles |= load<i32>(4 * i32(ctz(low)), tilesAfter);
  }
  for (let high = i64x2.extract_lane(set, 1); high; high &= high - 1) {
    neighbours = v128.or(neighbours, v128.load(16 * i32(64 + ctz(high)), after));
    tiles |= load<i32>(4 * i32(64 + ctz(high)), tilesAfter);
  }
  nextTiles = tiles;
  return neighbours;
}

function record(letters: i32): void {
  if (foundEnd + FOUND_BYTES > usize(memory.size()) << 16) memory.grow(1);
  if (!trace(letters - 1, v128.load(ends), i64x2.splat(0))) return;
  store<u8>(foundEnd, letters, LETTER_COUNT);
  foundEnd += FOUND_BYTES;
}

/** Writes a path from this letter back to the first, if there is one. The earliest spot is tried first. */
function trace(letter: i32, open: v128, used: v128): bool {
  let choices = v128.andnot(v128.and(open, v128.load(sets + 16 * letter)), used);
  while (v128.any_true(choices) && --stepsLeft >= 0) {
    const low = i64x2.extract_lane(choices, 0);
    const spot = i32(low ? ctz(low) : 64 + ctz(i64x2.extract_lane(choices, 1)));
    store<u8>(foundEnd + letter, spot);
    const taken = setOf(spot);
    if (letter === 0 || trace(letter - 1, v128.load(16 * spot, before), v128.or(used, taken)))
      return true;
    choices = v128.andnot(choices, taken);
  }
  return false;
}
