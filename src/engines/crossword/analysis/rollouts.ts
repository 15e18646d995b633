/**
 * A rollout deals the unseen tiles, and makes a move, the best reply and the mover's next move. The
 * model judges the rest. Once the bag is empty, it plays to the end.
 */

import { COST, randomForMove, shuffled } from '../../common/index.ts';
import { POINT } from '../constants.ts';
import { resultOf, winChance } from '../equity/model.ts';
import type { Position } from '../game/position.ts';
import { Playout } from '../moves/playout.ts';
import type { Choice } from '../moves/searcher.ts';
import { withSearcher } from '../moves/searchers.ts';
import type { EquityContext } from './question.ts';

/** Some deals for some of the moves. Its result depends on nothing else, so any thread may run it. */
export interface Round {
  /** The simulation's seed, and the round's place in it, from 0. Together they fix the deals. */
  seed: number;
  number: number;
  deals: number;
  /** Indexes of the simulation's choices. */
  moves: number[];
}

/** Of one move's rollouts: the sums of its chance and its spread, and of their squares. */
export type Sums = [chance: number, chanceSquared: number, spread: number, spreadSquared: number];

/** The reply and the mover's next move. */
const LATER_TURNS = 2;

/** Every move meets the same deals, so luck favours none. */
export function runRound(
  context: EquityContext,
  position: Position,
  choices: readonly Choice[],
  { seed, number, deals, moves }: Round,
): Sums[] {
  const random = randomForMove(seed, number);
  const { rack, unseen, lead } = position;
  const starts = Array.from({ length: deals }, () => ({
    rack,
    lead,
    unseen: Uint8Array.from(shuffled(unseen, random)),
  }));
  return withSearcher(context, position, (searcher) => {
    const { kernel } = searcher;
    const before = kernel.mark();
    return moves.map((index) => {
      // No deal changes the move's leave or its tiles on the board, so those are worked out once.
      const choice = choices[index];
      const leaveWorth = searcher.setMover(position).kernel.leaveWorth(choice.subset);
      if (choice.move !== undefined) searcher.play(choice.move);
      const after = kernel.mark();
      const sums: Sums = [0, 0, 0, 0];
      for (const start of starts) {
        const playout = new Playout(searcher, position, start);
        playout.takeTurn(choice, leaveWorth);
        const [chance, spread] = rollOut(context, playout);
        kernel.rewind(after);
        sums[0] += chance;
        sums[1] += chance ** 2;
        sums[2] += spread;
        sums[3] += spread ** 2;
      }
      kernel.rewind(before);
      return sums;
    });
  });
}

function rollOut(
  { model, budget }: EquityContext,
  game: Playout,
): [chance: number, spread: number] {
  budget.spend(game.playOn(LATER_TURNS) * COST.searchedTurn);
  if (game.isOver) return [resultOf(game.lead), game.lead];
  const { leadWithLeaves, bagSize } = game;
  const lead = leadWithLeaves + (model.timing[bagSize] ?? 0) / POINT;
  return [winChance(model, lead, bagSize), lead + model.tempo / POINT];
}
