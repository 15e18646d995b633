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

/** By open upper boxes: the upper total of each lane. */
export const LANE_TOTALS: number[][] = [];

/** By open upper boxes and upper total: the place in a row. */
const COLUMNS = new Int32Array((UPPER_BOXES + 1) * TOTALS);

let rowLength = 0;
for (let open = 0; open <= UPPER_BOXES; open++) {
  const lanes = [...liveTotals(open), BONUS_THRESHOLD];
  LANE_TOTALS.push(lanes);
  COLUMNS.fill(rowLength + lanes.length - 1, open * TOTALS, (open + 1) * TOTALS);
  for (const total of lanes) COLUMNS[open * TOTALS + total] = rowLength++;
}
const ROW_LENGTH = rowLength;

const lanesByTotal: Uint8Array[] = [];

/** By upper total: its lane in a run with these boxes open. */
export function lanesOf(open: number): Uint8Array {
  const upper = open & UPPER_BOXES;
  if (!lanesByTotal[upper]) {
    const totals = LANE_TOTALS[upper];
    lanesByTotal[upper] = new Uint8Array(TOTALS).fill(totals.length - 1);
    for (let lane = 0; lane < totals.length; lane++) lanesByTotal[upper][totals[lane]] = lane;
  }
  return lanesByTotal[upper];
}

function liveTotals(open: number): number[] {
  let possible = 1n;
  let toCome = 0;
  for (let face = 1; face <= FACES; face++) {
    if (open & (1 << (face - 1))) toCome += DICE * face;
    else for (let die = 0; die < DICE; die++) possible |= possible << BigInt(face);
  }
  const totals: number[] = [];
  for (let total = Math.max(0, BONUS_THRESHOLD - toCome); total < BONUS_THRESHOLD; total++) {
    if ((possible >> BigInt(total)) & 1n) totals.push(total);
  }
  return totals;
}

/** The upper total of each state in this one's run. */
export const totalsInRun = (state: State): number[] => LANE_TOTALS[openIn(state) & UPPER_BOXES];

/** The state in the first lane of this one's run. */
export const firstInRun = (state: State): State =>
  stateOf(openIn(state), totalsInRun(state)[0], earnsBonusIn(state));

export class TableLayout {
  readonly size: number;
  /** By open lower boxes: where the row starts. */
  readonly #rowStarts: Int32Array;
  readonly #bonusRowsStart: number;

  /** Rules with no bonus for a further five alike have no rows for it. */
  constructor(boxes: number, yahtzee: Box, hasBonus: boolean) {
    const otherBoxes = boxes - FACES - 1;
    const place = yahtzee - FACES;
    this.#rowStarts = Int32Array.from({ length: 2 << otherBoxes }, (_, open) => {
      const others = (open & ((1 << place) - 1)) | ((open >> (place + 1)) << place);
      return ((((open >> place) & 1) << otherBoxes) | others) * ROW_LENGTH;
    });
    this.#bonusRowsStart = (2 << otherBoxes) * ROW_LENGTH;
    this.size = ((hasBonus ? 3 : 2) << otherBoxes) * ROW_LENGTH;
  }

  indexOf(state: State): number {
    const open = openIn(state);
    const row = this.#rowStarts[open >> FACES] + (earnsBonusIn(state) ? this.#bonusRowsStart : 0);
    return row + COLUMNS[(open & UPPER_BOXES) * TOTALS + upperIn(state)];
  }

  /** The part of a table that holds a state's run. */
  runIn(table: Float32Array, state: State): Float32Array {
    const first = this.indexOf(firstInRun(state));
    return table.subarray(first, first + totalsInRun(state).length);
  }
}
