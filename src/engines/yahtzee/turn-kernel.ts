import instantiate, { type Kernel } from '#kernels/yahtzee';
import { lowestBit } from '../common/index.ts';
import { type Box, isUpper } from './boxes.ts';
import {
  ENDING_FIELDS,
  GAIN,
  KEEP_BYTES,
  MOST_BOXES,
  REPLACES,
  ROLLS_END,
  ROLLS_START,
  SEQUEL,
  TOTALS,
  UPPER_GAIN,
} from './constants.ts';
import { FIVE_ALIKE, ordersOfRolls, SMALLER_ENDS, SMALLER_LIST, WITH_DIE } from './keeps.ts';
import { openIn, type State } from './state.ts';
import { lanesOf } from './table-layout.ts';
import type { ValueTable, Variant } from './variant.ts';

/** A box's sequel has the box's number. This one follows a Yahtzee that opens the bonus. */
const BONUS_SEQUEL = MOST_BOXES;

const offsetOf = (keep: number) => keep * KEEP_BYTES;

/** An instance of kernel/index.ts, which this tells how a turn can end under one set of rules. */
export class TurnKernel {
  readonly exports: Kernel = instantiate();
  /** The upper total of each state to solve. */
  readonly totals: Uint8Array;

  readonly #variant: Variant;
  readonly #endings: Int32Array;
  readonly #sequelLanes: Uint8Array;
  readonly #sequelMeans: Float32Array;
  /** By box: the records of its endings that score, which are the same in every turn. */
  readonly #scoring: Int32Array[] = [];

  constructor(variant: Variant) {
    const kernel = this.exports;
    const { buffer } = kernel.memory;
    const integers = (table: { value: number }) => new Int32Array(buffer, table.value);
    integers(kernel.withDie).set(WITH_DIE.map(offsetOf));
    integers(kernel.smaller).set(SMALLER_LIST.map(offsetOf));
    integers(kernel.smallerEnds).set(SMALLER_ENDS);
    new Float32Array(buffer, kernel.orders.value).set(ordersOfRolls());
    this.totals = new Uint8Array(buffer, kernel.totals.value, TOTALS);
    this.#variant = variant;
    this.#endings = integers(kernel.endings);
    this.#sequelLanes = new Uint8Array(buffer, kernel.sequelLanes.value);
    this.#sequelMeans = new Float32Array(buffer, kernel.sequelMeans.value);

    // The list of rolls starts with the five alikes, for the endings of a further one.
    const list = integers(kernel.rolls);
    list.set(FIVE_ALIKE.map(offsetOf));
    let end = FIVE_ALIKE.length;
    variant.outcomes.forEach((outcomes, box) => {
      outcomes.forEach(({ points, rolls }, ending) => {
        list.set(rolls.map(offsetOf), end);
        this.#write(ending, box, points, end, rolls.length);
        end += rolls.length;
      });
      this.#scoring[box] = this.#endings.slice(0, ENDING_FIELDS * outcomes.length);
    });
  }

  /** Gets ready for a state's run. `onSequel` is given a state of each run that can follow, once its means are in place. */
  begin(means: ValueTable, state: State, onSequel?: (sequel: number, next: State) => void): void {
    const variant = this.#variant;
    const open = openIn(state);
    let count = 0;
    for (let rest = open; rest !== 0; rest &= rest - 1) {
      const box = lowestBit(rest);
      this.#write(count++, box, 0, 0, 0);
      this.#loadSequel(means, state, box, 0, onSequel);
      const { points } = variant.outcomes[box][0];
      if (this.#sequelOf(box, points) !== box)
        this.#loadSequel(means, state, box, points, onSequel);
    }
    const zeros = count;
    for (let rest = open; rest !== 0; rest &= rest - 1) {
      const records = this.#scoring[lowestBit(rest)];
      this.#endings.set(records, ENDING_FIELDS * count);
      count += records.length / ENDING_FIELDS;
    }
    this.exports.begin(zeros, count, this.#addFurtherYahtzees(state, count), variant.upperBonus);
  }

  /** A further five alike has endings of its own, in place of all others. Returns the new count. */
  #addFurtherYahtzees(state: State, countBefore: number): number {
    const variant = this.#variant;
    const open = openIn(state);
    let count = countBefore;
    for (let place = 0; place < FIVE_ALIKE.length; place++) {
      const roll = FIVE_ALIKE[place];
      if (!variant.isFurtherYahtzee(open, roll)) break;
      const points = variant.pointsWritten(open, roll);
      const legal = variant.legalBoxes(open, roll);
      for (let rest = legal; rest !== 0; rest &= rest - 1, count++) {
        const box = lowestBit(rest);
        this.#write(count, box, points[box], place, 1);
        this.#endings[ENDING_FIELDS * count + GAIN] += variant.bonusFor(state, roll);
        this.#endings[ENDING_FIELDS * count + REPLACES] = Number(rest === legal);
      }
    }
    return count;
  }

  #write(ending: number, box: Box, points: number, rollsStart: number, rolls: number): void {
    const [endings, at] = [this.#endings, ENDING_FIELDS * ending];
    endings[at + SEQUEL] = this.#sequelOf(box, points);
    endings[at + GAIN] = points;
    endings[at + UPPER_GAIN] = isUpper(box) ? points : 0;
    endings[at + ROLLS_START] = rollsStart;
    endings[at + ROLLS_END] = rollsStart + rolls;
    endings[at + REPLACES] = 0;
  }

  #sequelOf(box: Box, points: number): number {
    return box === this.#variant.yahtzee && this.#variant.opensBonus(points) ? BONUS_SEQUEL : box;
  }

  #loadSequel(
    means: ValueTable,
    state: State,
    box: Box,
    points: number,
    onSequel?: (sequel: number, next: State) => void,
  ): void {
    const sequel = this.#sequelOf(box, points);
    const next = this.#variant.stateAfter(state, box, points);
    this.#sequelLanes.set(lanesOf(openIn(next)), sequel * TOTALS);
    this.#sequelMeans.set(this.#variant.layout.runIn(means, next), sequel * TOTALS);
    onSequel?.(sequel, next);
  }
}
