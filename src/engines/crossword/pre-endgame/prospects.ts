/** What is known of the moves of a pre-endgame, draw by draw. */

import { inDoubt } from '../equity/model.ts';
import type { Action, Position } from '../game/position.ts';
import { actionOfChoice, type Choice } from '../moves/searcher.ts';
import type { Tiles } from '../rules/rack.ts';
import type { Candidates } from '../simulation/candidates.ts';
import { SPREAD_WORTH } from '../simulation/standings.ts';
import { type Draw, ordersOf } from './draws.ts';

/** How a move turns out with the bag in one order. */
export interface Verdict {
  /** 1 for a win and a half for a tie, if it is `exact`. Else it is a chance of winning. */
  result: number;
  /** The mover's expected lead at the end. */
  spread: number;
  exact: boolean;
  /**
   * Of a pass that is answered by a pass, where the rules let the game go on. `otherwise` is how it
   * would turn out after the opponent's best other move.
   */
  passedBack?: { otherwise?: Verdict };
}

export interface Case extends Verdict {
  /** One of the draws, and its tiles in the order that they come. */
  bag: Tiles;
  order: Tiles;
  weight: number;
}

/** A move can take its tiles from a draw in 1, 2, 3, 4 or 6 ways. This keeps their weights whole. */
const PARTS = 12;

export class Prospect {
  readonly choice: Choice;
  readonly action: Action;
  /** Those that have been looked at, and how many of the draws they are from. */
  readonly cases: Case[] = [];
  draws = 0;
  /** How many times they have been searched. */
  searches = 0;
  /** Over the cases so far. */
  winChance = 0;
  spread = 0;
  /** The weight of the cases that are proved, and of those the weight that is won. A tie is half won. */
  proved = 0;
  won = 0;

  constructor(choice: Choice, action: Action) {
    this.choice = choice;
    this.action = action;
  }

  get lost(): number {
    return this.proved - this.won;
  }

  get worth(): number {
    return this.winChance + SPREAD_WORTH * this.spread;
  }

  /** The likeliest loss first. */
  get unproved(): Case[] {
    return this.cases.filter(({ exact }) => !exact).sort((a, b) => a.spread - b.spread);
  }

  /** Call it once the cases have changed. */
  sumUp(): void {
    const sumOf = (figure: (each: Case) => number) =>
      this.cases.reduce((sum, each) => sum + each.weight * figure(each), 0);
    const weight = sumOf(() => 1);
    this.proved = sumOf(({ exact }) => Number(exact));
    this.won = sumOf(({ result, exact }) => (exact ? result : 0));
    const unproved = weight - this.proved;
    const hoped =
      unproved && inDoubt(sumOf(({ result, exact }) => (exact ? 0 : result)) / unproved);
    this.winChance = this.won / weight + hoped * (unproved / weight);
    this.spread = sumOf(({ spread }) => spread) / weight;
  }
}

export const byChance = (a: Prospect, b: Prospect): number =>
  b.winChance - a.winChance || b.spread - a.spread;

/** Every move that is being weighed, and the work done so far. */
export class Field {
  readonly position: Position;
  readonly draws: Draw[];
  /** By equity. */
  readonly moves: Prospect[];
  readonly included: Prospect[];
  /** The weight of all the cases of a move. */
  readonly total: number;
  /** How many of the draws the leading moves are to meet, and how many they all have met. */
  reach = 0;
  reached = 0;
  nodes = 0;
  readonly #isEvery: boolean;

  constructor(position: Position, { choices, included, isEvery }: Candidates, draws: Draw[]) {
    this.position = position;
    this.draws = draws;
    this.moves = choices.map(
      (choice) => new Prospect(choice, actionOfChoice(position.rack, choice)),
    );
    this.included = included.map((index) => this.moves[index]);
    this.total = PARTS * draws.reduce((sum, { weight }) => sum + weight, 0);
    this.#isEvery = isEvery;
  }

  /** The moves of the survey's last whole round, or of its first so far, the best first. */
  get ranking(): Prospect[] {
    return this.moves.filter(({ draws }) => draws >= Math.max(1, this.reached)).sort(byChance);
  }

  /** The most weight that any move is proved to win. */
  get bar(): number {
    return this.moves.reduce((most, { won }) => Math.max(most, won), 0);
  }

  /** Whether the first move's result is proved, and that no other wins more often. */
  get isProved(): boolean {
    const [{ proved, won }] = this.ranking;
    const isBest = this.#isEvery && this.moves.every((move) => this.mostOf(move) <= won);
    return won === this.total || (proved === this.total && isBest);
  }

  /** The most weight that a move may yet win. */
  mostOf({ lost }: Prospect): number {
    return this.total - lost;
  }

  /** The cases that a move has still to meet, of the draws that are within reach. */
  newCasesOf({ action, draws: met }: Prospect): Omit<Case, keyof Verdict>[] {
    return this.draws.slice(met, this.reach).flatMap(({ bag, weight }, i) =>
      ordersOf(action, bag, met + i).map(({ order, share }) => ({
        bag,
        order,
        weight: Math.round(weight * PARTS * share),
      })),
    );
  }
}
