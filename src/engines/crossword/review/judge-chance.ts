/** What a turn gave up in its chance of winning, with tiles still in the bag. Only what is beyond the noise is charged. */

import { runInline } from '../../../jobs/inline.ts';
import { COST } from '../../common/index.ts';
import type { EquityContext } from '../analysis/question.ts';
import { describeChoice } from '../analysis/rank-moves.ts';
import type { Action, Position } from '../game/position.ts';
import { playedOn } from '../pre-endgame/passes.ts';
import type { Prospect } from '../pre-endgame/prospects.ts';
import { movesWithin, preEndgameSearchOf } from '../pre-endgame/search.ts';
import { without } from '../rules/rack.ts';
import { candidatesOf } from '../simulation/candidates.ts';
import { Dealer } from '../simulation/dealer.ts';
import { SAMPLES, samplesFor, widthWithin } from '../simulation/phases.ts';
import { simulationOf } from '../simulation/simulation.ts';
import { SPREAD_WORTH } from '../simulation/standings.ts';
import type { Judgement } from './judge.ts';

export type ChanceJudgement = Pick<Judgement, 'winChance' | 'winChanceLost' | 'better'>;

export interface ChanceEffort {
  rollouts: number;
  /** In the units of `COST`. */
  mostWork: number;
  seed: number;
}

/** So many standard errors of a gap are put down to noise. */
const NOISE = 2;
/** How far out the estimate of a draw that is not proved may be. */
const DOUBT = 0.25;
/** A game is all but settled when the side that trails has less chance than this. */
const SETTLED = 0.05;
/** In points: a pre-endgame's spreads are guesses, and a smaller gap between two may be nothing. */
const CLEAR_MARGIN = 15;
/** A charge is given to a tenth of a percentage point. */
const PARTS = 1000;

/** A record may be for more than two, show part of a rack, or have tiles that the set lacks. */
export const canPlayOut = ({ seats, unshown, unseen, bagSize, opponent, isOver }: Position) =>
  seats.length === 2 &&
  unshown === 0 &&
  bagSize > 0 &&
  !isOver &&
  unseen.length === bagSize + opponent.held &&
  opponent.rack.length <= opponent.held &&
  without(opponent.rack, unseen).length === 0;

export const judgeByChance = (
  context: EquityContext,
  position: Position,
  made: Action,
  effort: ChanceEffort,
): ChanceJudgement =>
  (position.bagSize === 1 ? bySolving : bySimulation)(context, position, made, effort);

const charge = (gap: number) => Math.max(0, Math.floor(gap * PARTS + 1e-9)) / PARTS;

/** In a game that is all but settled, a move is better by its spread. */
const isSettled = (best: { winChance: number }, own: { winChance: number }) =>
  Math.min(best.winChance, 1 - own.winChance) < SETTLED;

function bySimulation(
  context: EquityContext,
  position: Position,
  made: Action,
  { rollouts, mostWork, seed }: ChanceEffort,
): ChanceJudgement {
  const width = widthWithin(position, mostWork, rollouts);
  const candidates = candidatesOf(context, position, Math.max(2, width), [made]);
  // An inference should not cost more than the rollouts that it serves.
  const samples = rollouts < SAMPLES.fewest ? 0 : samplesFor(rollouts);
  const dealer = new Dealer(context, position, { seed, samples });
  const { estimates, ranking, errorOfGap } = runInline(
    simulationOf(context, position, candidates, dealer, { rollouts, mostWork, stopsEarly: true }),
  );
  const [[first], [played]] = [ranking, candidates.included];
  const [best, own] = [estimates[first], estimates[played]];
  const gap = best.winChance - own.winChance - NOISE * errorOfGap(played);
  const winsByMore = isSettled(best, own) && gap + SPREAD_WORTH * (best.spread - own.spread) > 0;
  const isBetter = charge(gap) > 0 || (winsByMore && best.winChance >= own.winChance);
  const better = {
    ...describeChoice(context, position, candidates.choices[first]),
    winChance: best.winChance,
  };
  return { winChance: own.winChance, winChanceLost: charge(gap), better: isBetter ? better : null };
}

function bySolving(
  context: EquityContext,
  position: Position,
  made: Action,
  { mostWork }: ChanceEffort,
): ChanceJudgement {
  const nodes = mostWork / COST.preEndgameNode;
  const candidates = candidatesOf(context, position, movesWithin(nodes), [made]);
  const { ranking, included, total } = runInline(
    preEndgameSearchOf(context, position, candidates, { nodes }),
  );
  const [best] = ranking;
  const own = playedOn(included[0], best);
  const doubtOn = ({ proved }: Prospect) => (DOUBT * (total - proved)) / total;
  const least = Math.max(best.won / total, best.winChance - doubtOn(best));
  const most = Math.min(1 - own.lost / total, own.winChance + doubtOn(own));
  const winChanceLost = charge(least - most);
  const better = { ...describeChoice(context, position, best.choice), winChance: best.winChance };
  const winsByMore = best.winChance >= own.winChance && best.spread - own.spread > CLEAR_MARGIN;
  const isBetter = winChanceLost > 0 || (winsByMore && isSettled(best, own));
  return { winChance: own.winChance, winChanceLost, better: isBetter ? better : null };
}
