import { lowestBit } from '../common/bits.ts';
import { BONUS_THRESHOLD, type Box, isUpper } from './boxes.ts';
import { DICE, FACES } from './dice.ts';
import { FIRST_ROLL, KEEPS, SMALLER, WITH_DIE } from './keeps.ts';
import { stateOf } from './state.ts';
import type { ValueTable, Variant } from './variant.ts';

const MAX_LANES = BONUS_THRESHOLD + 1;
/** How many ways one box can leave the card: an upper box takes 0 to 5 dice. */
const WAYS = DICE + 1;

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
  readonly variant: Variant;
  /** By roll: the boxes in which it scores. */
  readonly #scoring: Int32Array;
  /** A run of lanes for each way of filling each box, and one more for the best box to write 0 in. */
  readonly #futures: Float64Array;
  readonly #anyZero: number;
  #lanes = 1;

  constructor(variant: Variant) {
    this.variant = variant;
    this.#scoring = Int32Array.from(variant.points, (points) =>
      points.reduce((mask, each, box) => (each > 0 ? mask | (1 << box) : mask), 0),
    );
    this.#anyZero = variant.categories.length * WAYS;
    this.#futures = new Float64Array((this.#anyZero + 1) * MAX_LANES);
  }

  finish(table: ValueTable, open: number, earnsBonus: boolean, uppers: readonly number[]): void {
    const { variant } = this;
    this.#lanes = uppers.length;
    this.#lookAhead(table, open, earnsBonus, uppers);
    for (let roll = FIRST_ROLL; roll < KEEPS.length; roll++) {
      if (variant.isFurtherYahtzee(open, roll)) {
        const bonus = variant.bonusFor(stateOf(open, 0, earnsBonus), roll);
        this.values.fill(0, roll * uppers.length, (roll + 1) * uppers.length);
        this.#offer(roll, variant.legalBoxes(open, roll), variant.pointsWritten(open, roll), bonus);
      } else {
        this.#takeZero(roll);
        this.#offer(roll, this.#scoring[roll] & open, variant.points[roll], 0);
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

  #lookAhead(table: ValueTable, open: number, earnsBonus: boolean, uppers: readonly number[]) {
    const { variant } = this;
    const futures = this.#futures;
    const lanes = uppers.length;
    const yahtzeePoints = variant.outcomes[variant.yahtzee][0].points;
    for (let i = 0; i < lanes; i++) {
      const state = stateOf(open, uppers[i], earnsBonus);
      let bestZero = 0;
      for (let rest = open; rest !== 0; rest &= rest - 1) {
        const box = lowestBit(rest);
        const ways = isUpper(box) ? WAYS : box === variant.yahtzee ? 2 : 1;
        for (let way = 0; way < ways; way++) {
          const points = way * (isUpper(box) ? box + 1 : yahtzeePoints);
          futures[(box * WAYS + way) * lanes + i] = variant.futureAfter(table, state, box, points);
        }
        bestZero = Math.max(bestZero, futures[box * WAYS * lanes + i]);
      }
      futures[this.#anyZero * lanes + i] = bestZero;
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
    const from = this.#anyZero * lanes;
    for (let i = 0; i < lanes; i++) values[roll * lanes + i] = futures[from + i];
  }

  #wayOf(box: Box, points: number): number {
    if (isUpper(box)) return (points / (box + 1)) | 0;
    return box === this.variant.yahtzee && points > 0 ? 1 : 0;
  }

  #offer(roll: number, boxes: number, points: number[], bonus: number): void {
    const { values } = this;
    const futures = this.#futures;
    const lanes = this.#lanes;
    const at = roll * lanes;
    for (let rest = boxes; rest !== 0; rest &= rest - 1) {
      const box = lowestBit(rest);
      const gain = points[box] + bonus;
      const from = (box * WAYS + this.#wayOf(box, points[box])) * lanes;
      for (let i = 0; i < lanes; i++) {
        const value = gain + futures[from + i];
        if (value > values[at + i]) values[at + i] = value;
      }
    }
  }
}
