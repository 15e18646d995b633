import { describe, expect, test } from 'vitest';
import { sampleGames } from '../../../bench/strength/yahtzee.ts';
import { seededRandom } from '../../../src/engines/common/random.ts';
import { distributionOf, shareBelow } from '../../../src/engines/yahtzee/percentile.ts';
import { stateOf } from '../../../src/engines/yahtzee/state.ts';
import {
  openStrategy,
  serializeStrategy,
  solveUpTo,
} from '../../../src/engines/yahtzee/strategy.ts';
import { variantOf } from '../../../src/engines/yahtzee/variant.ts';
import { loadStrategy } from '../../../src/library/index.ts';
import { PlainSolver, reachableStates } from '../../reference/yahtzee.ts';

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

/** The largest gap between a table and the plain solver, over every state with these boxes open. */
function worstGap(table, plain, rules, masks) {
  const gaps = masks
    .flatMap((open) => reachableStates(rules, open))
    .map(
      (state) =>
        plain.solve(state) -
        table[variantOf(rules).layout.indexOf(stateOf(state.open, state.upper, state.earnsBonus))],
    );
  return Math.max(...gaps.map(Math.abs));
}

describe.each([
  ['official', 254.5877287],
  ['free-joker', 254.5896095],
  ['plain', 245.8707745],
])('%s', (rules, published) => {
  test('has the published mean', async () => {
    expect(Math.abs((await loadStrategy(rules)).expected - published)).toBeLessThan(1e-5);
  });

  test('the last turns are solved as the plain solver solves them from nothing', () => {
    const masks = Array.from({ length: 15 }, (_, i) => i + 1);
    expect(
      worstGap(solveUpTo(variantOf(rules), 15), new PlainSolver(rules), rules, masks),
    ).toBeLessThan(1e-4);
  });

  test('states all over the table follow from those after them', async () => {
    const strategy = await loadStrategy(rules);
    const random = seededRandom(1);
    const masks = Array.from({ length: 30 }, () => 1 + random(variantOf('official').allBoxes));
    expect(worstGap(strategy.table, PlainSolver.from(strategy), rules, masks)).toBeLessThan(1e-4);
  });

  test("the distribution sums to 1 and has the table's mean", async () => {
    const { chances } = distributionOf(rules);
    const mean = sum(chances.map((chance, score) => chance * score));
    expect(sum(chances)).toBeCloseTo(1, 6);
    expect(Math.abs(mean - (await loadStrategy(rules)).expected)).toBeLessThan(1e-4);
  });

  test("games played on the advice have the table's mean", async () => {
    const { distance } = sampleGames(await loadStrategy(rules), 400, 1);
    expect(Math.abs(distance)).toBeLessThan(3);
  });
});

describe("free-joker has Tom Verhoeff's figures", () => {
  const { chances, bonusRate } = distributionOf('free-joker');

  test('536,448 reachable states', () => {
    const counts = Array.from(
      { length: variantOf('official').allBoxes + 1 },
      (_, open) => open,
    ).map((open) => reachableStates('free-joker', open).length);
    expect(sum(counts)).toBe(536_448);
  });

  test('a standard deviation of 59.61', () => {
    const moment = (power) => sum(chances.map((chance, score) => chance * score ** power));
    expect(Math.sqrt(moment(2) - moment(1) ** 2)).toBeCloseTo(59.61, 2);
  });

  test('a median of 248', () => {
    expect(shareBelow('free-joker', 248)).toBeLessThan(0.5);
    expect(shareBelow('free-joker', 249)).toBeGreaterThan(0.5);
  });

  test('the upper bonus in 68.12% of games', () => expect(100 * bonusRate).toBeCloseTo(68.12, 2));
});

test('a table is written as version 2, and one of version 1 opens', async () => {
  const strategy = await loadStrategy('plain');
  const bytes = await serializeStrategy(strategy);
  const versionAt = 4;
  expect(bytes[versionAt]).toBe(2);
  expect((await openStrategy(bytes.with(versionAt, 1))).expected).toBe(strategy.expected);
});

test('a table survives its file, and a damaged file is refused', async () => {
  const strategy = await loadStrategy('plain');
  const bytes = await serializeStrategy(strategy);
  const { rules, expected } = await openStrategy(bytes);
  expect([rules, expected]).toEqual(['plain', strategy.expected]);
  await expect(openStrategy(bytes.with(5000, bytes[5000] ^ 1))).rejects.toMatchObject({
    code: 'corrupt_data',
  });
});
