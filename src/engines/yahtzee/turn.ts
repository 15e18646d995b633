import { lowestBit } from '../common/bits.ts';
import {
  BONUS_THRESHOLD,
  type Box,
  CATEGORIES,
  isUpper,
  UPPER_BONUS,
  YAHTZEE,
  YAHTZEE_BONUS,
  YAHTZEE_POINTS,
} from './boxes.ts';
import { DICE, FACES } from './dice.ts';
import { ALIKE, FIRST_ROLL, KEEPS, POINTS, pointsWritten, SMALLER, WITH_DIE } from './keeps.ts';
import { isFurtherYahtzee, legalBoxes, type Rules } from './rules.ts';
import { stateIndex } from './states.ts';

/** By state: the points still to come under best play. */
export type Table = Float32Array;

/** A card between turns, as states.ts sees it. */
export interface State {
  open: number;
  upper: number;
  fifty: boolean;
}

const MAX_LANES = BONUS_THRESHOLD + 1;
/** How many ways one box can leave the card: an upper box takes 0 to 5 dice. */
const WAYS = DICE + 1;
const ANY_ZERO = CATEGORIES.length * WAYS;

/** By roll: the boxes in which it scores. */
const SCORING = Int32Array.from(POINTS, (points) =>
  points.reduce((mask, each, box) => (each > 0 ? mask | (1 << box) : mask), 0),
);

const wayOf = (box: Box, points: number) =>
  isUpper(box) ? (points / (box + 1)) | 0 : box === YAHTZEE && points > 0 ? 1 : 0;

/** What is still to come after writing `points` in a box: the upper bonus, and later turns. */
export function futureAfter(
  table: Table,
  rules: Rules,
  state: State,
  box: Box,
  points: number,
): number {
  const upper = state.upper + (isUpper(box) ? points : 0);
  const fifty = state.fifty || (box === YAHTZEE && points > 0 && rules !== 'plain');
  const bonus = state.upper < BONUS_THRESHOLD && upper >= BONUS_THRESHOLD ? UPPER_BONUS : 0;
  return bonus + table[stateIndex(state.open ^ (1 << box), upper, fifty)];
}

/**
 * One turn's arithmetic, backwards from its end, for many upper totals at once. `values` holds a
 * run of lanes for each keep, so every inner loop reads contiguous memory and shares its indexing.
 *
 *   finish()    rolls: the best box for them
 *   average()   keeps: the mean over rolling the other dice, one die at a time
 *   choose()    rolls: the best of their keeps, one die fewer at a time
 */
export class Turn {
  readonly values = new Float64Array(KEEPS.length * MAX_LANES);
  /** A run of lanes for each way of filling each box. */
  readonly #futures = new Float64Array((ANY_ZERO + 1) * MAX_LANES);
  #lanes = 1;

  finish(
    table: Table,
    rules: Rules,
    open: number,
    fifty: boolean,
    uppers: readonly number[],
  ): void {
    this.#lanes = uppers.length;
    this.#lookAhead(table, rules, open, fifty, uppers);
    for (let roll = FIRST_ROLL; roll < KEEPS.length; roll++) {
      const face = ALIKE[roll];
      if (isFurtherYahtzee(rules, open, face)) {
        const points = pointsWritten(rules, open, roll);
        this.values.fill(0, roll * uppers.length, (roll + 1) * uppers.length);
        this.#offer(roll, legalBoxes(rules, open, face), points, fifty ? YAHTZEE_BONUS : 0);
      } else {
        this.#takeZero(roll);
        this.#offer(roll, SCORING[roll] & open, POINTS[roll], 0);
      }
    }
  }

  average(): void {
    const { values } = this;
    const lanes = this.#lanes;
    for (let keep = FIRST_ROLL - 1; keep >= 0; keep--) {
      const at = keep * lanes;
      const a = WITH_DIE[keep * FACES] * lanes;
      const b = WITH_DIE[keep * FACES + 1] * lanes;
      const c = WITH_DIE[keep * FACES + 2] * lanes;
      const d = WITH_DIE[keep * FACES + 3] * lanes;
      const e = WITH_DIE[keep * FACES + 4] * lanes;
      const f = WITH_DIE[keep * FACES + 5] * lanes;
      for (let i = 0; i < lanes; i++) {
        const low = values[a + i] + values[b + i] + values[c + i];
        const high = values[d + i] + values[e + i] + values[f + i];
        values[at + i] = (low + high) * (1 / FACES);
      }
    }
  }

  choose(): void {
    const { values } = this;
    const lanes = this.#lanes;
    for (let keep = 1; keep < KEEPS.length; keep++) {
      const at = keep * lanes;
      const smaller = SMALLER[keep];
      // Two at a time halves the passes; an odd one out is simply compared twice.
      for (let n = 0; n < smaller.length; n += 2) {
        const a = smaller[n] * lanes;
        const b = smaller[Math.min(n + 1, smaller.length - 1)] * lanes;
        for (let i = 0; i < lanes; i++) {
          // biome-ignore lint/complexity/useMathMinMax: Math.max pays to handle NaN and -0
          const better = values[a + i] > values[b + i] ? values[a + i] : values[b + i];
          if (better > values[at + i]) values[at + i] = better;
        }
      }
    }
  }

  /** After `finish`: gives each keep its value with this many rolls to come, the next included. */
  rollBack(rolls: number): void {
    for (let roll = 0; roll < rolls; roll++) {
      if (roll > 0) this.choose();
      this.average();
    }
  }

  #lookAhead(table: Table, rules: Rules, open: number, fifty: boolean, uppers: readonly number[]) {
    const futures = this.#futures;
    const lanes = uppers.length;
    const state = { open, upper: 0, fifty };
    for (let i = 0; i < lanes; i++) {
      state.upper = uppers[i];
      let bestZero = 0;
      for (let rest = open; rest !== 0; rest &= rest - 1) {
        const box = lowestBit(rest);
        const ways = isUpper(box) ? WAYS : box === YAHTZEE ? 2 : 1;
        for (let way = 0; way < ways; way++) {
          const points = way * (isUpper(box) ? box + 1 : YAHTZEE_POINTS);
          futures[(box * WAYS + way) * lanes + i] = futureAfter(table, rules, state, box, points);
        }
        bestZero = Math.max(bestZero, futures[box * WAYS * lanes + i]);
      }
      futures[ANY_ZERO * lanes + i] = bestZero;
    }
  }

  /**
   * Starts a roll from the best box to write 0 in. If the roll scores there it will be offered
   * again with its points, which is never worse, so only the boxes that score need a pass each.
   */
  #takeZero(roll: number): void {
    const { values } = this;
    const futures = this.#futures;
    const lanes = this.#lanes;
    for (let i = 0; i < lanes; i++) values[roll * lanes + i] = futures[ANY_ZERO * lanes + i];
  }

  #offer(roll: number, boxes: number, points: number[], bonus: number): void {
    const { values } = this;
    const futures = this.#futures;
    const lanes = this.#lanes;
    const at = roll * lanes;
    for (let rest = boxes; rest !== 0; rest &= rest - 1) {
      const box = lowestBit(rest);
      const gain = points[box] + bonus;
      const from = (box * WAYS + wayOf(box, points[box])) * lanes;
      for (let i = 0; i < lanes; i++) {
        const value = gain + futures[from + i];
        if (value > values[at + i]) values[at + i] = value;
      }
    }
  }
}
