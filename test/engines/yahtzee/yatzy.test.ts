import { expect, test } from 'vitest';
import { playOnAdvice, sampleGames } from '../../../bench/strength/yahtzee.ts';
import { seededRandom } from '../../../src/engines/common/random.ts';
import { totalsOf } from '../../../src/engines/yahtzee/card.ts';
import { distributionOf } from '../../../src/engines/yahtzee/percentile.ts';
import { parseCategory } from '../../../src/engines/yahtzee/rules.ts';
import { advise, loadStrategy, reviewYahtzee, scoreDice } from '../../../src/library/index.ts';
import { directRecursion } from '../../reference/yahtzee-recursion.ts';

const yatzy = await loadStrategy('yatzy');

test.each([
  ['33446', { onePair: 8, twoPairs: 14, threeOfAKind: 0, fullHouse: 0, chance: 20 }],
  ['22255', { onePair: 10, twoPairs: 14, threeOfAKind: 6, fullHouse: 16 }],
  ['16666', { onePair: 12, twoPairs: 0, threeOfAKind: 18, fourOfAKind: 24 }],
  ['44444', { twoPairs: 0, fullHouse: 0, fourOfAKind: 16, yahtzee: 50 }],
  ['12345', { smallStraight: 15, largeStraight: 0, onePair: 0 }],
  ['23456', { smallStraight: 0, largeStraight: 20 }],
  ['12346', { smallStraight: 0, largeStraight: 0 }],
])('%s scores %j', (dice, options) => {
  expect(scoreDice({ rules: 'yatzy', dice: [...dice].map(Number) }).options).toMatchObject(options);
});

test('the upper bonus is 50, and a further five alike is an ordinary roll', () => {
  const card = { fours: 20, fives: 25, sixes: 18, yahtzee: 50 };
  const { totals, options } = scoreDice({ rules: 'yatzy', card, dice: [4, 4, 4, 4, 4] });
  expect([totals.bonus, totals.grand, options.largeStraight, options.ones]).toEqual([
    50, 163, 0, 0,
  ]);
  expect(() =>
    scoreDice({ rules: 'yatzy', card, yahtzeeBonuses: 1, dice: [1, 2, 3, 4, 5] }),
  ).toThrow('none under');
});

test('each card knows only its own boxes', () => {
  expect(['Yatzy', 'two pairs', '7'].map((text) => parseCategory(text, 'yatzy'))).toEqual([
    'yahtzee',
    'twoPairs',
    'onePair',
  ]);
  expect(() => parseCategory('onePair', 'official')).toThrow('is no box');
  expect(() =>
    scoreDice({ rules: 'yatzy', card: { smallStraight: 30 }, dice: [1, 2, 3, 4, 5] }),
  ).toThrow('no roll gives 30');
});

test('the table, the distribution and played games all have the published mean', () => {
  const mean = distributionOf('yatzy').chances.reduce(
    (sum, chance, score) => sum + chance * score,
    0,
  );
  for (const each of [yatzy.expected, mean])
    expect(Math.abs(each - 248.4399894)).toBeLessThan(1e-5);
  expect(Math.abs(sampleGames(yatzy, 300, 1).distance)).toBeLessThan(3);
});

test('the last turns are advised as direct recursion advises them, and a whole game is reviewed', () => {
  const { seat, situations } = playOnAdvice(yatzy, seededRandom(2));
  const { dice, rollsLeft, ...sheet } = situations.find(
    ({ card }) => Object.keys(card).length === 13,
  );
  const turn = directRecursion('yatzy')(sheet);
  for (const choice of advise(yatzy, { ...sheet, dice, rollsLeft }).choices) {
    expect(choice.expected).toBeCloseTo(
      choice.keep ? turn.ofKeep(choice.keep, rollsLeft) : turn.ofBox(dice, choice.category),
      3,
    );
  }
  expect(reviewYahtzee(yatzy, seat)).toMatchObject({
    finished: true,
    score: totalsOf(seat, 'yatzy').grand,
    decisions: [],
  });
});
