import { lowestBit } from '../common/bits.ts';
import {
  ALL_BOXES,
  BONUS_THRESHOLD,
  type Box,
  isUpper,
  UPPER_BONUS,
  UPPER_BOXES,
  YAHTZEE,
  YAHTZEE_BONUS,
} from './boxes.ts';
import { FACES } from './dice.ts';
import { ALIKE, FIRST_ROLL, KEEPS, keepsFrom, pointsWritten, WITH_DIE } from './keeps.ts';
import { isFurtherYahtzee, legalBoxes } from './rules.ts';
import { fiftiesFor, LANE_TOTALS, stateIndex } from './states.ts';
import type { Strategy } from './strategy.ts';
import { futureAfter, type State, Turn } from './turn.ts';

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
  const { rules } = strategy;
  const spreads = new Map<number, Spread>();
  spreads.set(stateIndex(ALL_BOXES, 0, false), { lowest: 0, chances: Float64Array.of(1) });
  const endingsOf = turnEndings(strategy);
  let bonusRate = 0;

  for (let open = ALL_BOXES; open > 0; open--) {
    for (const fifty of fiftiesFor(rules, open)) {
      for (const upper of LANE_TOTALS[open & UPPER_BOXES]) {
        const spread = spreads.get(stateIndex(open, upper, fifty));
        if (!spread) continue;
        spreads.delete(stateIndex(open, upper, fifty));
        const reached = spread.chances.reduce((sum, chance) => sum + chance, 0);
        for (const { box, points, extra, chance } of endingsOf({ open, upper, fifty })) {
          const nextUpper = upper + (isUpper(box) ? points : 0);
          const nextFifty = fifty || (box === YAHTZEE && points > 0 && rules !== 'plain');
          const crosses = upper < BONUS_THRESHOLD && nextUpper >= BONUS_THRESHOLD;
          if (crosses) bonusRate += reached * chance;
          const next = stateIndex(open ^ (1 << box), nextUpper, nextFifty);
          const gain = points + extra + (crosses ? UPPER_BONUS : 0);
          spreads.set(next, merged(spreads.get(next), spread, gain, chance));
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
function turnEndings({ rules, table }: Strategy) {
  const turn = new Turn();
  const keeps = KEEPS.map((_, keep) => (keep < FIRST_ROLL ? [] : keepsFrom(keep)));
  const chances = new Float64Array(KEEPS.length);

  const rollTheRest = () => {
    for (let keep = 0; keep < FIRST_ROLL; keep++) {
      for (let i = 0; i < FACES; i++) chances[WITH_DIE[keep * FACES + i]] += chances[keep] / FACES;
      chances[keep] = 0;
    }
  };
  const keepTheBest = (values: Float64Array) => {
    for (let roll = FIRST_ROLL; roll < KEEPS.length; roll++) {
      let best = roll;
      for (const keep of keeps[roll]) if (values[keep] > values[best]) best = keep;
      if (best === roll) continue;
      chances[best] += chances[roll];
      chances[roll] = 0;
    }
  };
  const bestBox = (state: State, roll: number) => {
    const face = ALIKE[roll];
    const points = pointsWritten(rules, state.open, roll);
    let box: Box = -1;
    let bestValue = -1;
    for (let rest = legalBoxes(rules, state.open, face); rest !== 0; rest &= rest - 1) {
      const each = lowestBit(rest);
      const value = points[each] + futureAfter(table, rules, state, each, points[each]);
      if (value > bestValue) [box, bestValue] = [each, value];
    }
    const extra = state.fifty && isFurtherYahtzee(rules, state.open, face) ? YAHTZEE_BONUS : 0;
    return { box, points: points[box], extra, chance: chances[roll] };
  };

  return (state: State) => {
    turn.finish(table, rules, state.open, state.fifty, [state.upper]);
    turn.average();
    const beforeLastRoll = turn.values.slice(0, KEEPS.length);
    turn.choose();
    turn.average();
    chances.fill(0)[0] = 1;
    for (const values of [turn.values, beforeLastRoll]) {
      rollTheRest();
      keepTheBest(values);
    }
    rollTheRest();

    const endings = new Map<number, ReturnType<typeof bestBox>>();
    for (let roll = FIRST_ROLL; roll < KEEPS.length; roll++) {
      if (chances[roll] === 0) continue;
      const ending = bestBox(state, roll);
      const key = ((ending.points + ending.extra) << 4) | ending.box;
      ending.chance += endings.get(key)?.chance ?? 0;
      endings.set(key, ending);
    }
    return endings.values();
  };
}
