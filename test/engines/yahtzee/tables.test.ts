import { describe, expect, test } from 'vitest';
import { pick, seededRandom } from '../../../src/engines/common/random.ts';
import { ChanceEncoder } from '../../../src/engines/yahtzee/chance-bytes.ts';
import { FIRST_ROLL, KEEP_COUNT } from '../../../src/engines/yahtzee/constants.ts';
import { diceIn, keepOf, keepsFrom } from '../../../src/engines/yahtzee/keeps.ts';
import { stateOf } from '../../../src/engines/yahtzee/state.ts';
import { laneTotals } from '../../../src/engines/yahtzee/table-layout.ts';
import { TargetTurn } from '../../../src/engines/yahtzee/target-turn.ts';
import { loadStrategy } from '../../../src/library/index.ts';
import {
  plainByte,
  plainChance,
  plainKeeps,
  plainTurnChance,
} from '../../reference/yahtzee-tables.ts';

test('keeps are numbered as a plain list has them, and a roll has each of its parts once', () => {
  const keeps = plainKeeps();
  expect(Array.from({ length: KEEP_COUNT }, (_, keep) => diceIn(keep))).toEqual(keeps);
  expect(keeps.map((dice) => keepOf(dice.toReversed()))).toEqual([...keeps.keys()]);
  for (let roll = FIRST_ROLL; roll < KEEP_COUNT; roll++) {
    const parts = Array.from({ length: 31 }, (_, mask) =>
      keepOf(keeps[roll].filter((_, die) => mask & (1 << die))),
    );
    expect(keepsFrom(roll).toSorted()).toEqual([...new Set(parts)].sort());
  }
});

test('a chance is encoded as its arcsine says', () => {
  const random = seededRandom(1);
  const chances = Float32Array.from({ length: 5000 }, () => (random(1e6) / 1e6) ** (1 + random(4)));
  chances.set([0, 1]);
  const bytes = new Uint8Array(chances.length);
  new ChanceEncoder().encode(chances, bytes);
  expect([...bytes]).toEqual(Array.from(chances, plainByte));
});

describe.each([
  ['official', 7_371_520],
  ['yatzy', 10_960_392],
])('the %s table of chances', async (rules, storedBytes) => {
  const { variant, curves } = await loadStrategy(rules, { targets: true });

  function someStates(count, seed) {
    const random = seededRandom(seed);
    return Array.from({ length: count }, () => {
      const open = 1 + (random(variant.allBoxes) & random(variant.allBoxes));
      return stateOf(
        open,
        pick([...laneTotals(open)], random),
        pick(variant.bonusCases(open), random),
      );
    });
  }

  test('has its runs end to end, as stored tables do', () => {
    let end = curves.bytes.byteOffset;
    let gaps = 0;
    for (let open = 0; open <= variant.allBoxes; open++) {
      for (const earnsBonus of variant.bonusCases(open)) {
        const run = curves.bytesOfRun(stateOf(open, 0, earnsBonus));
        gaps += run.byteOffset !== end;
        end += run.length;
      }
    }
    expect([gaps, end - curves.bytes.byteOffset]).toEqual([0, storedBytes]);
  });

  test('reads a curve as far as is asked, with each chance the least so far', () => {
    const random = seededRandom(2);
    for (const state of someStates(100, 2)) {
      const most = random(300);
      const curve = curves.read(state, most);
      expect(curve).toEqual(curves.read(state).slice(0, most + 1));
      const plain = Array.from(curve, (_, points) => plainChance(curves, state, points));
      expect(curve.at(-1)).toBeCloseTo(Math.min(...plain), 6);
    }
  });

  test('gives the kernel the chances that a plain turn has', () => {
    const turn = new TargetTurn(curves);
    const random = seededRandom(3);
    for (const state of someStates(25, 3)) {
      const target = 1 + random(2 * Math.ceil(curves.means[variant.layout.indexOf(state)]));
      turn.begin(state);
      const [chance] = turn.solveState(state, target, 1);
      expect(Math.abs(chance - plainTurnChance(curves, state, target))).toBeLessThan(1e-5);
    }
  });
});
