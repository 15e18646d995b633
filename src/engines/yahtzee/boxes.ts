/** The boxes of a scorecard, as data. */
import { type Dice, FACES } from './dice.ts';

export interface BoxRule {
  name: string;
  description: string;
  points(roll: Tally): number;
  /** What a joker scores here, if that is not what its dice would. */
  asJoker?: number;
}

/** What the boxes ask of a roll, worked out once for them all. */
export interface Tally {
  /** By face: how many dice show it. */
  counts: number[];
  sum: number;
  mostAlike: number;
  longestRun: number;
}

export function tallyOf(dice: Dice): Tally {
  const tally = { counts: [0, 0, 0, 0, 0, 0, 0], sum: 0, mostAlike: 0, longestRun: 0 };
  for (let i = 0; i < dice.length; i++) {
    tally.sum += dice[i];
    tally.mostAlike = Math.max(tally.mostAlike, ++tally.counts[dice[i]]);
  }
  for (let face = 1, run = 0; face <= FACES; face++) {
    run = tally.counts[face] > 0 ? run + 1 : 0;
    tally.longestRun = Math.max(tally.longestRun, run);
  }
  return tally;
}

const upper = (name: string, face: number): BoxRule => ({
  name,
  description: `The sum of the dice that show ${face}.`,
  points: ({ counts }) => face * counts[face],
});

const ofAKind = (count: number, inWords: string): BoxRule => ({
  name: `${count} of a Kind`,
  description: `At least ${inWords} alike: the sum of all five.`,
  points: ({ mostAlike, sum }) => (mostAlike >= count ? sum : 0),
});

const fixed = (
  name: string,
  need: string,
  points: number,
  isMet: (roll: Tally) => boolean,
): BoxRule => ({
  name,
  description: `${need}: ${points}.`,
  points: (roll) => (isMet(roll) ? points : 0),
  asJoker: points,
});

const isFullHouse = ({ counts }: Tally) => counts.includes(3) && counts.includes(2);
const hasRun = (length: number) => (roll: Tally) => roll.longestRun >= length;

/** A Yahtzee card's boxes, in order. */
export const BOXES = {
  ones: upper('Ones', 1),
  twos: upper('Twos', 2),
  threes: upper('Threes', 3),
  fours: upper('Fours', 4),
  fives: upper('Fives', 5),
  sixes: upper('Sixes', 6),
  threeOfAKind: ofAKind(3, 'three'),
  fourOfAKind: ofAKind(4, 'four'),
  fullHouse: fixed('Full House', 'Three of one face and two of another', 25, isFullHouse),
  smallStraight: fixed('Small Straight', 'Four faces in sequence', 30, hasRun(4)),
  largeStraight: fixed('Large Straight', 'Five faces in sequence', 40, hasRun(5)),
  yahtzee: fixed('Yahtzee', 'Five alike', 50, ({ mostAlike }) => mostAlike === 5),
  chance: {
    name: 'Chance',
    description: 'Any dice: the sum of all five.',
    points: ({ sum }: Tally) => sum,
  },
} satisfies Record<string, BoxRule>;

/** The faces that at least so many dice show, the highest first. */
const facesWith = (count: number, { counts }: Tally) =>
  [6, 5, 4, 3, 2, 1].filter((face) => counts[face] >= count);

const matching = (name: string, count: number, description: string): BoxRule => ({
  name,
  description,
  points: (roll) => count * (facesWith(count, roll)[0] ?? 0),
});

const isRunWithout = (face: number) => (roll: Tally) =>
  roll.longestRun === 5 && roll.counts[face] === 0;

const { ones, twos, threes, fours, fives, sixes, chance } = BOXES;

/** A Yatzy card's boxes, in order. */
export const YATZY_BOXES = {
  ones,
  twos,
  threes,
  fours,
  fives,
  sixes,
  onePair: matching('One Pair', 2, 'Two alike: the sum of the highest pair.'),
  twoPairs: {
    name: 'Two Pairs',
    description: 'Pairs of two different faces: the sum of those four.',
    points(roll: Tally) {
      const [high, low] = facesWith(2, roll);
      return low ? 2 * (high + low) : 0;
    },
  },
  threeOfAKind: matching('3 of a Kind', 3, 'Three alike: the sum of those three.'),
  fourOfAKind: matching('4 of a Kind', 4, 'Four alike: the sum of those four.'),
  smallStraight: fixed('Small Straight', '1 2 3 4 5', 15, isRunWithout(6)),
  largeStraight: fixed('Large Straight', '2 3 4 5 6', 20, isRunWithout(1)),
  fullHouse: {
    name: 'Full House',
    description: 'Three of one face and two of another: the sum of all five.',
    points: (roll: Tally) => (isFullHouse(roll) ? roll.sum : 0),
  },
  chance,
  yahtzee: { ...BOXES.yahtzee, name: 'Yatzy' },
} satisfies Record<string, BoxRule>;

export type Category = keyof typeof BOXES | keyof typeof YATZY_BOXES;

/** The boxes of all rule sets together. One card's are `categoriesOf(rules)`. */
export const CATEGORIES = Object.keys({ ...BOXES, ...YATZY_BOXES }) as [Category, ...Category[]];

/** A box's place on the card, from 0. A set of boxes is a mask of these bits. */
export type Box = number;

/** Every card starts with a box for each face. */
export const UPPER_BOXES = (1 << FACES) - 1;
export const isUpper = (box: Box): boolean => box < FACES;

export { BONUS_THRESHOLD } from './constants.ts';
export const YAHTZEE_BONUS = 100;
