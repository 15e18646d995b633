/** The strongest player. Its work on a move is bounded, so that a request can afford it. */

import { runInline } from '../../../jobs/inline.ts';
import { COST, MAX_SEED, type Random } from '../../common/index.ts';
import { assertCanPlayOut, type EquityContext } from '../analysis/question.ts';
import { RACK_SIZE } from '../constants.ts';
import { isEndgame, withRacksKnown } from '../endgame/search.ts';
import { actionOf, branchesAfter } from '../endgame/tree.ts';
import { treeSearchOf } from '../endgame/tree-search.ts';
import type { Action, Position } from '../game/position.ts';
import { actionOfChoice } from '../moves/searcher.ts';
import { preEndgameSearchOf } from '../pre-endgame/search.ts';
import { candidatesOf } from '../simulation/candidates.ts';
import { Dealer } from '../simulation/dealer.ts';
import { LATE_BAG, widthWithin } from '../simulation/phases.ts';
import { simulationOf } from '../simulation/simulation.ts';

/** In the units of `COST`: for a simulation or a pre-endgame. */
const WORK = 295_000_000;
const ENDGAME_NODES = 33_000;
const PRE_ENDGAME_MOVES = 300;
/** With 8 to 14 tiles in the bag, going wider and deeper than this won no more games in a match. */
const NARROW = { width: 8, plies: 2 };

export function chooseAsMaster(context: EquityContext, position: Position, random: Random): Action {
  if (isEndgame(position)) return byEndgame(context, withRacksKnown(position));
  assertCanPlayOut(position);
  return position.bagSize === 1
    ? byPreEndgame(context, position)
    : bySimulation(context, position, random);
}

function bySimulation(context: EquityContext, position: Position, random: Random): Action {
  const isNarrow = position.bagSize > RACK_SIZE && position.bagSize <= LATE_BAG;
  const { width, plies } = isNarrow
    ? NARROW
    : { width: widthWithin(position, WORK), plies: undefined };
  const candidates = candidatesOf(context, position, width);
  // Nothing is inferred from the last move, as that won no more games in a match.
  const dealer = new Dealer(context, position, { seed: random(MAX_SEED), samples: 0 });
  const effort = { rollouts: Infinity, plies, mostWork: WORK, stopsEarly: true };
  const { ranking } = runInline(simulationOf(context, position, candidates, dealer, effort));
  return actionOfChoice(position.rack, candidates.choices[ranking[0]]);
}

function byPreEndgame(context: EquityContext, position: Position): Action {
  const candidates = candidatesOf(context, position, PRE_ENDGAME_MOVES);
  const goal = { nodes: WORK / COST.preEndgameNode };
  return runInline(preEndgameSearchOf(context, position, candidates, goal)).ranking[0].action;
}

function byEndgame(context: EquityContext, position: Position): Action {
  const moves = branchesAfter(context, position, []);
  const goal = { limit: 1, included: [], nodes: ENDGAME_NODES };
  return actionOf(runInline(treeSearchOf(context, position, moves, goal)).listed[0]);
}
