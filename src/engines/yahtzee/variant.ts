import {
  BONUS_THRESHOLD,
  type Box,
  type BoxRule,
  type Category,
  isUpper,
  tallyOf,
  UPPER_BOXES,
} from './boxes.ts';
import { FIRST_ROLL, KEEP_COUNT } from './constants.ts';
import { ALIKE, diceIn, FIVE_ALIKE } from './keeps.ts';
import { RULES, type RuleSet, type Rules } from './rules.ts';
import { earnsBonusIn, openIn, type State, stateOf, upperIn } from './state.ts';
import { TableLayout } from './table-layout.ts';

/** By state, where `TableLayout` puts it: the points still to come under best play. */
export type ValueTable = Float32Array;

/** The rolls that give one number of points in a box. */
interface Outcome {
  points: number;
  rolls: Int32Array;
}

/**
 * A set of rules compiled into tables. Here `open` is a mask of boxes, and a `roll` is the number
 * that keeps.ts gives its dice.
 */
export class Variant {
  readonly categories: readonly Category[];
  readonly boxNamed: ReadonlyMap<string, Box>;
  readonly allBoxes: number;
  readonly yahtzee: Box;
  readonly upperBonus: number;
  readonly yahtzeeBonus: number;
  readonly layout: TableLayout;
  /** By roll and box, with no joker. */
  readonly points: readonly number[][];
  /** By box: each score but 0, with the rolls that give it. */
  readonly outcomes: readonly Outcome[][];
  /** By box: the points that some roll gives. */
  readonly possiblePoints: readonly Set<number>[];

  /** By the face of five alike, and box. */
  readonly #jokerPoints: number[][] = [];
  readonly #hasJoker: boolean;
  readonly #isJokerForced: boolean;

  constructor({ boxes, upperBonus, furtherYahtzee }: RuleSet) {
    const rules: BoxRule[] = Object.values(boxes);
    this.categories = Object.keys(boxes) as Category[];
    this.boxNamed = new Map(this.categories.map((category, box) => [category, box]));
    this.allBoxes = (1 << rules.length) - 1;
    this.yahtzee = this.categories.indexOf('yahtzee');
    this.upperBonus = upperBonus;
    this.yahtzeeBonus = furtherYahtzee?.bonus ?? 0;
    this.layout = new TableLayout(rules.length, this.yahtzee, this.yahtzeeBonus > 0);
    this.#hasJoker = furtherYahtzee !== undefined;
    this.#isJokerForced = furtherYahtzee?.isForced ?? false;

    this.points = Array.from({ length: KEEP_COUNT }, (_, roll) => {
      if (roll < FIRST_ROLL) return [];
      const tally = tallyOf(diceIn(roll));
      return rules.map((box) => box.points(tally));
    });
    this.outcomes = rules.map((_, box) => outcomesOf(this.points, box));
    this.possiblePoints = this.outcomes.map((outcomes) => {
      const canMiss =
        outcomes.reduce((sum, { rolls }) => sum + rolls.length, FIRST_ROLL) < KEEP_COUNT;
      return new Set([...outcomes.map(({ points }) => points), ...(canMiss ? [0] : [])]);
    });
    for (const roll of FIVE_ALIKE) {
      this.#jokerPoints[ALIKE[roll]] = this.points[roll].map(
        (own, box) => rules[box].asJoker ?? own,
      );
    }
  }

  isFurtherYahtzee(open: number, roll: number): boolean {
    return ALIKE[roll] !== 0 && this.#hasJoker && (open & (1 << this.yahtzee)) === 0;
  }

  legalBoxes(open: number, roll: number): number {
    if (!this.#isJokerForced || !this.isFurtherYahtzee(open, roll)) return open;
    return open & ownUpperBox(roll) || open & ~UPPER_BOXES || open;
  }

  /** By box. A further five alike is a joker once its own upper box is filled. */
  pointsWritten(open: number, roll: number): number[] {
    const isJoker = this.isFurtherYahtzee(open, roll) && (open & ownUpperBox(roll)) === 0;
    return isJoker ? this.#jokerPoints[ALIKE[roll]] : this.points[roll];
  }

  /** The bonus that a roll earns whichever box it goes in. */
  bonusFor(state: State, roll: number): number {
    return earnsBonusIn(state) && this.isFurtherYahtzee(openIn(state), roll)
      ? this.yahtzeeBonus
      : 0;
  }

  /** Whether these points in the Yahtzee box make each further five alike earn a bonus. */
  opensBonus(points: number): boolean {
    return points > 0 && this.yahtzeeBonus > 0;
  }

  /** The state after writing `points` in an open box. Every solver moves on through this. */
  stateAfter(state: State, box: Box, points: number): State {
    const upper = upperIn(state) + (isUpper(box) ? points : 0);
    const earnsBonus = earnsBonusIn(state) || (box === this.yahtzee && this.opensBonus(points));
    return stateOf(openIn(state) ^ (1 << box), upper, earnsBonus);
  }

  upperBonusBetween(state: State, next: State): number {
    return upperIn(next) === BONUS_THRESHOLD && upperIn(state) < BONUS_THRESHOLD
      ? this.upperBonus
      : 0;
  }

  /** What is still to come after writing `points` in a box: the upper bonus, and later turns. */
  futureAfter(table: ValueTable, state: State, box: Box, points: number): number {
    const next = this.stateAfter(state, box, points);
    return this.upperBonusBetween(state, next) + table[this.layout.indexOf(next)];
  }

  /** The values of a state's `earnsBonus` that can go with these open boxes. */
  bonusCases(open: number): boolean[] {
    return this.yahtzeeBonus > 0 && (open & (1 << this.yahtzee)) === 0 ? [false, true] : [false];
  }
}

const ownUpperBox = (fiveAlike: number) => 1 << (ALIKE[fiveAlike] - 1);

function outcomesOf(table: readonly number[][], box: Box): Outcome[] {
  const rollsByPoints = new Map<number, number[]>();
  for (let roll = FIRST_ROLL; roll < table.length; roll++) {
    const points = table[roll][box];
    if (points === 0) continue;
    const rolls = rollsByPoints.get(points);
    if (rolls) rolls.push(roll);
    else rollsByPoints.set(points, [roll]);
  }
  return Array.from(rollsByPoints, ([points, rolls]) => ({
    points,
    rolls: new Int32Array(rolls),
  }));
}

const compiled: Partial<Record<Rules, Variant>> = {};

/** Each is compiled on first use. */
export function variantOf(rules: Rules): Variant {
  compiled[rules] ??= new Variant(RULES[rules]);
  return compiled[rules];
}
