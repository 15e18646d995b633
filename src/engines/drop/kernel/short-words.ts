/**
 * Tables that stand for the first steps of a walk through the graph, for the sweep. Each is indexed
 * by letters in the order that they are read.
 */
import { TILE_SLOTS } from '../../tiles/constants';
import { LETTERS } from '../constants';
import { endsOf, follow, markedOf, nextOf, root, SCORES, wordsEnding } from './scan';

const PAIRS = TILE_SLOTS * TILE_SLOTS;

/**
 * A gap's record has three masks of the letters that could fill it: to end a word, to end a reversed
 * one, and to go on. Then it has the node of the letters before it.
 */
export const FORWARDS = 0;
export const BACKWARDS = 4;
export const ONWARDS = 8;
export const NODE = 12;
const GAP_BYTES = 16;

/** By two letters: their node, and what each letter after them scores. An empty cell leads to zeros. */
const nodes = memory.data(4 * PAIRS, 16);
const thirds = memory.data(SCORES * PAIRS, 64);
/** By three letters: the record of a gap after them, and that of a gap before the last. */
const lastGaps = memory.data(GAP_BYTES * PAIRS * LETTERS, 64);
const innerGaps = memory.data(GAP_BYTES * PAIRS * LETTERS, 64);

export function tabulateShortWords(): void {
  for (let first = 0; first < LETTERS; first++) {
    for (let second = 0; second < LETTERS; second++) {
      const pair = follow(follow(root, first), second);
      const inner = gapWithin(first, second, 0);
      store<i32>(4 * (TILE_SLOTS * first + second), pair, nodes);
      for (let last = 0; last < LETTERS; last++)
        v128.store(inner + GAP_BYTES * last, i32x4(0, 0, 0, pair));
      for (let third = 0; third < LETTERS; third++) {
        const node = follow(pair, third);
        store<u8>(scoresAfter(first, second) + third, wordsEnding(pair, third));
        v128.store(
          gapAfter(first, second, third),
          i32x4(endsOf(node), markedOf(node), nextOf(node), node),
        );
        allow(inner + FORWARDS, endsOf(node), third);
        allow(inner + BACKWARDS, markedOf(node), third);
        allow(inner + ONWARDS, nextOf(node), third);
      }
    }
  }
}

/** Adds a letter to one mask in the record of each of these last letters. */
function allow(masks: usize, lasts: i32, letter: i32): void {
  for (let rest = lasts; rest; rest &= rest - 1) {
    const at = masks + GAP_BYTES * ctz(rest);
    store<i32>(at, load<i32>(at) | (1 << letter));
  }
}

export function nodeOfPair(first: i32, second: i32): i32 {
  return load<i32>(4 * (TILE_SLOTS * first + second), nodes);
}

export function scoresAfter(first: i32, second: i32): usize {
  return thirds + SCORES * (TILE_SLOTS * first + second);
}

/** The first two may be empty cells, which lead to zeros. */
export function gapAfter(first: i32, second: i32, third: i32): usize {
  return lastGaps + GAP_BYTES * (LETTERS * (TILE_SLOTS * first + second) + third);
}

export function gapWithin(first: i32, second: i32, last: i32): usize {
  return innerGaps + GAP_BYTES * (LETTERS * (TILE_SLOTS * first + second) + last);
}
