/** How the moves of a simulation compare, by their rollouts and by what equity said of them beforehand. */

import type { EquityContext } from '../analysis/question.ts';
import { POINT } from '../constants.ts';
import { winChance } from '../equity/model.ts';
import type { Position } from '../game/position.ts';
import type { Choice } from '../moves/searcher.ts';
import { phaseOf } from './phases.ts';
import { Tally } from './tally.ts';

/** A point of spread is worth this much chance. It decides only where the chances hardly differ. */
export const SPREAD_WORTH = 0.0002;
/** In points: how far two moves' outcomes usually differ on one deal. */
const NOISE = 25;
/** In points: past this, a worse equity says little more. Some such moves win. */
const WORST_GAP = 25;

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
  readonly #equityRollouts: number;
  /** What a point does for the chance of winning, by the fitted curve. */
  readonly #slope: number;

  constructor({ model }: EquityContext, { lead, bagSize }: Position, choices: readonly Choice[]) {
    const best = Math.max(...choices.map(({ equity }) => equity)) / POINT;
    const chanceAt = (points: number) => winChance(model, lead + best + points, bagSize);
    this.tallies = choices.map(() => new Tally());
    this.#gaps = choices.map(({ equity }) => Math.max(-WORST_GAP, equity / POINT - best));
    this.#equityRollouts = phaseOf(bagSize).equityRollouts;
    this.#slope = (chanceAt(0) - chanceAt(-WORST_GAP)) / WORST_GAP;
  }

  of(move: number): Standing {
    const tally = this.tallies[move];
    const trust = this.#trustIn(tally);
    const blend = (sums: Float64Array, slope: number) =>
      (1 - trust) * tally.meanOf((batch) => sums[batch]).mean + trust * slope * this.#gaps[move];
    const [chance, spread] = [blend(tally.chances, this.#slope), blend(tally.spreads, 1)];
    return { chance, spread, worth: chance + SPREAD_WORTH * spread };
  }

  /**
   * The standard error of the gap in worth between two moves that have met the same deals. It comes from
   * their difference on each deal, in which most of the luck of the deal cancels.
   */
  errorOfGap(move: number, other: number): number {
    const [a, b] = [this.tallies[move], this.tallies[other]];
    const { error } = a.meanOf(
      (batch) =>
        a.chances[batch] - b.chances[batch] + SPREAD_WORTH * (a.spreads[batch] - b.spreads[batch]),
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
