import { InputError, quote } from '../common/errors.ts';
import { type Dice, FACES, sumOf } from './dice.ts';

const upper = (name: string, face: number) => ({
  name,
  description: `The sum of the dice that show ${face}.`,
});

/** The 13 boxes, in the order of the card. */
export const BOXES = {
  ones: upper('Ones', 1),
  twos: upper('Twos', 2),
  threes: upper('Threes', 3),
  fours: upper('Fours', 4),
  fives: upper('Fives', 5),
  sixes: upper('Sixes', 6),
  threeOfAKind: { name: '3 of a Kind', description: 'At least three alike: the sum of all five.' },
  fourOfAKind: { name: '4 of a Kind', description: 'At least four alike: the sum of all five.' },
  fullHouse: { name: 'Full House', description: 'Three of one face and two of another: 25.' },
  smallStraight: { name: 'Small Straight', description: 'Four faces in sequence: 30.' },
  largeStraight: { name: 'Large Straight', description: 'Five faces in sequence: 40.' },
  yahtzee: { name: 'Yahtzee', description: 'Five alike: 50.' },
  chance: { name: 'Chance', description: 'Any dice: the sum of all five.' },
};

export const TOTALS = {
  upper: { name: 'Upper Total', description: 'The sum of Ones to Sixes.' },
  bonus: { name: 'Bonus', description: '35 for an upper total of 63 or more.' },
  lower: { name: 'Lower Total', description: 'The sum of 3 of a Kind to Chance.' },
  yahtzeeBonus: {
    name: 'Yahtzee Bonus',
    description: '100 for each five alike rolled while the Yahtzee box holds 50.',
  },
  grand: { name: 'Grand Total', description: 'Both sections and both bonuses.' },
};

export type Category = keyof typeof BOXES;

export const CATEGORIES = Object.keys(BOXES) as [Category, ...Category[]];

/** A box's place on the card, from 0. A set of boxes is a mask of these bits. */
export type Box = number;

export const YAHTZEE: Box = CATEGORIES.indexOf('yahtzee');
export const ALL_BOXES = (1 << CATEGORIES.length) - 1;
export const UPPER_BOXES = (1 << FACES) - 1;
export const isUpper = (box: Box): boolean => box < FACES;

export const BONUS_THRESHOLD = 63;
export const UPPER_BONUS = 35;
export const YAHTZEE_POINTS = 50;
export const YAHTZEE_BONUS = 100;

/** What the dice write in each box. A joker meets the needs of Full House and the straights. */
export function pointsOf(dice: Dice, joker = false): number[] {
  const counts = [1, 2, 3, 4, 5, 6].map((face) => dice.filter((die) => die === face).length);
  const alike = Math.max(...counts);
  const present = counts.map((count) => (count > 0 ? 'x' : ' ')).join('');
  const sum = sumOf(dice);
  return [
    ...counts.map((count, i) => count * (i + 1)),
    alike >= 3 ? sum : 0,
    alike >= 4 ? sum : 0,
    joker || (alike === 3 && counts.includes(2)) ? 25 : 0,
    joker || present.includes('xxxx') ? 30 : 0,
    joker || present.includes('xxxxx') ? 40 : 0,
    alike === 5 ? YAHTZEE_POINTS : 0,
    sum,
  ];
}

/** Reads a box by its number, 1 to 13, or its name in any case and spacing. */
export function parseCategory(text: string, field = 'category'): Category {
  const squeezed = (name: string) => name.toLowerCase().replace(/[\s_-]/g, '');
  // Digits are not squeezed: "1 2" is not box 12, nor "-1" box 1.
  const wanted = /[a-z]/i.test(text) ? squeezed(text) : text.trim();
  const found = CATEGORIES.find((category, box) =>
    [`${box + 1}`, squeezed(category), squeezed(BOXES[category].name)].includes(wanted),
  );
  if (found) return found;
  throw new InputError(field, `${quote(text)} is no box; use 1 to 13 or ${CATEGORIES.join(', ')}`);
}
