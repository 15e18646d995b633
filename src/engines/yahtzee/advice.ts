import { lowestBit } from '../common/bits.ts';
import { assertInteger, InputError } from '../common/errors.ts';
import { CATEGORIES, type Category, YAHTZEE_BONUS, YAHTZEE_POINTS } from './boxes.ts';
import { openBoxes, parseSheet, type Sheet, totalsOf } from './card.ts';
import { assertRoll, type Dice, faceOfFiveAlike } from './dice.ts';
import { REROLLS } from './game.ts';
import { KEEPS, keepOf, keepsFrom, pointsWritten } from './keeps.ts';
import { valueKeeps } from './one-turn.ts';
import { isFurtherYahtzee, legalBoxes, parseRules, type Rules } from './rules.ts';
import { stateIndex } from './states.ts';
import type { Strategy } from './strategy.ts';
import { futureAfter } from './turn.ts';

export interface AdviceRequest extends Partial<Sheet> {
  /** Without `dice` and `rollsLeft`, the position is the start of a turn. */
  dice?: Dice;
  rollsLeft?: number;
  /** If given, it must be the strategy's own. */
  rules?: Rules;
}

export type Choice = ({ keep: number[] } | { category: Category; points: number }) & {
  expected: number;
  /** The expected points given up against the best choice. */
  loss: number;
};

export interface Advice {
  /** The expected final total under best play, the card's points included. */
  expected: number;
  /** Every legal box and keep, best first. */
  choices: Choice[];
}

/** Ranks every choice in a position by its exact expected final total. */
export function advise({ rules, table }: Strategy, request: AdviceRequest = {}): Advice {
  if (request.rules !== undefined && parseRules(request.rules) !== rules) {
    throw new InputError('rules', `this strategy is for the ${rules} rules`);
  }
  const sheet = parseSheet(request, rules);
  const { upper, grand } = totalsOf(sheet);
  const open = openBoxes(sheet.card);
  const fifty = rules !== 'plain' && sheet.card.yahtzee === YAHTZEE_POINTS;
  const { dice, rollsLeft } = request;
  if (dice === undefined && rollsLeft === undefined) {
    return { expected: grand + table[stateIndex(open, upper, fifty)], choices: [] };
  }
  if (dice === undefined) throw new InputError('dice', 'missing; rollsLeft needs dice');
  if (rollsLeft === undefined) throw new InputError('rollsLeft', 'missing; dice need rollsLeft');
  assertRoll(dice);
  assertInteger('rollsLeft', rollsLeft, 0, REROLLS);
  if (open === 0) throw new InputError('card', 'every box is filled, so the game is over');

  const state = { open, upper, fifty };
  const roll = keepOf(dice);
  const face = faceOfFiveAlike(dice);
  const written = pointsWritten(rules, open, roll);
  const banked = grand + (fifty && isFurtherYahtzee(rules, open, face) ? YAHTZEE_BONUS : 0);
  const choices: Choice[] = [];
  for (let rest = legalBoxes(rules, open, face); rest !== 0; rest &= rest - 1) {
    const box = lowestBit(rest);
    const points = written[box];
    const expected = banked + points + futureAfter(table, rules, state, box, points);
    rank(choices, { category: CATEGORIES[box], points, expected, loss: 0 });
  }
  if (rollsLeft > 0) {
    const values = valueKeeps(table, rules, state, rollsLeft);
    for (const keep of keepsFrom(roll)) {
      rank(choices, { keep: KEEPS[keep].slice(), expected: grand + values[keep], loss: 0 });
    }
  }

  const [{ expected }] = choices;
  for (const choice of choices) choice.loss = expected - choice.expected;
  return { expected, choices };
}

/** Inserts a choice after all that are as good. For so few, that is much quicker than `sort`. */
function rank(choices: Choice[], choice: Choice): void {
  let place = choices.push(choice) - 1;
  for (; place > 0 && choices[place - 1].expected < choice.expected; place--) {
    choices[place] = choices[place - 1];
  }
  choices[place] = choice;
}
