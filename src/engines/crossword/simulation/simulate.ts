import { runInline } from '../../../jobs/inline.ts';
import { type Watch, withAnswer } from '../../../jobs/job.ts';
import {
  assertInteger,
  LIMITS,
  MAX_SEED,
  secureRandom,
  type Warned,
  withWarnings,
} from '../../common/index.ts';
import type { Lexicon } from '../../lexicon/index.ts';
import { readQuestionWithClues, type StrategyOptions } from '../analysis/question.ts';
import { describeChoice, type RankedMove } from '../analysis/rank-moves.ts';
import type { GamePosition } from '../game/setup.ts';
import { candidatesOf, type IncludeOption, readIncluded } from './candidates.ts';
import { Dealer } from './dealer.ts';
import { mostWidthWithin, samplesFor, widthWithin } from './phases.ts';
import { type Estimate, simulationOf } from './simulation.ts';

export interface SimulateOptions
  extends StrategyOptions,
    IncludeOption,
    Omit<Watch<SimulatedMoves>, 'onAnswer'> {
  /** How many of the best moves to list: 10 unless given. */
  limit?: number;
  /** In all, shared among the moves: 2,000 unless given. */
  rollouts?: number;
  /** How many of the best moves by equity to start with. By default it grows with `rollouts`, and as the bag empties. */
  candidates?: number;
  /** How many turns a rollout plays after the move: 2 unless given, or with 14 tiles or fewer in the bag, until it is empty. */
  plies?: number;
  /** The same seed gives the same answer. */
  seed?: number;
  /** @internal The server's bound on rollouts that prove slow, in the units of `COST`. */
  mostWork?: number;
}

/** `spread` is the mover's expected lead at the end of the game. Each error is one standard error of the sampling. */
export type SimulatedMove = RankedMove & Estimate;

export interface SimulatedMoves extends Warned {
  /** By their chance of winning, in which a tie counts half. */
  moves: SimulatedMove[];
  /** How many moves were played out, listed or not, and how many times in all. */
  candidates: number;
  rollouts: number;
  seed: number;
}

/** Each leading move's chance of winning and its spread. The other rack is dealt by what the position tells of it. */
export const simulate = (
  lexicon: Lexicon,
  position: GamePosition,
  options: SimulateOptions = {},
): SimulatedMoves =>
  runInline(
    planSimulation(lexicon, position, { ...options, seed: options.seed ?? secureRandom(MAX_SEED) }),
    options,
  );

/** It needs a seed, so that every thread plans the same deals. */
export function planSimulation(
  lexicon: Lexicon,
  written: GamePosition,
  options: SimulateOptions & { seed: number },
) {
  const { limit = 10, rollouts = 2_000, seed, plies, mostWork = Infinity } = options;
  assertInteger('limit', limit, 1, LIMITS.simulatedMoves);
  assertInteger('rollouts', rollouts, 1, LIMITS.rollouts);
  assertInteger('seed', seed, 0, MAX_SEED);
  if (plies !== undefined) assertInteger('plies', plies, 1, LIMITS.plies);
  const { context, position, warnings } = readQuestionWithClues(lexicon, written, options);
  const affordable = widthWithin(position, mostWork, rollouts);
  const {
    candidates: width = Math.max(Math.min(limit, mostWidthWithin(position, mostWork)), affordable),
  } = options;
  assertInteger('candidates', width, 1, LIMITS.candidates);

  const candidates = candidatesOf(
    context,
    position,
    width,
    readIncluded(context, position, options),
  );
  const dealer = new Dealer(context, position, { seed, samples: samplesFor(rollouts) });
  const simulation = simulationOf(context, position, candidates, dealer, {
    rollouts,
    plies,
    mostWork,
  });
  return withAnswer(simulation, ({ estimates, ranking }): SimulatedMoves => {
    const moves = [...new Set([...ranking.slice(0, limit), ...candidates.included])].map((i) => ({
      ...describeChoice(context, position, candidates.choices[i]),
      ...estimates[i],
    }));
    const answer = {
      moves: moves.sort((a, b) => b.winChance - a.winChance || b.spread - a.spread),
      candidates: estimates.length,
      rollouts: estimates.reduce((sum, each) => sum + each.rollouts, 0),
      seed,
    };
    return withWarnings(answer, warnings);
  });
}
