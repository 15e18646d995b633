/** Advice for a target or for a win: one turn is solved exactly, from the curves of the states after it. */
import { assertInteger, assertWithin, at, LIMITS, popcount } from '../common/index.ts';
import type { Box } from './boxes.ts';
import { parseScorecard, type Scorecard, standingOf } from './card.ts';
import { FIRST_ROLL, KEEP_COUNT } from './constants.ts';
import { type Curves, MOST_BOXES_WHOLE } from './curves.ts';
import type { Dice } from './dice.ts';
import { REROLLS, type YahtzeeMove } from './game.ts';
import {
  chanceOf,
  type Goal,
  goalAgainst,
  goalOfTarget,
  outlookOf,
  type Position,
} from './goal.ts';
import { keepOf } from './keeps.ts';
import { OneTurn } from './one-turn.ts';
import { refusal } from './reasons.ts';
import { openIn, type State } from './state.ts';
import { assertStrategy, type Strategy } from './strategy.ts';
import type { Variant } from './variant.ts';

export interface Aim {
  /** Play for a final total of this or more. */
  target?: number;
  /** Play to finish ahead of these cards, each as it stands between turns. */
  opponents?: readonly Partial<Scorecard>[];
}

/** Chances are rounded to one part in this many. Choices that then tie are ranked by their means. */
const PARTS = 100_000;

const rounded = (chance: number) => Math.round(PARTS * chance) / PARTS;

export const hasAim = ({ target, opponents }: { target?: unknown; opponents?: unknown }): boolean =>
  target !== undefined || opponents !== undefined;

/** The chances of the choices in one turn. */
export class Prospects {
  readonly exact: boolean;
  readonly #variant: Variant;
  readonly #curves: Curves;
  readonly #position: Position;
  readonly #goal: Goal;
  /** The goal asks for no more further points than this, so no curve is read beyond it. */
  readonly #mostNeeded: number;
  /** By state: the curves that have been read. */
  readonly #read = new Map<State, Float32Array>();
  /** By box and the points gained: the chance after it. */
  readonly #known: number[][];
  /** By roll: the chance with the best box for it. */
  #ofRolls: Float64Array | undefined;

  constructor(strategy: Strategy, position: Position, aim: Aim) {
    this.#variant = strategy.variant;
    this.#curves = curvesOf(strategy);
    this.#position = position;
    this.#known = strategy.variant.categories.map(() => []);
    const { goal, exactUpTo } = goalOf(strategy, this.#curves, aim);
    this.#goal = goal;
    this.#mostNeeded = Math.max(0, goal.lowest + goal.weights.length - 1 - position.total);
    this.exact = popcount(openIn(position.state)) <= exactUpTo;
  }

  /** Before the turn's first roll. */
  atStart(): number {
    const isOver = openIn(this.#position.state) === 0;
    return rounded(isOver ? this.#chanceFrom(this.#position) : this.#ofKeeps(REROLLS + 1)[0]);
  }

  /** The choices with their chances, the best first. Those with equal chances keep their order. */
  rank<Choice extends YahtzeeMove>(choices: readonly Choice[], dice: Dice, rollsLeft: number) {
    const ofKeeps = rollsLeft > 0 ? this.#ofKeeps(rollsLeft) : [];
    const chanceWith = (move: YahtzeeMove) =>
      'keep' in move
        ? ofKeeps[keepOf(move.keep)]
        : this.#withBestOf(1 << this.#variant.categories.indexOf(move.category), keepOf(dice));
    return choices
      .map((choice) => ({ ...choice, chance: rounded(chanceWith(choice)) }))
      .sort((a, b) => b.chance - a.chance);
  }

  #ofKeeps(rollsLeft: number): Float64Array {
    const open = openIn(this.#position.state);
    this.#ofRolls ??= new Float64Array(KEEP_COUNT).map((_, roll) =>
      roll < FIRST_ROLL ? 0 : this.#withBestOf(this.#variant.legalBoxes(open, roll), roll),
    );
    const turn = new OneTurn();
    turn.values.set(this.#ofRolls);
    turn.rollBack(rollsLeft);
    return turn.values;
  }

  /** The chance after writing a roll in the best of a mask of boxes. */
  #withBestOf(boxes: number, roll: number): number {
    const { state } = this.#position;
    const points = this.#variant.pointsWritten(openIn(state), roll);
    const bonus = this.#variant.bonusFor(state, roll);
    let best = 0;
    for (let box = 0; box < points.length; box++) {
      if ((boxes & (1 << box)) === 0) continue;
      // A bonus is more than any box's points, so the gain tells them apart.
      const known = this.#known[box];
      const gain = points[box] + bonus;
      known[gain] ??= this.#chanceAfter(box, points[box], bonus);
      if (known[gain] > best) best = known[gain];
    }
    return best;
  }

  #chanceAfter(box: Box, points: number, bonus: number): number {
    const { total, state } = this.#position;
    const next = this.#variant.stateAfter(state, box, points);
    const gain = points + bonus + this.#variant.upperBonusBetween(state, next);
    return this.#chanceFrom({ total: total + gain, state: next });
  }

  #chanceFrom({ total, state }: Position): number {
    const curve = this.#read.get(state) ?? this.#curves.read(state, this.#mostNeeded);
    this.#read.set(state, curve);
    return chanceOf(this.#goal, { total, curve });
  }
}

/** Each player's chance of finishing first, between turns. A tie counts half. */
export function winChances(
  strategy: Strategy,
  scorecards: readonly Partial<Scorecard>[],
): number[] {
  assertStrategy(strategy);
  assertInteger('players', scorecards?.length, 2, LIMITS.yahtzeePlayers);
  const curves = curvesOf(strategy);
  const outlooks = positionsOf(strategy, scorecards, 'player').map((each) =>
    outlookOf(curves, each),
  );
  return outlooks.map((own, seat) =>
    rounded(chanceOf(goalAgainst(outlooks.toSpliced(seat, 1)), own)),
  );
}

function curvesOf({ curves, rules }: Strategy): Curves {
  if (curves) return curves;
  throw refusal('strategy', 'strategy_without_targets', { rules });
}

/** The goal, and the most open boxes with which its chances are exact. */
function goalOf(
  strategy: Strategy,
  curves: Curves,
  { target, opponents }: Aim,
): { goal: Goal; exactUpTo: number } {
  if (opponents === undefined) {
    assertInteger('target', target as number, 0, LIMITS.yahtzeeTarget);
    return { goal: goalOfTarget(target as number), exactUpTo: MOST_BOXES_WHOLE + 1 };
  }
  if (target !== undefined) throw refusal('target', 'target_and_opponents');
  if (!Array.isArray(opponents) || opponents.length === 0)
    throw refusal('opponents', 'unexpected', { wanted: 'one card or more, each as { card }' });
  assertWithin('opponents', opponents.length, LIMITS.yahtzeePlayers - 1, 'opponents');
  const rivals = positionsOf(strategy, opponents, 'opponent');
  // Later turns are valued as if a tie's worth were known to be 0 or 1, so only the last turn is exact.
  const areFinished = rivals.every(({ state }) => openIn(state) === 0);
  return {
    goal: goalAgainst(rivals.map((rival) => outlookOf(curves, rival))),
    exactUpTo: areFinished ? 1 : -1,
  };
}

const positionsOf = (
  { rules, variant }: Strategy,
  scorecards: readonly Partial<Scorecard>[],
  noun: string,
): Position[] =>
  scorecards.map((scorecard, i) =>
    at(`${noun} ${i + 1}`, () => {
      // A bare card would otherwise be read as an empty one.
      if (!scorecard?.card || typeof scorecard.card !== 'object')
        throw refusal('card', 'card_missing');
      const { totals, state } = standingOf(parseScorecard(scorecard, rules), variant);
      return { total: totals.grand, state };
    }),
  );
