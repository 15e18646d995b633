/**
 * All that matters of a card between turns, as one small integer. From the lowest:
 *
 *   6 bits   the upper total, which stops at the bonus's threshold
 *   1 bit    set if a further five alike would earn a bonus
 *   the rest a mask of the open boxes
 */
import { BONUS_THRESHOLD } from './boxes.ts';

export type State = number;

const UPPER_BITS = 6;
const OPEN_SHIFT = UPPER_BITS + 1;

export const stateOf = (open: number, upper: number, earnsBonus: boolean): State =>
  (open << OPEN_SHIFT) | (Number(earnsBonus) << UPPER_BITS) | Math.min(upper, BONUS_THRESHOLD);

export const openIn = (state: State): number => state >> OPEN_SHIFT;
export const upperIn = (state: State): number => state & ((1 << UPPER_BITS) - 1);
export const earnsBonusIn = (state: State): boolean => ((state >> UPPER_BITS) & 1) === 1;
