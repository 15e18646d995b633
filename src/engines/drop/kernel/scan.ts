/**
 * What every letter would score in an empty cell, along one line. Scores are a byte a letter, in two
 * vectors; no cell can score more than 240. grid.ts draws the cells, and word-graph.ts the graph.
 */
import { CHILDREN, DEAD, ENDS, MARKED, NEXT } from '../../lexicon/constants';
import { TILE_SLOTS } from '../../tiles/constants';
import { EMPTY, LETTERS, STRIDE } from '../constants';

/** The bytes of one score for each letter. */
export const SCORES = TILE_SLOTS;

/** A sweep looks past the grid's edge with no check, so `cells` has a margin of this many on each side. */
const MARGIN = 32;
const PADDED_CELLS = MARGIN + STRIDE * STRIDE + MARGIN;
const paddedCells = memory.data(PADDED_CELLS, 16);
export const cells = paddedCells + MARGIN;
/** Across, and the three ways down. */
const steps = memory.data<u8>([1, u8(STRIDE - 1), u8(STRIDE), u8(STRIDE + 1)]);
/** By the letters on each side of a gap: what each letter between them scores. */
const between = memory.data(TILE_SLOTS * TILE_SLOTS * SCORES, 64);

/** The graph's address, and its root. */
let graph: usize = 0;
export let root = 0;

/** How many nodes the scans have visited, until the position takes the count. */
export let visited = 0;

export function takeVisited(): i32 {
  const count = visited;
  visited = 0;
  return count;
}

export function stepOf(line: i32): i32 {
  return load<u8>(line, steps);
}

export function cellAt(index: i32): i32 {
  return load<u8>(index, cells);
}

/** The same for an index that may be below zero, at the cost of an addition. */
export function peekAt(index: i32): i32 {
  return load<u8>(index + MARGIN, paddedCells);
}

export function useGraph(address: usize, rootNode: i32): void {
  memory.fill(paddedCells, u8(EMPTY), PADDED_CELLS);
  graph = address;
  root = rootNode;
  for (let first = 0; first < LETTERS; first++) {
    const gap = follow(root, first);
    for (let letter = 0; letter < LETTERS; letter++) {
      const node = follow(gap, letter);
      for (let last = 0; last < LETTERS; last++) {
        store<u8>(between + (TILE_SLOTS * first + last) * SCORES + letter, wordsEnding(node, last));
      }
    }
  }
}

/** The address of what each letter scores between two others. An empty neighbour leads to a row of zeros. */
export function scoresBetween(first: i32, last: i32): usize {
  return between + (TILE_SLOTS * first + last) * SCORES;
}

/** Writes at `out` the scores of one line through a cell. Only those of the `wanted` letters are whole. */
export function scanLine(cell: i32, line: i32, wanted: i32, out: usize): void {
  const step = stepOf(line);
  const three = scoresBetween(cellAt(cell - step), cellAt(cell + step));
  v128.store(out, v128.load(three));
  v128.store(out, v128.load(three, 16), 16);
  const behind = runFrom(cell, -step);
  const ahead = runFrom(cell, step);
  // A run is walked from its longer side, so that few letters are still possible at the gap.
  // The first walk also takes the runs with as many tiles behind as ahead.
  if (behind > 1) walk(cell, step, behind, ahead, 0, wanted, out);
  if (ahead > 1) walk(cell, -step, ahead, behind, 1, wanted, out);
}

/** Adds the words that have two or more tiles before the cell, and at least `fewer` less after it. */
function walk(
  cell: i32,
  step: i32,
  behind: i32,
  ahead: i32,
  fewer: i32,
  wanted: i32,
  out: usize,
): void {
  for (let before = 2; before <= behind; before++) {
    let gap = root;
    for (let at = cell - before * step; at !== cell; at += step) gap = follow(gap, cellAt(at));
    visited += before;
    if (gap === DEAD) continue;
    credit(out, endsOf(gap), markedOf(gap), pointsFor(before + 1));

    const reach = min(ahead, before - fewer);
    if (reach === 0) continue;
    const next = nextOf(gap);
    const firstAfter = cellAt(cell + step);
    visited += popcnt(next & wanted);
    for (let rest = next & wanted; rest; rest &= rest - 1) {
      let node = childOf(gap, next, ctz(rest));
      let points = wordsEnding(node, firstAfter) * pointsFor(before + 2);
      for (let after = 1; after < reach; after++) {
        node = follow(node, cellAt(cell + after * step));
        if (node === DEAD) break;
        points +=
          wordsEnding(node, cellAt(cell + (after + 1) * step)) * pointsFor(before + after + 2);
      }
      store<u8>(out + ctz(rest), load<u8>(out + ctz(rest)) + points);
    }
  }
}

/** Adds `points` for each letter of each mask. */
function credit(out: usize, forwards: i32, backwards: i32, points: i32): void {
  const each = i8x16.splat(i8(points));
  const early = i8x16.add(v128.and(lanesOf(forwards), each), v128.and(lanesOf(backwards), each));
  const late = i8x16.add(
    v128.and(lanesOf(forwards >> 16), each),
    v128.and(lanesOf(backwards >> 16), each),
  );
  v128.store(out, i8x16.add(v128.load(out), early));
  v128.store(out, i8x16.add(v128.load(out, 16), late), 16);
}

/** A lane of all ones for each of a mask's low 16 bits that is set. */
export function lanesOf(mask: i32): v128 {
  const bits = i32x4(0x08040201, 0x80402010, 0x08040201, 0x80402010);
  const bytes = i8x16.swizzle(i32x4.splat(mask), i32x4(0, 0, 0x01010101, 0x01010101));
  return i8x16.eq(v128.and(bytes, bits), bits);
}

export function runFrom(cell: i32, step: i32): i32 {
  let length = 0;
  for (let at = cell + step; cellAt(at) !== EMPTY; at += step) length++;
  return length;
}

/** Words of 3 to 7 letters earn 1, 2, 4, 8 and 16. */
export function pointsFor(length: i32): i32 {
  return (1 << length) >> 3;
}

/** How many words this letter completes: one may read forwards, and one backwards. */
export function wordsEnding(node: i32, letter: i32): i32 {
  return ((endsOf(node) >> letter) & 1) + ((markedOf(node) >> letter) & 1);
}

/** The dead node leads to itself, so a walk needs no branch that the processor could guess wrong. */
export function follow(node: i32, letter: i32): i32 {
  const next = nextOf(node);
  return select<i32>(childOf(node, next, letter), DEAD, (next >> letter) & 1);
}

export function childOf(node: i32, next: i32, letter: i32): i32 {
  return load<i32>(graph + 4 * (node + popcnt(next & ~(-1 << letter))), 4 * CHILDREN);
}

export function nextOf(node: i32): i32 {
  return load<i32>(graph + 4 * node, 4 * NEXT);
}

export function endsOf(node: i32): i32 {
  return load<i32>(graph + 4 * node, 4 * ENDS);
}

export function markedOf(node: i32): i32 {
  return load<i32>(graph + 4 * node + 4 * MARKED);
}
