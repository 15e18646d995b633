/**
 * The arithmetic of turn.ts for a single state, which is all that advice needs. With one lane, the
 * set-up of each inner loop there costs more than its work; here each step is one flat pass.
 */
import { lowestBit } from '../common/bits.ts';
import { CATEGORIES, isUpper, YAHTZEE, YAHTZEE_BONUS } from './boxes.ts';
import { FACES } from './dice.ts';
import {
  ALIKE,
  FIRST_ROLL,
  KEEPS,
  keepOf,
  POINTS,
  pointsWritten,
  SMALLER,
  WITH_DIE,
} from './keeps.ts';
import { isFurtherYahtzee, legalBoxes, type Rules } from './rules.ts';
import { futureAfter, type State, type Table } from './turn.ts';

/** By box: the points that it can take besides 0, each with the rolls that give them. */
const SCORES = CATEGORIES.map((_, box) =>
  [...new Set(POINTS.map((points) => points[box]))]
    .filter((points) => points > 0)
    .map((points) => ({
      points,
      rolls: Int32Array.from(POINTS.flatMap((each, roll) => (each[box] === points ? roll : []))),
    })),
);

const FIVE_ALIKE = [1, 2, 3, 4, 5, 6].map((face) => keepOf([face, face, face, face, face]));

/** Each keep's smaller ones lie in `SMALLER_LIST`, up to its entry in `SMALLER_END`. */
const SMALLER_LIST = Int32Array.from(SMALLER.flat());
const SMALLER_END = new Int32Array(KEEPS.length);
for (let keep = 1; keep < KEEPS.length; keep++) {
  SMALLER_END[keep] = SMALLER_END[keep - 1] + SMALLER[keep].length;
}

const values = new Float64Array(KEEPS.length);

/** By keep: the points to come with so many rolls left. The next call overwrites them. */
export function valueKeeps(table: Table, rules: Rules, state: State, rolls: number): Float64Array {
  finish(table, rules, state);
  finishFiveAlike(table, rules, state);
  for (let roll = 0; roll < rolls; roll++) {
    if (roll > 0) choose();
    average();
  }
  return values;
}

function finish(table: Table, rules: Rules, state: State): void {
  let bestZero = 0;
  for (let rest = state.open; rest !== 0; rest &= rest - 1) {
    bestZero = Math.max(bestZero, futureAfter(table, rules, state, lowestBit(rest), 0));
  }
  values.fill(bestZero, FIRST_ROLL);
  for (let rest = state.open; rest !== 0; rest &= rest - 1) {
    const box = lowestBit(rest);
    const pointsMatter = isUpper(box) || box === YAHTZEE;
    let future = futureAfter(table, rules, state, box, 0);
    for (const { points, rolls } of SCORES[box]) {
      if (pointsMatter) future = futureAfter(table, rules, state, box, points);
      const value = points + future;
      if (value <= bestZero) continue;
      for (let i = 0; i < rolls.length; i++) if (value > values[rolls[i]]) values[rolls[i]] = value;
    }
  }
}

function finishFiveAlike(table: Table, rules: Rules, state: State): void {
  for (const roll of FIVE_ALIKE) {
    const face = ALIKE[roll];
    if (!isFurtherYahtzee(rules, state.open, face)) return;
    const points = pointsWritten(rules, state.open, roll);
    let best = 0;
    for (let rest = legalBoxes(rules, state.open, face); rest !== 0; rest &= rest - 1) {
      const box = lowestBit(rest);
      best = Math.max(best, points[box] + futureAfter(table, rules, state, box, points[box]));
    }
    values[roll] = best + (state.fifty ? YAHTZEE_BONUS : 0);
  }
}

function average(): void {
  const larger = WITH_DIE;
  for (let keep = FIRST_ROLL - 1, at = keep * FACES; keep >= 0; keep--, at -= FACES) {
    const low = values[larger[at]] + values[larger[at + 1]] + values[larger[at + 2]];
    const high = values[larger[at + 3]] + values[larger[at + 4]] + values[larger[at + 5]];
    values[keep] = (low + high) * (1 / FACES);
  }
}

function choose(): void {
  for (let keep = 1, at = 0; keep < SMALLER_END.length; keep++) {
    let best = values[keep];
    for (; at < SMALLER_END[keep]; at++) {
      if (values[SMALLER_LIST[at]] > best) best = values[SMALLER_LIST[at]];
    }
    values[keep] = best;
  }
}
