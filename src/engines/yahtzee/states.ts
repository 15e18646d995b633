/**
 * Between turns, all that matters of a card is which boxes are open, the upper total up to 63, and
 * whether the Yahtzee box holds 50. A table has a row for each state of the lower section:
 *
 *   row = 64 × (0: Yahtzee filled, 1: open, 2: holds 50) + a bit for each other open lower box
 *
 * A row has a run of lanes for each set of open upper boxes. A lane is an upper total that can
 * occur and can still reach the bonus. Totals that have reached it, or never can, have the same
 * future, so they share the run's last lane.
 */
import { BONUS_THRESHOLD, UPPER_BOXES, YAHTZEE } from './boxes.ts';
import { DICE, FACES } from './dice.ts';
import type { Rules } from './rules.ts';

const TOTALS = BONUS_THRESHOLD + 1;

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

/** The plain rules have no use for the rows where the Yahtzee box holds 50. */
export const stateCount = (rules: Rules): number => (rules === 'plain' ? 2 : 3) * 64 * ROW_LENGTH;

/** `fifty` is whether a further five alike would earn the bonus. */
export function stateIndex(open: number, upper: number, fifty: boolean): number {
  const others = ((open >> FACES) & 0b11111) | ((open >> (YAHTZEE + 1)) << 5);
  const yahtzee = fifty ? 2 : (open >> YAHTZEE) & 1;
  const column = COLUMNS[(open & UPPER_BOXES) * TOTALS + Math.min(upper, BONUS_THRESHOLD)];
  return (64 * yahtzee + others) * ROW_LENGTH + column;
}

/** The values of `fifty` that can go with these open boxes. */
export function fiftiesFor(rules: Rules, open: number): boolean[] {
  return rules === 'plain' || open & (1 << YAHTZEE) ? [false] : [false, true];
}
