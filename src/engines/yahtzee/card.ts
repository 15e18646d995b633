import { assertInteger, InputError, quote } from '../common/errors.ts';
import {
  ALL_BOXES,
  BONUS_THRESHOLD,
  BOXES,
  type Box,
  CATEGORIES,
  type Category,
  isUpper,
  pointsOf,
  UPPER_BONUS,
  YAHTZEE_BONUS,
  YAHTZEE_POINTS,
} from './boxes.ts';
import { assertRoll, type Dice, faceOfFiveAlike, sumOf } from './dice.ts';
import { FIRST_ROLL, POINTS } from './keeps.ts';
import { isFurtherYahtzee, isJoker, legalBoxes, parseRules, type Rules } from './rules.ts';

/** The filled boxes and their points. */
export type Card = Partial<Record<Category, number>>;

export interface Sheet {
  card: Card;
  /** How many 100-point bonuses have been earned. */
  yahtzeeBonuses: number;
}

export interface Totals {
  upper: number;
  bonus: number;
  lower: number;
  yahtzeeBonus: number;
  grand: number;
}

export interface RollScore {
  sum: number;
  /** The legal boxes, with what would be written in each. */
  options: Card;
  totals: Totals;
}

export const EMPTY_SHEET: Sheet = { card: {}, yahtzeeBonuses: 0 };

/** Cards come in many shapes, so walking a card's own keys is quicker than asking it for all 13. */
const BOX_NAMED = new Map<string, Box>(CATEGORIES.map((category, box) => [category, box]));

const POSSIBLE = CATEGORIES.map((_, box) => new Set(POINTS.slice(FIRST_ROLL).map((p) => p[box])));

/** What a roll would give in each legal box, and the totals of the card as it stands. */
export function scoreDice(request: Partial<Sheet> & { dice: Dice; rules?: Rules }): RollScore {
  const rules = parseRules(request.rules);
  const sheet = parseSheet(request, rules);
  assertRoll(request.dice);
  const options = optionsFor(sheet, request.dice, rules);
  return { sum: sumOf(request.dice), options, totals: totalsOf(sheet) };
}

/** Refuses a card that no game could give. */
export function parseSheet({ card = {}, yahtzeeBonuses = 0 }: Partial<Sheet>, rules: Rules): Sheet {
  let filled = 0;
  for (const name in card) {
    const box = BOX_NAMED.get(name);
    const points = card[name as Category];
    if (box === undefined) {
      throw new InputError('card', `${quote(name)} is not one of ${CATEGORIES.join(', ')}`);
    }
    if (points === undefined) continue;
    if (typeof points !== 'number') {
      throw new InputError(`card.${name}`, 'expected a number of points; leave an open box out');
    }
    if (!POSSIBLE[box].has(points)) {
      const cause = `no roll gives ${points} in ${BOXES[CATEGORIES[box]].name}`;
      throw new InputError(`card.${name}`, cause);
    }
    filled++;
  }
  if (yahtzeeBonuses !== 0 && (rules === 'plain' || card.yahtzee !== YAHTZEE_POINTS)) {
    const why = rules === 'plain' ? 'under the plain rules' : 'unless the Yahtzee box holds 50';
    throw new InputError('yahtzeeBonuses', `there can be none ${why}`);
  }
  assertInteger('yahtzeeBonuses', yahtzeeBonuses, 0, Math.max(0, filled - 1));
  return { card, yahtzeeBonuses };
}

export function openBoxes(card: Card): number {
  let open = ALL_BOXES;
  for (const name in card) {
    if (card[name as Category] !== undefined) open ^= 1 << (BOX_NAMED.get(name) as Box);
  }
  return open;
}

export function totalsOf({ card, yahtzeeBonuses }: Sheet): Totals {
  let upper = 0;
  let lower = 0;
  for (const name in card) {
    if (isUpper(BOX_NAMED.get(name) as Box)) upper += card[name as Category] ?? 0;
    else lower += card[name as Category] ?? 0;
  }
  const bonus = upper >= BONUS_THRESHOLD ? UPPER_BONUS : 0;
  const yahtzeeBonus = YAHTZEE_BONUS * yahtzeeBonuses;
  return { upper, bonus, lower, yahtzeeBonus, grand: upper + bonus + lower + yahtzeeBonus };
}

export function optionsFor({ card }: Sheet, dice: Dice, rules: Rules): Card {
  const open = openBoxes(card);
  const face = faceOfFiveAlike(dice);
  const legal = legalBoxes(rules, open, face);
  const points = pointsOf(dice, isJoker(rules, open, face));
  const options: Card = {};
  CATEGORIES.forEach((category, box) => {
    if (legal & (1 << box)) options[category] = points[box];
  });
  return options;
}

export function earnsYahtzeeBonus({ card }: Sheet, dice: Dice, rules: Rules): boolean {
  return (
    card.yahtzee === YAHTZEE_POINTS &&
    isFurtherYahtzee(rules, openBoxes(card), faceOfFiveAlike(dice))
  );
}

/** The sheet with a roll written in a box. */
export function fill(sheet: Sheet, dice: Dice, category: Category, rules: Rules): Sheet {
  const options = optionsFor(sheet, dice, rules);
  const points = options[category];
  if (points === undefined) {
    const legal = Object.keys(options).map((name) => BOXES[name as Category].name);
    const cause =
      sheet.card[category] === undefined
        ? `by the joker rule, these dice must go in ${legal.join(' or ')}`
        : `${BOXES[category].name} is already filled`;
    throw new InputError('category', cause);
  }
  return {
    card: { ...sheet.card, [category]: points },
    yahtzeeBonuses: sheet.yahtzeeBonuses + Number(earnsYahtzeeBonus(sheet, dice, rules)),
  };
}
