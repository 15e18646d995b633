import { figure, task } from 'tilewright-gate';
import { seededRandom } from '../../src/engines/common/random.ts';
import { advise } from '../../src/engines/yahtzee/advice.ts';
import { UPPER_BOXES } from '../../src/engines/yahtzee/boxes.ts';
import { FACES, roll } from '../../src/engines/yahtzee/dice.ts';
import { categoriesOf, RULE_NAMES } from '../../src/engines/yahtzee/rules.ts';
import { solveCurves } from '../../src/engines/yahtzee/solve-curves.ts';
import { stateOf } from '../../src/engines/yahtzee/state.ts';
import {
  Strategy,
  solveBoxes,
  solveYahtzee,
  viewStrategy,
} from '../../src/engines/yahtzee/strategy.ts';
import { Turn } from '../../src/engines/yahtzee/turn.ts';
import { isPackaged, strategyFile } from '../../src/library/catalog.ts';
import { PlainSolver, reachableStates } from '../../test/reference/yahtzee.ts';
import { playOnAdvice } from '../strength/yahtzee.ts';
import { readData } from './support/data.ts';

type Ranked = { choices: (({ keep: number[] } | { category: string }) & { expected: number })[] };

/** The values of the states that share some open boxes. They are read once the clock has stopped. */
type Solved = { open: number; read: () => number[] };

/** Values such as 219.40625 are common, and must not lie on the edge between two roundings. */
const rounded = (value: number) => Math.floor(1e4 * value + Math.SQRT1_2);

const official = () => viewStrategy(readData(strategyFile('official')));
const plainSolver = () => PlainSolver.from(official());

/** A little more than the last bit of the greatest stored mean. */
const LAST_BIT = 4e-5;

/**
 * A mean's last bit depends on the order of its sums, and could tip a rounding. So a value that is
 * no further than that from the stored table's counts as the table's.
 */
function asStored({ open, read }: Solved): number[] {
  const strategy = official();
  const values = read();
  return reachableStates('official', open).map(({ upper, earnsBonus }, i) => {
    const stored = strategy.valueAt(stateOf(open, upper, earnsBonus));
    return Math.abs(values[i] - stored) < LAST_BIT ? rounded(stored / 10) : values[i];
  });
}

export default [
  task({
    name: 'yahtzee/advice',
    description: 'advise: every choice ranked, in each position of ten games',
    inputs() {
      const [strategy, random] = [official(), seededRandom(1)];
      return Array.from({ length: 10 }, () => playOnAdvice(strategy, random).situations).flat();
    },
    ours() {
      const strategy = official();
      return (situation): Ranked => advise(strategy, situation);
    },
    canonical: ({ choices }) =>
      choices
        .map((each) => `${'keep' in each ? each.keep : each.category} ${rounded(each.expected)}`)
        .sort(),
    baselines: {
      'plain-solver': {
        load() {
          const solver = plainSolver();
          return (situation) => solver.advise(situation);
        },
        target: 3,
      },
    },
  }),
  task({
    name: 'yahtzee/build',
    description: 'Solving one of the 8,191 sets of open boxes, sampled across the whole table',
    // Each set of upper boxes once, as they decide the number of states, with any lower boxes.
    inputs() {
      const random = seededRandom(1);
      return Array.from({ length: 64 }, (_, upper) => ((1 + random(127)) << 6) | upper);
    },
    ours() {
      const { rules, variant, table } = official();
      const [turn, solved] = [new Turn(variant), new Float32Array(table.length)];
      return (open): Solved => {
        solveBoxes(turn, open, table, solved);
        const read = () =>
          reachableStates(rules, open).map(
            ({ upper, earnsBonus }) =>
              solved[variant.layout.indexOf(stateOf(open, upper, earnsBonus))],
          );
        return { open, read };
      };
    },
    canonical: asStored,
    baselines: {
      'plain-solver': {
        load() {
          const solver = plainSolver();
          return (open): Solved => {
            const values = reachableStates('official', open).map((state) => solver.solve(state));
            return { open, read: () => values };
          };
        },
        target: 4,
      },
    },
  }),
  task({
    name: 'yahtzee/table',
    description: 'solveYahtzee: the whole table of the official rules',
    inputs: () => ['official' as const],
    ours: () => (rules) => solveYahtzee(rules).expected,
    canonical: rounded,
  }),
  task({
    name: 'yahtzee/to-win',
    description: 'advise against a rival: positions with only upper boxes open',
    // The whole table takes too long to solve for every sample, and these states are its first.
    inputs() {
      const random = seededRandom(1);
      const lower = Object.fromEntries(
        categoriesOf('official')
          .slice(FACES)
          .map((box) => [box, box === 'chance' ? 20 : 0]),
      );
      return Array.from({ length: 40 }, (_, i) => {
        const card = { ...lower, ...(i % 2 && { sixes: 6 * random(5) }) };
        return { card, dice: roll([], random), rollsLeft: i % 3, opponents: [{ card: lower }] };
      });
    },
    ours() {
      const { rules, variant, table } = official();
      const strategy = new Strategy(rules, table, solveCurves(variant, table, UPPER_BOXES));
      return (situation) => advise(strategy, situation).chance;
    },
  }),
  figure({
    name: 'yahtzee/table-bytes',
    description: 'The largest strategy table that the package has',
    unit: 'bytes',
    measure: () =>
      Math.max(
        ...RULE_NAMES.filter((rules) => isPackaged(rules)).map(
          (rules) => readData(strategyFile(rules)).length,
        ),
      ),
    budget: 2_200_000,
  }),
];
