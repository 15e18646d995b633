/** Plain twins of the parts that Yahtzee's tables are made with. */

import { ALL_BUT_CERTAIN } from '../../src/engines/yahtzee/constants.ts';
import type { Curves } from '../../src/engines/yahtzee/curves.ts';
import { keepOf } from '../../src/engines/yahtzee/keeps.ts';
import { openIn, type State, upperIn } from '../../src/engines/yahtzee/state.ts';
import { lanesOf } from '../../src/engines/yahtzee/table-layout.ts';

const ANGLE = Math.PI / 2 / 255;
const FACES = [1, 2, 3, 4, 5, 6];

/** Every multiset of 0 to 5 dice, the smallest first. */
export function plainKeeps(): number[][] {
  const keeps: number[][] = [[]];
  for (const dice of keeps) {
    if (dice.length === 5) break;
    for (const face of FACES) if (face >= (dice.at(-1) ?? 1)) keeps.push([...dice, face]);
  }
  return keeps;
}

export const plainByte = (chance: number): number =>
  Math.round(Math.asin(Math.sqrt(chance)) / ANGLE);

/** A state's chance of so many more points, with any ripple between its samples left in. */
export function plainChance(curves: Curves, state: State, points: number): number {
  if (points <= 0) return 1;
  const sampling = curves.samplingOf(state);
  if (!sampling) return curves.read(state)[points] ?? 0;
  const { distances, firsts, weights } = sampling;
  const mean = curves.means[curves.variant.layout.indexOf(state)];
  const place = points - Math.round(mean) - distances[0];
  if (place < 0) return ALL_BUT_CERTAIN;
  if (place >= firsts.length) return 0;
  const first = lanesOf(openIn(state))[upperIn(state)] * distances.length + firsts[place];
  const cubic = curves
    .bytesOfRun(state)
    .subarray(first, first + 4)
    .reduce((sum, byte, i) => sum + weights[4 * place + i] * Math.sin(byte * ANGLE) ** 2, 0);
  return Math.min(ALL_BUT_CERTAIN, Math.max(0, cubic));
}

/** The best chance of `target` more points at the start of a turn, from the curves of the states after it. */
export function plainTurnChance(curves: Curves, state: State, target: number): number {
  const { variant } = curves;
  const open = openIn(state);
  const withPoints = (roll: number, box: number, points: number) => {
    const next = variant.stateAfter(state, box, points);
    const gain = points + variant.bonusFor(state, roll) + variant.upperBonusBetween(state, next);
    return plainChance(curves, next, target - gain);
  };
  // The solver also lets an ordinary roll write 0. Only a ripple can make that look better.
  const withBox = (roll: number, box: number) =>
    Math.max(
      withPoints(roll, box, variant.pointsWritten(open, roll)[box]),
      variant.isFurtherYahtzee(open, roll) ? 0 : withPoints(roll, box, 0),
    );
  const withBestBox = (roll: number) =>
    Math.max(
      ...variant.categories.map((_, box) =>
        variant.legalBoxes(open, roll) & (1 << box) ? withBox(roll, box) : 0,
      ),
    );

  const known = new Map<string, number>();
  /** The dice are rolled one at a time until there are five. */
  function worth(dice: number[], rollsLeft: number): number {
    const key = `${keepOf(dice)} ${rollsLeft}`;
    const chance = known.get(key) ?? solve(dice, rollsLeft);
    known.set(key, chance);
    return chance;
  }
  function solve(dice: number[], rollsLeft: number): number {
    if (dice.length < 5)
      return FACES.reduce((sum, face) => sum + worth([...dice, face], rollsLeft), 0) / FACES.length;
    if (rollsLeft === 0) return withBestBox(keepOf(dice));
    const keeps = Array.from({ length: 32 }, (_, mask) => dice.filter((_, i) => mask & (1 << i)));
    return Math.max(...keeps.map((kept) => worth(kept, rollsLeft - 1)));
  }
  return worth([], 2);
}
