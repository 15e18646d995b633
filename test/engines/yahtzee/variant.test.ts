import { expect, test } from 'vitest';
import { BOXES } from '../../../src/engines/yahtzee/boxes.ts';
import { sumOf } from '../../../src/engines/yahtzee/dice.ts';
import { stateOf } from '../../../src/engines/yahtzee/state.ts';
import { solveUpTo } from '../../../src/engines/yahtzee/strategy.ts';
import { Variant } from '../../../src/engines/yahtzee/variant.ts';

/** The faces that at least `count` dice show, highest first. */
const facesWith = (count, dice) =>
  [6, 5, 4, 3, 2, 1].filter((face) => dice.filter((die) => die === face).length >= count);

const alike = (count) => ({ points: (dice) => count * (facesWith(count, dice)[0] ?? 0) });
const exactly = (faces) => ({ points: (dice) => (dice.join('') === faces ? sumOf(dice) : 0) });
const { ones, twos, threes, fours, fives, sixes, chance, yahtzee } = BOXES;

const YATZY = {
  upperBonus: 50,
  boxes: {
    ...{ ones, twos, threes, fours, fives, sixes },
    onePair: alike(2),
    twoPairs: {
      points: (dice) => (facesWith(2, dice).length === 2 ? 2 * sumOf(facesWith(2, dice)) : 0),
    },
    threeOfAKind: alike(3),
    fourOfAKind: alike(4),
    smallStraight: exactly('12345'),
    largeStraight: exactly('23456'),
    fullHouse: { points: (dice) => (BOXES.fullHouse.points(dice) > 0 ? sumOf(dice) : 0) },
    chance,
    yahtzee,
  },
};

test('a record of other rules, with 15 boxes, solves to the published mean of Yatzy', () => {
  const variant = new Variant(YATZY);
  const start = variant.layout.indexOf(stateOf(variant.allBoxes, 0, false));
  expect(solveUpTo(variant)[start]).toBeCloseTo(248.4399894, 3);
}, 180_000);
