/**
 * A score as it is sent, stored and shown. The database holds whole numbers and ranks the highest
 * first, so a score is counted in its last decimal place, and negated where lower is better.
 */
import { grouped } from '../../engines/common/index.ts';
import { refusal } from '../reasons.ts';
import { type Leaderboard, lowestOf } from './settings.ts';

/** A JavaScript number holds this many decimal digits exactly. */
const EXACT_DIGITS = 15;

const negatedIfLowerWins = ({ better }: Leaderboard, units: number) =>
  better === 'lower' ? 0 - units : units + 0;

/** It refuses a score that is out of the board's bounds, or has too many decimals. */
export function toStored(board: Leaderboard, sent: number): number {
  const { decimals, max } = board;
  // This drops the noise of binary fractions, as in 0.1 + 0.2. A huge number has no room for noise.
  const score = Math.abs(sent) < 1e12 ? Number(sent.toPrecision(EXACT_DIGITS)) : sent;
  const min = lowestOf(board);
  if (min !== null && score < min) throw refusal('score', 'number_too_small', { least: min });
  if (max !== null && score > max) throw refusal('score', 'number_too_large', { most: max });

  const fixed = score.toFixed(decimals);
  const units = Number(fixed.replace('.', ''));
  const most = decimals === 0 ? Number.MAX_SAFE_INTEGER : 10 ** EXACT_DIGITS - 1;
  if (!(Math.abs(units) <= most)) throw refusal('score', 'number_too_long');
  if (Number(fixed) !== score) throw refusal('score', 'too_many_decimals', { decimals });
  return negatedIfLowerWins(board, units);
}

/** A stored score as a number, and as the text that the board shows. */
export function fromStored(board: Leaderboard, stored: number): { score: number; display: string } {
  const { decimals, format } = board;
  const units = negatedIfLowerWins(board, stored);
  const score = units / 10 ** decimals;
  const size = (format === 'time' ? asTime : asNumber)(Math.abs(units), decimals);
  return { score, display: board.display?.(score) ?? (units < 0 ? `-${size}` : size) };
}

/** A margin shows its sign, as in +42. */
export const asMargin = (score: number): string => `${score > 0 ? '+' : ''}${grouped(score)}`;

/** The whole part, and the point with the digits after it. */
function atPoint(units: number, places: number): [whole: number, fraction: string] {
  if (places === 0) return [units, ''];
  const digits = `${units}`.padStart(places + 1, '0');
  return [Number(digits.slice(0, -places)), `.${digits.slice(-places)}`];
}

function asNumber(units: number, decimals: number): string {
  const [whole, fraction] = atPoint(units, decimals);
  return grouped(whole) + fraction;
}

/** Milliseconds as a stopwatch shows them: 9.500, 2:01.007 or 1:02:03.004. */
function asTime(units: number, decimals: number): string {
  const [seconds, fraction] = atPoint(units, 3 + decimals);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  const clock = parts.map((part) => `${part}`.padStart(2, '0')).join(':');
  return clock.replace(/^[0:]+(?=\d)/, '') + fraction;
}
