/** What a player is playing for, and the chance of it from any state. */
import { popcount } from '../common/index.ts';
import { LONGEST_CURVE } from './constants.ts';
import { type Curves, MOST_BOXES_WHOLE, neverRising } from './curves.ts';
import { openIn, type State } from './state.ts';
import { TargetTurn } from './target-turn.ts';

/** A card as the solvers see it: its points so far, and all else that matters. */
export interface Position {
  total: number;
  state: State;
}

/** A card's points so far, and by a number of further points, its chance of making them. */
export interface Outlook {
  total: number;
  curve: Float32Array;
}

/** By final total, from `lowest` up: how likely it is that just so much will be needed. */
export interface Goal {
  lowest: number;
  weights: Float64Array;
}

export const goalOfTarget = (target: number): Goal => ({
  lowest: target,
  weights: Float64Array.of(1),
});

/**
 * To finish ahead of every rival, where a tie counts half. A rival's chance of any total is taken to
 * be that of playing for it, just as the player's own is.
 */
export function goalAgainst(rivals: readonly Outlook[]): Goal {
  const lowest = Math.max(...rivals.map(({ total }) => total));
  // By total, from `lowest`: the chance that no rival reaches it.
  const below = new Float64Array(LONGEST_CURVE + 2).fill(1);
  let length = 0;
  for (const rival of rivals) {
    const curve = rival.curve.subarray(lowest - rival.total);
    for (let i = 0; i < curve.length; i++) below[i] *= 1 - curve[i];
    length = Math.max(length, curve.length);
  }
  // Half the time a rival's total is enough, and half the time it takes one more.
  const weights = new Float64Array(length + 1).map(
    (_, i) => (below[i + 1] - (i > 0 ? below[i - 1] : 0)) / 2,
  );
  return { lowest, weights };
}

export function chanceOf({ lowest, weights }: Goal, { total, curve }: Outlook): number {
  const lacking = lowest - total;
  const end = Math.min(weights.length, curve.length - lacking);
  let chance = 0;
  let i = 0;
  for (; i < end && lacking + i < 0; i++) chance += weights[i];
  for (; i < end; i++) chance += weights[i] * curve[lacking + i];
  return chance;
}

/** With up to so many boxes open, a curve has steps that its samples blur. */
const MOST_BOXES_STEPPED = 5;

const turns = new WeakMap<Curves, TargetTurn>();

/** Where it matters, the next turn is solved afresh for every number of points. */
export function outlookOf(curves: Curves, { total, state }: Position): Outlook {
  const curve = curves.read(state);
  const open = popcount(openIn(state));
  if (open <= MOST_BOXES_WHOLE || open > MOST_BOXES_STEPPED) return { total, curve };
  const turn = turns.get(curves) ?? new TargetTurn(curves);
  turns.set(curves, turn);
  turn.begin(state);
  curve.set(turn.solveState(state, 1, curve.length - 1), 1);
  return { total, curve: neverRising(curve) };
}
