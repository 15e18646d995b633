import { assertInteger, lowestBit, Pool } from '../common/index.ts';
import type { Category } from './boxes.ts';
import { parseScorecard, type Scorecard, standingOf } from './card.ts';
import { type Aim, hasAim, Prospects } from './chances.ts';
import { assertRoll, type Dice } from './dice.ts';
import { REROLLS } from './game.ts';
import { diceIn, keepOf, keepsFrom } from './keeps.ts';
import { OneTurn } from './one-turn.ts';
import { refusal } from './reasons.ts';
import { parseRules, type Rules } from './rules.ts';
import { openIn } from './state.ts';
import { assertStrategy, type Strategy } from './strategy.ts';

export interface AdviceRequest extends Partial<Scorecard>, Aim {
  /** Without `dice` and `rollsLeft`, the position is the start of a turn. */
  dice?: Dice;
  rollsLeft?: number;
  /** If given, it must be the strategy's own. */
  rules?: Rules;
}

export type Choice = ({ keep: number[] } | { category: Category; points: number }) & {
  expected: number;
  /** The expected points given up against the choice with the best mean. */
  loss: number;
  /** Of reaching the target, or of finishing first. */
  chance?: number;
};

export interface Advice {
  /** The expected final total under best play, the card's points included. */
  expected: number;
  /** With a `target` or `opponents`: the best chance, from 0 to 1, and whether the chances are exact. */
  chance?: number;
  exact?: boolean;
  /** Every legal box and keep, best first: by chance if there is one, and then by mean. */
  choices: Choice[];
}

const turns = new Pool(() => new OneTurn());

/** Ranks every choice in a position by its exact expected final total, or by its chance of a target or a win. */
export function advise(strategy: Strategy, request: AdviceRequest = {}): Advice {
  assertStrategy(strategy);
  const { rules, variant, table } = strategy;
  if (request.rules !== undefined && parseRules(request.rules) !== rules) {
    throw refusal('rules', 'strategy_for_other_rules', { rules });
  }
  const { totals, state } = standingOf(parseScorecard(request, rules), variant);
  const { grand } = totals;
  const open = openIn(state);
  const { dice, rollsLeft } = request;
  const prospects = hasAim(request) && new Prospects(strategy, { total: grand, state }, request);
  if (dice === undefined && rollsLeft === undefined) {
    const expected = grand + strategy.valueAt(state);
    return {
      expected,
      ...(prospects && { chance: prospects.atStart(), exact: prospects.exact }),
      choices: [],
    };
  }
  if (dice === undefined) throw refusal('dice', 'rolls_left_without_dice');
  if (rollsLeft === undefined) throw refusal('rollsLeft', 'dice_without_rolls_left');
  assertRoll(dice);
  assertInteger('rollsLeft', rollsLeft, 0, REROLLS);
  if (open === 0) throw refusal('card', 'card_full');

  const roll = keepOf(dice);
  const written = variant.pointsWritten(open, roll);
  const banked = grand + variant.bonusFor(state, roll);
  const choices: Choice[] = [];
  for (let rest = variant.legalBoxes(open, roll); rest !== 0; rest &= rest - 1) {
    const box = lowestBit(rest);
    const points = written[box];
    const expected = banked + points + variant.futureAfter(table, state, box, points);
    rank(choices, { category: variant.categories[box], points, expected, loss: 0 });
  }
  if (rollsLeft > 0) {
    const turn = turns.borrow();
    turn.solve(variant, table, state, rollsLeft);
    for (const keep of keepsFrom(roll)) {
      rank(choices, { keep: diceIn(keep).slice(), expected: grand + turn.values[keep], loss: 0 });
    }
    turns.giveBack(turn);
  }

  const [{ expected }] = choices;
  for (const choice of choices) choice.loss = expected - choice.expected;
  if (!prospects) return { expected, choices };
  const byChance = prospects.rank(choices, dice, rollsLeft);
  return { expected, chance: byChance[0].chance, exact: prospects.exact, choices: byChance };
}

/** Inserts a choice after all that are as good. For so few, that is much quicker than `sort`. */
function rank(choices: Choice[], choice: Choice): void {
  let place = choices.push(choice) - 1;
  for (; place > 0 && choices[place - 1].expected < choice.expected; place--) {
    choices[place] = choices[place - 1];
  }
  choices[place] = choice;
}
