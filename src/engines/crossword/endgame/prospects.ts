/** What is known of one move of a pre-endgame, draw by draw. */

import type { Action } from '../game/position.ts';
import type { Choice } from '../moves/searcher.ts';
import type { Tiles } from '../rules/rack.ts';
import { SPREAD_WORTH } from '../simulation/standings.ts';

/** How a move turns out with the bag in one order. */
export interface Verdict {
  /** 1 for a win and a half for a tie, if it is `exact`. Else it is a chance of winning. */
  result: number;
  /** The mover's expected lead at the end. */
  spread: number;
  exact: boolean;
}

export interface Case extends Verdict {
  /** The index of its draw, and that draw's tiles in the order that they come. */
  draw: number;
  order: Tiles;
  weight: number;
}

export class Prospect {
  readonly choice: Choice;
  readonly action: Action;
  /** Those that have been looked at. */
  readonly cases: Case[] = [];
  /** How many of the draws those are from, and how many times they have been searched. */
  draws = 0;
  searches = 0;
  /** Over the cases so far. */
  winChance = 0;
  spread = 0;
  /** The weight of the cases that are proved won, and of those that are proved lost. A tie is half of each. */
  won = 0;
  lost = 0;

  constructor(choice: Choice, action: Action) {
    this.choice = choice;
    this.action = action;
  }

  get worth(): number {
    return this.winChance + SPREAD_WORTH * this.spread;
  }

  /** Call it once the cases have changed. */
  sumUp(): void {
    const sumOf = (figure: (each: Case) => number) =>
      this.cases.reduce((sum, each) => sum + each.weight * figure(each), 0);
    const weight = sumOf(() => 1);
    this.winChance = sumOf(({ result }) => result) / weight;
    this.spread = sumOf(({ spread }) => spread) / weight;
    this.won = sumOf(({ result, exact }) => (exact ? result : 0));
    this.lost = sumOf(({ result, exact }) => (exact ? 1 - result : 0));
  }
}
