/**
 * Where each state lies in a table of values. The table has a row for each state of the lower section:
 *
 *   high bits   the Yahtzee box: 0 filled, 1 open, 2 filled so that a further five alike earns a bonus
 *   low bits    one for each other lower box that is open
 *
 * A row has a run of lanes for each set of open upper boxes. A lane is an upper total that can
 * occur and can still reach the bonus. Once the bonus is won or out of reach, the exact total no
 * longer matters, so all such totals are stored once, in the run's last lane.
 */
import { BONUS_THRESHOLD, type Box, UPPER_BOXES } from './boxes.ts';
import { TOTALS } from './constants.ts';
import { DICE, FACES } from './dice.ts';
import { earnsBonusIn, openIn, type State, stateOf, upperIn } from './state.ts';

/** The lanes of the runs that have one set of upper boxes open. */
interface Lanes {
  /** By lane: its upper total. */
  totals: Uint8Array;
  /** By upper total: its lane. */
  byTotal: Uint8Array;
}

const lanesByUpperBoxes: Lanes[] = [];

/** They are listed on first use, for a quick start. */
function lanesWith(open: number): Lanes {
  lanesByUpperBoxes[open & UPPER_BOXES] ??= listLanes(open);
  return lanesByUpperBoxes[open & UPPER_BOXES];
}

function listLanes(open: number): Lanes {
  // A bit for each total that the filled boxes can have.
  let possible = 1n;
  let toCome = 0;
  for (let face = 1; face <= FACES; face++) {
    if (open & (1 << (face - 1))) toCome += DICE * face;
    else for (let die = 0; die < DICE; die++) possible |= possible << BigInt(face);
  }
  const digits = possible.toString(2);
  const totals = new Uint8Array(TOTALS);
  let count = 0;
  for (let total = Math.max(0, BONUS_THRESHOLD - toCome); total < BONUS_THRESHOLD; total++) {
    if (digits.charAt(digits.length - 1 - total) === '1') totals[count++] = total;
  }
  totals[count] = BONUS_THRESHOLD;
  const byTotal = new Uint8Array(TOTALS).fill(count);
  for (let lane = 0; lane < count; lane++) byTotal[totals[lane]] = lane;
  return { totals: totals.slice(0, count + 1), byTotal };
}

/** By lane: its upper total in a run with these boxes open. */
export const laneTotals = (open: number): Uint8Array => lanesWith(open).totals;

/** By upper total: its lane in a run with these boxes open. */
export const lanesOf = (open: number): Uint8Array => lanesWith(open).byTotal;

/** The upper total of each state in this one's run. */
export const totalsInRun = (state: State): Uint8Array => laneTotals(openIn(state));

/** The state in the first lane of this one's run. */
export const firstInRun = (state: State): State =>
  stateOf(openIn(state), totalsInRun(state)[0], earnsBonusIn(state));

export class TableLayout {
  readonly size: number;
  /** By open lower boxes: where the row starts. */
  readonly #rowStarts: Int32Array;
  readonly #bonusRowsStart: number;
  /** By open upper boxes: where the run starts in a row. */
  readonly #runStarts = new Int32Array(UPPER_BOXES + 1);
  /** By open upper boxes and upper total: the lane. */
  readonly #lanes = new Uint8Array((UPPER_BOXES + 1) * TOTALS);

  /** Rules with no bonus for a further five alike have no rows for it. */
  constructor(boxes: number, yahtzee: Box, hasBonus: boolean) {
    let rowLength = 0;
    for (let open = 0; open <= UPPER_BOXES; open++) {
      this.#runStarts[open] = rowLength;
      this.#lanes.set(lanesOf(open), open * TOTALS);
      rowLength += laneTotals(open).length;
    }
    const otherBoxes = boxes - FACES - 1;
    const place = yahtzee - FACES;
    this.#rowStarts = Int32Array.from({ length: 2 << otherBoxes }, (_, open) => {
      const others = (open & ((1 << place) - 1)) | ((open >> (place + 1)) << place);
      return ((((open >> place) & 1) << otherBoxes) | others) * rowLength;
    });
    this.#bonusRowsStart = (2 << otherBoxes) * rowLength;
    this.size = ((hasBonus ? 3 : 2) << otherBoxes) * rowLength;
  }

  indexOf(state: State): number {
    const open = openIn(state);
    const row = this.#rowStarts[open >> FACES] + (earnsBonusIn(state) ? this.#bonusRowsStart : 0);
    const upperBoxes = open & UPPER_BOXES;
    return row + this.#runStarts[upperBoxes] + this.#lanes[upperBoxes * TOTALS + upperIn(state)];
  }

  /** The part of a table that holds a state's run. */
  runIn(table: Float32Array, state: State): Float32Array {
    const first = this.indexOf(firstInRun(state));
    return table.subarray(first, first + totalsInRun(state).length);
  }
}
