/** How a simulation is shaped at each stage of the game. */

import { LIMITS } from '../../common/index.ts';
import { RACK_SIZE } from '../constants.ts';
import type { Position } from '../game/position.ts';
import { blanksIn } from '../rules/rack.ts';

export interface Phase {
  /** How many turns a rollout plays after the move, unless the bag runs out first. */
  plies: number;
  /** A simulation starts with one move for so many of its rollouts. */
  rolloutsACandidate: number;
  /** A move's equity is trusted as much as this many rollouts: the ratio of their squared errors in self-play. */
  equityRollouts: number;
  /** About what a rollout costs, in the units of `COST`. */
  workARollout: number;
}

/** With no more tiles than this in the bag, each side has two or three turns left. */
export const LATE_BAG = 2 * RACK_SIZE;
export const TO_THE_END = LIMITS.plies;
/** In the units of `COST`: a glance at an open board, with a blank on each rack. */
const SLOWEST_GLANCE = 3_000_000;
const MOST_EARLY_CANDIDATES = 100;
export const SAMPLES = { fewest: 600, most: 20_000 };

const EARLY: Phase = {
  plies: 2,
  rolloutsACandidate: 200,
  equityRollouts: 40,
  workARollout: 70_000,
};
const LATE: Phase = {
  plies: TO_THE_END,
  rolloutsACandidate: 50,
  equityRollouts: 16,
  workARollout: 200_000,
};
const LAST: Phase = { ...LATE, rolloutsACandidate: 20, equityRollouts: 6 };

/** The nearer the end, the less equity says, and the more moves may be the best. */
export const phaseOf = (bag: number): Phase =>
  bag > LATE_BAG ? EARLY : bag > RACK_SIZE ? LATE : LAST;

/** How many moves a simulation of so many rollouts starts with. */
function widthFor({ bagSize }: Position, rollouts: number): number {
  const width = Math.ceil(rollouts / phaseOf(bagSize).rolloutsACandidate);
  return Math.min(width, bagSize > LATE_BAG ? MOST_EARLY_CANDIDATES : LIMITS.candidates);
}

/** The same within so much work, and any bound on the rollouts. A glance at an endgame lists every play, and each blank makes many more. */
export function widthWithin(position: Position, work: number, rollouts = Infinity): number {
  const affordable = work / phaseOf(position.bagSize).workARollout / 2 ** blanksInEnding(position);
  return Math.min(widthFor(position, rollouts), Math.max(2, widthFor(position, affordable)));
}

/** The most moves that can be sure of their first two rollouts within so much work. */
export const mostWidthWithin = (position: Position, work: number): number =>
  blanksInEnding(position) > 0 ? Math.floor(work / (2 * SLOWEST_GLANCE)) : Infinity;

const blanksInEnding = ({ bagSize, rack, unseen }: Position) =>
  bagSize > LATE_BAG ? 0 : blanksIn([...rack, ...unseen]);

/** How many racks its inference tries. With too few, a handful of leaves would stand for all. */
export const samplesFor = (rollouts: number): number =>
  Math.min(Math.max(Math.round(rollouts / 3), SAMPLES.fewest), SAMPLES.most);
