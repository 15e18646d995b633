/** How the moves of a simulation compare, by their rollouts and by what equity said of them beforehand. */

import { popcount } from '../../common/index.ts';
import type { EquityContext } from '../analysis/question.ts';
import { POINT } from '../constants.ts';
import { winChance } from '../equity/model.ts';
import type { Position } from '../game/position.ts';
import type { Choice } from '../moves/searcher.ts';
import { LATE_BAG, phaseOf } from './phases.ts';
import { Tally } from './tally.ts';

/** A point of spread is worth this much chance. It decides only where the chances hardly differ. */
export const SPREAD_WORTH = 0.0002;
/** In points: how far two moves' outcomes usually differ on one deal. */
const NOISE = 25;
/** In points: past this, a worse equity says little more. Some such moves win. */
const WORST_GAP = 25;
/**
 * Late in a game, a move that leaves tiles in the bag may set up what only a rollout's opponent would
 * fail to block. So this share of the equity that it gives up counts against it, whatever they show.
 */
const SET_UP_DOUBT = 0.3;
/** A few deals may all go alike for two moves by chance. It takes so many to half believe their differences. */
const DEALS_TO_PAIR = 20;

/** What is believed of a move, up to a constant that is the same for all moves that have met the same deals. */
export interface Standing {
  chance: number;
  spread: number;
  worth: number;
}

export class Standings {
  readonly tallies: Tally[];
  /** By move, in points: how far its equity is from the best. */
  readonly #gaps: number[];
  /** By move, in points. */
  readonly #doubts: number[];
  readonly #equityRollouts: number;
  /** What a point does for the chance of winning, by the fitted curve. */
  readonly #slope: number;

  constructor({ model }: EquityContext, { lead, bagSize }: Position, choices: readonly Choice[]) {
    const best = Math.max(...choices.map(({ equity }) => equity)) / POINT;
    const chanceAt = (points: number) => winChance(model, lead + best + points, bagSize);
    this.tallies = choices.map(() => new Tally());
    this.#gaps = choices.map(({ equity }) => Math.max(-WORST_GAP, equity / POINT - best));
    this.#doubts = choices.map(({ move, subset }, i) => {
      const leavesTiles = move === undefined || popcount(subset) < bagSize;
      return bagSize <= LATE_BAG && leavesTiles ? SET_UP_DOUBT * this.#gaps[i] : 0;
    });
    this.#equityRollouts = phaseOf(bagSize).equityRollouts;
    this.#slope = (chanceAt(0) - chanceAt(-WORST_GAP)) / WORST_GAP;
  }

  of(move: number): Standing {
    const tally = this.tallies[move];
    const trust = this.#trustIn(tally);
    const blend = (sums: Float64Array, slope: number) =>
      (1 - trust) * tally.meanOf((batch) => sums[batch]).mean + trust * slope * this.#gaps[move];
    const [chance, spread] = [blend(tally.chances, this.#slope), blend(tally.spreads, 1)];
    const doubt = (this.#slope + SPREAD_WORTH) * this.#doubts[move];
    return { chance, spread, worth: chance + SPREAD_WORTH * spread + doubt };
  }

  /**
   * The standard error of the gap in worth between two moves that have met the same deals. It comes from
   * their difference on each deal, in which most of the luck of the deal cancels.
   */
  errorOfGap(move: number, other: number): number {
    const [a, b] = [this.tallies[move], this.tallies[other]];
    const worthIn = ({ chances, spreads }: Tally, batch: number) =>
      chances[batch] + SPREAD_WORTH * spreads[batch];
    const paired = a.meanOf((batch) => worthIn(a, batch) - worthIn(b, batch)).error;
    const [own, others] = [a, b].map(
      (tally) => tally.meanOf((batch) => worthIn(tally, batch)).error,
    );
    const unsure = DEALS_TO_PAIR / (DEALS_TO_PAIR + a.count);
    const error = Math.sqrt(
      (1 - unsure) * paired * paired + unsure * (own * own + others * others),
    );
    const trust = this.#trustIn(a);
    const sampled = (1 - trust) * error;
    const assumed =
      (trust * NOISE * (this.#slope + SPREAD_WORTH)) / Math.sqrt(this.#equityRollouts);
    return Math.sqrt(sampled * sampled + assumed * assumed);
  }

  /** The share of a belief that still comes from equity. */
  #trustIn({ count }: Tally): number {
    return this.#equityRollouts / (this.#equityRollouts + count);
  }
}
