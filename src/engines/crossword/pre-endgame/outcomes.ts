/** A pre-endgame's figures, as they are put to a player. */

import { groupBy } from '../../common/index.ts';
import type { PreEndgameDraw, PreEndgameMove } from './pre-endgame.ts';

const OUTCOMES = [
  'wins',
  'probably wins',
  'ties',
  'probably ties',
  'probably loses',
  'loses',
] as const;

export type DrawOutcome = (typeof OUTCOMES)[number];

function outcomeOf({ winChance, exact }: PreEndgameDraw): DrawOutcome {
  const verb = winChance > 0.5 ? 'wins' : winChance < 0.5 ? 'loses' : 'ties';
  // A proved draw may still turn on which tiles the opponent draws.
  return exact && Number.isInteger(2 * winChance) ? verb : `probably ${verb}`;
}

/** The outcomes that a move has, from the best, each with its draws. */
export function drawsByOutcome({ draws }: PreEndgameMove): [DrawOutcome, PreEndgameDraw[]][] {
  return [...groupBy(draws, outcomeOf)].sort(
    ([a], [b]) => OUTCOMES.indexOf(a) - OUTCOMES.indexOf(b),
  );
}

/** What is proved of a move's chance, in whole percents that are rounded outwards. */
export const provedPercents = ({
  atLeast,
  atMost,
}: PreEndgameMove): [least: number, most: number] => [
  Math.floor(100 * atLeast + 1e-9),
  Math.ceil(100 * atMost - 1e-9),
];
