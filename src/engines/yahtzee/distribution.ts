import { lowestBit } from '../common/index.ts';
import type { Box } from './boxes.ts';
import { FIRST_ROLL, KEEP_COUNT } from './constants.ts';
import { FACES } from './dice.ts';
import { keepsFrom, WITH_DIE } from './keeps.ts';
import { OneTurn } from './one-turn.ts';
import { openIn, type State, stateOf } from './state.ts';
import type { Strategy } from './strategy.ts';
import { laneTotals } from './table-layout.ts';

export interface Distribution {
  /** By final score: its probability. */
  chances: number[];
  /** The probability of the upper bonus. */
  bonusRate: number;
}

/** The chance of being in one state with each score from `lowest` up. */
interface Spread {
  lowest: number;
  chances: Float64Array;
}

/**
 * The exact distribution of final scores under best play, by carrying each state's spread of
 * scores forwards through the choices that the strategy makes. It takes about half a minute.
 */
export function solveDistribution(strategy: Strategy): Distribution {
  const { variant } = strategy;
  const { layout, allBoxes } = variant;
  const spreads = new Map<number, Spread>();
  spreads.set(layout.indexOf(stateOf(allBoxes, 0, false)), {
    lowest: 0,
    chances: Float64Array.of(1),
  });
  const endingsOf = turnEndings(strategy);
  let bonusRate = 0;

  for (let open = allBoxes; open > 0; open--) {
    for (const earnsBonus of variant.bonusCases(open)) {
      for (const upper of laneTotals(open)) {
        const state = stateOf(open, upper, earnsBonus);
        const spread = spreads.get(layout.indexOf(state));
        if (!spread) continue;
        spreads.delete(layout.indexOf(state));
        const reached = spread.chances.reduce((sum, chance) => sum + chance, 0);
        for (const { box, points, extra, chance } of endingsOf(state)) {
          const next = variant.stateAfter(state, box, points);
          const upperBonus = variant.upperBonusBetween(state, next);
          if (upperBonus > 0) bonusRate += reached * chance;
          const index = layout.indexOf(next);
          spreads.set(
            index,
            merged(spreads.get(index), spread, points + extra + upperBonus, chance),
          );
        }
      }
    }
  }

  const none: Spread = { lowest: 0, chances: new Float64Array() };
  const final = [...spreads.values()].reduce((all, spread) => merged(all, spread, 0, 1), none);
  return { chances: [...final.chances], bonusRate };
}

/** `target` with `source` added, moved up by `gain` and scaled by `weight`. Reuses its memory. */
function merged(target: Spread | undefined, source: Spread, gain: number, weight: number): Spread {
  const from = source.lowest + gain;
  const to = from + source.chances.length;
  let sum = target ?? { lowest: from, chances: new Float64Array(to - from) };
  if (from < sum.lowest || to > sum.lowest + sum.chances.length) {
    const lowest = Math.min(from, sum.lowest);
    const chances = new Float64Array(Math.max(to, sum.lowest + sum.chances.length) - lowest);
    chances.set(sum.chances, sum.lowest - lowest);
    sum = { lowest, chances };
  }
  const { chances } = sum;
  const offset = from - sum.lowest;
  for (let i = 0; i < source.chances.length; i++) chances[offset + i] += weight * source.chances[i];
  return sum;
}

/** Gives, for a state, each way that its turn can end and how likely that is. */
function turnEndings({ variant, table }: Strategy) {
  const turn = new OneTurn();
  const keeps = Array.from({ length: KEEP_COUNT }, (_, keep) =>
    keep < FIRST_ROLL ? [] : keepsFrom(keep),
  );
  const chances = new Float64Array(KEEP_COUNT);

  const rollTheRest = () => {
    for (let keep = 0; keep < FIRST_ROLL; keep++) {
      for (let i = 0; i < FACES; i++) chances[WITH_DIE[keep * FACES + i]] += chances[keep] / FACES;
      chances[keep] = 0;
    }
  };
  const keepTheBest = (values: Float64Array) => {
    for (let roll = FIRST_ROLL; roll < KEEP_COUNT; roll++) {
      let best = roll;
      for (const keep of keeps[roll]) if (values[keep] > values[best]) best = keep;
      if (best === roll) continue;
      chances[best] += chances[roll];
      chances[roll] = 0;
    }
  };
  const bestBox = (state: State, roll: number) => {
    const points = variant.pointsWritten(openIn(state), roll);
    let box: Box = -1;
    let bestValue = -1;
    for (let rest = variant.legalBoxes(openIn(state), roll); rest !== 0; rest &= rest - 1) {
      const each = lowestBit(rest);
      const value = points[each] + variant.futureAfter(table, state, each, points[each]);
      if (value > bestValue) [box, bestValue] = [each, value];
    }
    const extra = variant.bonusFor(state, roll);
    return { box, points: points[box], extra, chance: chances[roll] };
  };

  return (state: State) => {
    turn.solve(variant, table, state, 1);
    const beforeLastRoll = turn.values.slice();
    turn.solve(variant, table, state, 2);
    chances.fill(0)[0] = 1;
    for (const values of [turn.values, beforeLastRoll]) {
      rollTheRest();
      keepTheBest(values);
    }
    rollTheRest();

    const endings = new Map<number, ReturnType<typeof bestBox>>();
    for (let roll = FIRST_ROLL; roll < KEEP_COUNT; roll++) {
      if (chances[roll] === 0) continue;
      const ending = bestBox(state, roll);
      const key = ((ending.points + ending.extra) << 4) | ending.box;
      ending.chance += endings.get(key)?.chance ?? 0;
      endings.set(key, ending);
    }
    return endings.values();
  };
}
