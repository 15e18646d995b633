import { lowestBit } from '../common/index.ts';
import { isUpper } from './boxes.ts';
import { FIRST_ROLL, KEEP_COUNT } from './constants.ts';
import { FACES } from './dice.ts';
import { FIVE_ALIKE, SMALLER_ENDS, SMALLER_LIST, WITH_DIE } from './keeps.ts';
import { openIn, type State } from './state.ts';
import type { ValueTable, Variant } from './variant.ts';

/**
 * The arithmetic of `Turn` for a single state, which is all that advice needs. One lane would leave
 * the kernel's vectors mostly empty, and here each step is one flat pass.
 */
export class OneTurn {
  /** By keep: the points to come, as `solve` last left them. */
  readonly values = new Float64Array(KEEP_COUNT);
  /** By box: the points to come after writing 0 in it. A mask of boxes has 32 bits. */
  readonly #afterZero = new Float64Array(32);

  solve(variant: Variant, table: ValueTable, state: State, rollsLeft: number): void {
    this.#finish(variant, table, state);
    this.#finishFiveAlike(variant, table, state);
    this.rollBack(rollsLeft);
  }

  /** Takes `values` from what each last roll is worth to what each keep is, so many rolls earlier. */
  rollBack(rollsLeft: number): void {
    for (let roll = 0; roll < rollsLeft; roll++) {
      if (roll > 0) this.#choose();
      this.#average();
    }
  }

  #finish(variant: Variant, table: ValueTable, state: State): void {
    const { values } = this;
    const afterZero = this.#afterZero;
    let bestZero = 0;
    for (let rest = openIn(state); rest !== 0; rest &= rest - 1) {
      const box = lowestBit(rest);
      afterZero[box] = variant.futureAfter(table, state, box, 0);
      if (afterZero[box] > bestZero) bestZero = afterZero[box];
    }
    values.fill(bestZero, FIRST_ROLL);
    for (let rest = openIn(state); rest !== 0; rest &= rest - 1) {
      const box = lowestBit(rest);
      const pointsMatter = isUpper(box) || box === variant.yahtzee;
      let future = afterZero[box];
      for (const { points, rolls } of variant.outcomes[box]) {
        if (pointsMatter) future = variant.futureAfter(table, state, box, points);
        const value = points + future;
        if (value <= bestZero) continue;
        for (let i = 0; i < rolls.length; i++) {
          const roll = rolls[i];
          if (value > values[roll]) values[roll] = value;
        }
      }
    }
  }

  #finishFiveAlike(variant: Variant, table: ValueTable, state: State): void {
    const open = openIn(state);
    for (const roll of FIVE_ALIKE) {
      if (!variant.isFurtherYahtzee(open, roll)) return;
      const points = variant.pointsWritten(open, roll);
      let best = 0;
      for (let rest = variant.legalBoxes(open, roll); rest !== 0; rest &= rest - 1) {
        const box = lowestBit(rest);
        best = Math.max(best, points[box] + variant.futureAfter(table, state, box, points[box]));
      }
      this.values[roll] = best + variant.bonusFor(state, roll);
    }
  }

  #average(): void {
    const { values } = this;
    const larger = WITH_DIE;
    for (let keep = FIRST_ROLL - 1, at = keep * FACES; keep >= 0; keep--, at -= FACES) {
      const low = values[larger[at]] + values[larger[at + 1]] + values[larger[at + 2]];
      const high = values[larger[at + 3]] + values[larger[at + 4]] + values[larger[at + 5]];
      values[keep] = (low + high) * (1 / FACES);
    }
  }

  #choose(): void {
    const { values } = this;
    for (let keep = 1, at = 0; keep < SMALLER_ENDS.length; keep++) {
      let best = values[keep];
      for (const end = SMALLER_ENDS[keep]; at < end; at++) {
        const smaller = values[SMALLER_LIST[at]];
        if (smaller > best) best = smaller;
      }
      values[keep] = best;
    }
  }
}
