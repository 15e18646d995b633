/**
 * What every letter would score in every column, for a grid that is seen only once. scan.ts takes a
 * line at a time, as a search needs, and spends most of that on branches that the processor guesses
 * wrong. This takes the whole grid a word length at a time, in loops that have few branches.
 */
import { DEAD } from '../../lexicon/constants';
import { COLUMNS, EMPTY, LINES, STRIDE } from '../constants';
import { addFind, creditFinds, finds } from './finds';
import { isFull, landingOf } from './position';
import { columnOf, gapOf, lineOf, RAYS, raysOf, reachOf, stepAlong } from './rays';
import {
  childOf,
  endsOf,
  follow,
  markedOf,
  nextOf,
  peekAt,
  pointsFor,
  SCORES,
  scoresBetween,
  stepOf,
  wordsEnding,
} from './scan';
import {
  BACKWARDS,
  FORWARDS,
  gapAfter,
  gapWithin,
  NODE,
  ONWARDS,
  scoresAfter,
} from './short-words';

/** A lead is a word's start that is worth following: a mask of its next letters, its node, its ray, and its tiles before the gap. */
const LEAD_NODE = 4;
const LEAD_RAY = 8;
const LEAD_BEFORE = 12;
const LEAD_BYTES = 16;
/** The leads that have yet to reach their gaps, and those that go on past them. */
const approaching = memory.data(RAYS * COLUMNS * LEAD_BYTES, 16);
const crossing = memory.data(RAYS * COLUMNS * LEAD_BYTES, 16);

/** A cell of the margin with no tile next to it. It stands for the gap of a full column, which so scores nothing. */
const NOWHERE = -STRIDE;

/** By column and line: a score for each letter. */
const scores = memory.data(STRIDE * LINES * SCORES, 64);

let findsEnd: usize = 0;
let crossingEnd: usize = 0;

/** The address of what each letter would score along one line of a column. A column's lines lie together. */
export function sweptAt(line: i32, column: i32): usize {
  return scores + (column * LINES + line) * SCORES;
}

function sweptAlong(ray: i32): usize {
  return sweptAt(lineOf(ray), columnOf(ray));
}

/** Scores the `wanted` letters in the gaps. rays.ts has the sets of cells. */
export function sweep(tiles: u64, gaps: u64, wanted: i32): void {
  for (let column = 1; column <= COLUMNS; column++) {
    const gap = select<i32>(NOWHERE, landingOf(column), isFull(column));
    scoreThrees(gap, 1, sweptAt(0, column));
    scoreThrees(gap, STRIDE - 1, sweptAt(1, column));
    scoreThrees(gap, STRIDE + 1, sweptAt(3, column));
    // Nothing lies above a gap, so a word down has only one place.
    const down = scoresAfter(peekAt(gap + 2 * STRIDE), peekAt(gap + STRIDE));
    v128.store(sweptAt(2, column), v128.load(down));
    v128.store(sweptAt(2, column), v128.load(down, 16), 16);
  }

  let twoThenOne: u64 = 0;
  let threeBefore: u64 = 0;
  for (let line = 0; line < LINES; line++) {
    const step: u64 = stepOf(line);
    const behind = gaps & (tiles << step);
    const ahead = gaps & (tiles >> step);
    const twoBehind = behind & (tiles << (2 * step));
    const twoAhead = ahead & (tiles >> (2 * step));
    twoThenOne |= raysOf(line, twoBehind & ahead, twoAhead & behind);
    threeBefore |= raysOf(
      line,
      twoBehind & (tiles << (3 * step)),
      twoAhead & (tiles >> (3 * step)),
    );
  }

  findsEnd = finds;
  crossingEnd = crossing;
  readTwoThenOne(twoThenOne, wanted);
  approach(listLongStarts(readThreeBefore(threeBefore, wanted)), wanted);
  for (let lead = crossing; lead < crossingEnd; lead += LEAD_BYTES) cross(lead);
  creditFinds(findsEnd);
}

function holdsTile(cell: i32): i32 {
  return i32(peekAt(cell) !== EMPTY);
}

/** Writes at `out` the scores of the three-letter words along one line. */
function scoreThrees(gap: i32, step: i32, out: usize): void {
  const behind = peekAt(gap - step);
  const ahead = peekAt(gap + step);
  const last = scoresAfter(peekAt(gap - 2 * step), behind);
  const middle = scoresBetween(behind, ahead);
  const first = scoresAfter(peekAt(gap + 2 * step), ahead);
  const early = i8x16.add(i8x16.add(v128.load(last), v128.load(middle)), v128.load(first));
  const late = i8x16.add(
    i8x16.add(v128.load(last, 16), v128.load(middle, 16)),
    v128.load(first, 16),
  );
  v128.store(out, early);
  v128.store(out, late, 16);
}

/** Reads the rays that have two tiles before the gap and one after it. */
function readTwoThenOne(rays: u64, wanted: i32): void {
  let find = findsEnd;
  let lead = crossingEnd;
  for (; rays; rays &= rays - 1) {
    const ray = i32(ctz(rays));
    const step = stepAlong(ray);
    const gap = gapOf(ray);
    const record = gapWithin(peekAt(gap - 2 * step), peekAt(gap - step), peekAt(gap + step));
    find = addFind(
      find,
      load<i32>(record, FORWARDS) & wanted,
      load<i32>(record, BACKWARDS) & wanted,
      sweptAlong(ray),
      4,
    );
    const goesOn = i32(reachOf(ray, 2) === 2) & holdsTile(gap + 2 * step);
    lead = addLead(
      lead,
      load<i32>(record, ONWARDS) & wanted & -goesOn,
      load<i32>(record, NODE),
      ray,
      2,
    );
  }
  findsEnd = find;
  crossingEnd = lead;
}

/** Reads the last three tiles before each of these rays' gaps. Returns the rays that have more. */
function readThreeBefore(rays: u64, wanted: i32): u64 {
  let find = findsEnd;
  let lead = crossingEnd;
  let longer: u64 = 0;
  for (; rays; rays &= rays - 1) {
    const ray = i32(ctz(rays));
    const step = stepAlong(ray);
    const gap = gapOf(ray);
    const record = gapAfter(peekAt(gap - 3 * step), peekAt(gap - 2 * step), peekAt(gap - step));
    find = addFind(
      find,
      load<i32>(record, FORWARDS) & wanted,
      load<i32>(record, BACKWARDS) & wanted,
      sweptAlong(ray),
      4,
    );
    const goesOn = holdsTile(gap + step);
    lead = addLead(
      lead,
      load<i32>(record, ONWARDS) & wanted & -goesOn,
      load<i32>(record, NODE),
      ray,
      3,
    );
    longer |= u64(holdsTile(gap - 4 * step)) << ray;
  }
  findsEnd = find;
  crossingEnd = lead;
  return longer;
}

/** Lists in `approaching` the starts from four to six tiles before a gap whose first four letters begin a word. Returns its end. */
function listLongStarts(rays: u64): usize {
  let lead = approaching;
  for (; rays; rays &= rays - 1) {
    const ray = i32(ctz(rays));
    const step = stepAlong(ray);
    const gap = gapOf(ray);
    const one = peekAt(gap - step);
    const two = peekAt(gap - 2 * step);
    const three = peekAt(gap - 3 * step);
    const four = peekAt(gap - 4 * step);
    const five = peekAt(gap - 5 * step);
    const six = peekAt(gap - 6 * step);
    lead = addStart(lead, gapAfter(four, three, two), one, ray, 4);
    lead = addStart(lead, gapAfter(five, four, three), two, ray, 5);
    lead = addStart(lead, gapAfter(six, five, four), three, ray, 6);
  }
  return lead;
}

function addStart(lead: usize, record: usize, fourth: i32, ray: i32, before: i32): usize {
  return addLead(
    lead,
    load<i32>(record, ONWARDS) & (1 << fourth),
    load<i32>(record, NODE),
    ray,
    before,
  );
}

/** As with a find, a lead is always written, and is kept only if it has a letter. */
function addLead(lead: usize, letters: i32, node: i32, ray: i32, before: i32): usize {
  store<i32>(lead, letters);
  store<i32>(lead, node, LEAD_NODE);
  store<i32>(lead, ray, LEAD_RAY);
  store<i32>(lead, before, LEAD_BEFORE);
  return lead + LEAD_BYTES * i32(letters !== 0);
}

/** Follows each long start from its third letter to its gap. */
function approach(end: usize, wanted: i32): void {
  for (let lead = approaching; lead < end; lead += LEAD_BYTES) {
    const ray = load<i32>(lead, LEAD_RAY);
    const before = load<i32>(lead, LEAD_BEFORE);
    const step = stepAlong(ray);
    const gap = gapOf(ray);
    let node = load<i32>(lead, LEAD_NODE);
    for (let at = gap - (before - 3) * step; at !== gap; at += step)
      node = follow(node, peekAt(at));
    findsEnd = addFind(
      findsEnd,
      endsOf(node) & wanted,
      markedOf(node) & wanted,
      sweptAlong(ray),
      before + 1,
    );
    crossingEnd = addLead(
      crossingEnd,
      nextOf(node) & wanted & -holdsTile(gap + step),
      node,
      ray,
      before,
    );
  }
}

/** Scores the words that go on past the gap, for one letter in it at a time. */
function cross(lead: usize): void {
  const start = load<i32>(lead, LEAD_NODE);
  const ray = load<i32>(lead, LEAD_RAY);
  const before = load<i32>(lead, LEAD_BEFORE);
  const step = stepAlong(ray);
  const gap = gapOf(ray);
  for (let rest = load<i32>(lead); rest; rest &= rest - 1) {
    let node = childOf(start, nextOf(start), ctz(rest));
    let points = 0;
    let after = 1;
    do {
      const letter = peekAt(gap + after * step);
      const length = before + after + 1;
      // Those of four letters are among the finds.
      points += wordsEnding(node, letter) * select<i32>(pointsFor(length), 0, length > 4);
      node = follow(node, letter);
    } while (i32(node !== DEAD) & i32(after++ < reachOf(ray, before)));
    const score = sweptAlong(ray) + ctz(rest);
    store<u8>(score, load<u8>(score) + points);
  }
}
