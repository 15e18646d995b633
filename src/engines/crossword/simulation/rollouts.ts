/**
 * A rollout deals the unseen tiles, makes a move, and lets both sides play on by equity. A curve that
 * was fitted to self-play judges where it stops, or if the bag is empty, a glance at the endgame.
 */

import { COST } from '../../common/index.ts';
import type { EquityContext } from '../analysis/question.ts';
import { POINT } from '../constants.ts';
import { guessedResultOf, resultOf, winChance } from '../equity/model.ts';
import type { Position } from '../game/position.ts';
import { Playout } from '../moves/playout.ts';
import type { Choice } from '../moves/searcher.ts';
import { withSearcher } from '../moves/searchers.ts';
import type { Deal } from './dealer.ts';

/** The mover's chance of winning, and their expected lead at the end. */
export type Outcome = [chance: number, spread: number];

export interface Rollouts {
  /** By deal, and then by move. */
  outcomes: Outcome[][];
  /** In the units of `COST`. */
  work: number;
}

/** A glance keeps nothing but the plays of each line, so the smallest tables do. */
const TABLE_BITS = 14;
/**
 * In points: with seven tiles or fewer in the bag, a player who thinks does about so much better than
 * equity. Without it, rollouts flatter every move that leaves the opponent such a turn.
 */
const LAST_TURN_WORTH = 6;

/**
 * Every move meets the same deals, so luck favours none. `plies` turns follow the move, unless the bag
 * runs out first. Once the work has passed `mostWork`, no further deal is begun.
 */
export function rollOut(
  context: EquityContext,
  position: Position,
  choices: readonly Choice[],
  deals: readonly Deal[],
  { plies, mostWork = Infinity }: { plies: number; mostWork?: number },
): Rollouts {
  const { rack, lead } = position;
  return withSearcher(context, position, (searcher) => {
    const { kernel } = searcher.setMover(position);
    const leaveWorths = choices.map(({ subset }) => kernel.leaveWorth(subset));
    const [marked, lookUpsBefore] = [kernel.mark(), kernel.workDone()];
    const outcomes: Outcome[][] = [];
    let spent = 0;
    const workSoFar = () => spent + (kernel.workDone() - lookUpsBefore) * COST.lookUp;
    kernel.beginEndgame(TABLE_BITS);

    for (const unseen of deals) {
      const outcomeOf = (choice: Choice, i: number) => {
        if (choice.move !== undefined) searcher.play(choice.move);
        const game = new Playout(searcher, position, { rack, unseen, lead });
        game.takeTurn(choice, leaveWorths[i]);
        const turns = game.playOn(plies);
        const cost = turns * COST.searchedTurn + (game.bagSize === 0 ? COST.glance : 0);
        context.budget.spend(cost);
        spent += cost;
        const outcome = judge(context, game);
        kernel.rewind(marked);
        return outcome;
      };
      outcomes.push(choices.map(outcomeOf));
      if (workSoFar() > mostWork) break;
    }
    return { outcomes, work: workSoFar() };
  });
}

function judge({ model }: EquityContext, game: Playout): Outcome {
  if (game.isOver) return [resultOf(game.lead), game.lead];
  const { bagSize } = game;
  if (bagSize === 0) {
    const { lead, isProved } = game.guessEnding();
    const credit = LAST_TURN_WORTH * game.leadInLastTurns;
    return [
      isProved && credit === 0 ? resultOf(lead) : guessedResultOf(lead + credit),
      lead + credit,
    ];
  }
  // The model speaks for the side that has just moved.
  const sign = game.seat === 1 ? 1 : -1;
  const lead = sign * game.leadWithLeaves + (model.timing[bagSize] ?? 0) / POINT;
  const chance = winChance(model, lead, bagSize);
  return [sign > 0 ? chance : 1 - chance, sign * (lead + model.tempo / POINT)];
}
