/**
 * Shares rollouts among the candidates in stages. After each, it drops the moves that clearly trail,
 * and as many more as it must for the last rollouts to go to the best two.
 */

import type { Job } from '../../../jobs/job.ts';
import type { EquityContext } from '../analysis/question.ts';
import { inDoubt, LEAST_DOUBT } from '../equity/model.ts';
import type { Position } from '../game/position.ts';
import type { Candidates } from './candidates.ts';
import type { Dealer } from './dealer.ts';
import { phaseOf } from './phases.ts';
import { type Rollouts, rollOut } from './rollouts.ts';
import { type Standing, Standings } from './standings.ts';

export interface Estimate {
  winChance: number;
  winChanceError: number;
  spread: number;
  spreadError: number;
  rollouts: number;
}

export interface Estimates {
  /** For each of the choices. */
  estimates: Estimate[];
  /** Their indexes: those that lasted longest first, and of those, the best. */
  ranking: number[];
  /** For a move that was never dropped: the standard error of its gap to the first. */
  errorOfGap(move: number): number;
}

/** Some deals for some of the moves. Its result depends on nothing else, so any thread may run it. */
export interface Round {
  firstDeal: number;
  deals: number;
  /** Indexes of the simulation's choices. */
  moves: number[];
  mostWork: number;
}

export interface Effort {
  /** Each choice gets at least two. */
  rollouts: number;
  plies?: number;
  /** In the units of `COST`. It stops at this, even with rollouts left. */
  mostWork?: number;
  /** Whether to stop once the best move is known well enough. */
  stopsEarly?: boolean;
}

const FIRST_DEALS = 6;
const ROLLOUTS_A_ROUND = 128;
const MOST_ROUNDS_A_STAGE = 64;
/** A move is dropped when it trails by this many standard errors. */
const CLEAR_GAP = 2.5;
/** So small a gain is not worth a player's time. */
const NEGLIGIBLE = 0.0005;
/** The field narrows by the same factor in each equal part of this share of the effort. */
const NARROWING = 0.8;

export function simulationOf(
  context: EquityContext,
  position: Position,
  { choices, included }: Candidates,
  dealer: Dealer,
  effort: Effort,
): Job<Round, Rollouts, Estimates> {
  const { plies = phaseOf(position.bagSize).plies, mostWork = Infinity, stopsEarly } = effort;
  const rollouts = Math.max(effort.rollouts, 2 * choices.length);
  const standings = new Standings(context, position, choices);
  const { tallies } = standings;
  /** After each stage: how the moves that were in it stood, the best first. */
  const tables: Map<number, Standing>[] = [];
  let contenders = [...choices.keys()];
  let [dealt, spent, work] = [0, 0, 0];

  function table() {
    const rows = contenders.map((move) => [move, standings.of(move)] as const);
    return new Map(rows.sort(([, a], [, b]) => b.worth - a.worth));
  }

  function narrow() {
    const rows = table();
    const [[leader, { worth: best }]] = rows;
    const progress = Math.max(spent / rollouts, work / mostWork) / NARROWING;
    const room = Math.max(
      2,
      choices.length >> Math.floor(progress * Math.log2(choices.length / 2)),
    );
    const hopeOf = (move: number) =>
      (rows.get(move)?.worth ?? 0) - best + CLEAR_GAP * standings.errorOfGap(move, leader);
    const rivals = [...rows.keys()].slice(1);
    const hopeful = rivals.filter((move) => hopeOf(move) > (stopsEarly ? NEGLIGIBLE : 0));
    const kept = hopeful.length > 0 || stopsEarly ? hopeful.slice(0, room - 1) : rivals.slice(0, 1);
    const survivors = [...new Set([leader, ...kept, ...included])];
    if (survivors.length < contenders.length) tables.push(rows);
    contenders = survivors;
  }

  /** Each stage is a third as long as all those before it. */
  function dealsInStage(dealsARound: number): number {
    const affordable = Math.floor((rollouts - spent) / contenders.length);
    if (dealt === 0) return Math.min(affordable, FIRST_DEALS);
    if (dealt >= 2 && (work >= mostWork || (stopsEarly && contenders.length === 1))) return 0;
    return Math.min(affordable, Math.ceil(dealt / 3), dealsARound * MOST_ROUNDS_A_STAGE);
  }

  return {
    work: rollouts,
    workIn: ({ moves }, { outcomes }) => outcomes.length * moves.length,

    nextStage() {
      if (dealt >= 2) narrow();
      const dealsARound = Math.ceil(ROLLOUTS_A_ROUND / contenders.length);
      const deals = dealsInStage(dealsARound);
      const moves = contenders;
      // What work is left is known only between stages, so a stage with a bound on it is one round.
      if (mostWork < Infinity)
        return deals > 0 ? [{ firstDeal: dealt, deals, moves, mostWork: mostWork - work }] : [];
      return Array.from({ length: Math.ceil(deals / dealsARound) }, (_, i) => ({
        firstDeal: dealt + i * dealsARound,
        deals: Math.min(dealsARound, deals - i * dealsARound),
        moves,
        mostWork,
      }));
    },

    run({ firstDeal, deals, moves, mostWork }) {
      const played = moves.map((move) => choices[move]);
      return rollOut(context, position, played, dealer.deals(firstDeal, deals), {
        plies,
        mostWork,
      });
    },

    absorb({ moves }, result) {
      for (const outcomes of result.outcomes)
        for (const [i, move] of moves.entries()) tallies[move].add(outcomes[i]);
      dealt += result.outcomes.length;
      spent += result.outcomes.length * moves.length;
      work += result.work;
    },

    answer: () => estimatesOf(standings, [table(), ...tables.toReversed()]),
  };
}

/**
 * A dropped move met only the first deals, which may have been kind or unkind to all. So each move is
 * measured from the leader, in the latest table that has them both.
 */
function estimatesOf(standings: Standings, tables: Map<number, Standing>[]): Estimates {
  const [[leader]] = tables[0];
  const meansOf = (move: number) => {
    const tally = standings.tallies[move];
    return [tally.chances, tally.spreads].map((sums) => tally.meanOf((batch) => sums[batch]));
  };
  const [chance, spread] = meansOf(leader);
  const estimates = standings.tallies.map(({ count }, move) => {
    const table = tables.find((each) => each.has(move));
    const gapIn = (figure: keyof Standing) =>
      (table?.get(move)?.[figure] ?? 0) - (table?.get(leader)?.[figure] ?? 0);
    const [ownChance, ownSpread] = meansOf(move);
    return {
      winChance: inDoubt(chance.mean + gapIn('chance')),
      // If every deal went one way, one in so many might still go the other.
      winChanceError: Math.max(ownChance.error, 1 / (count + 2), LEAST_DOUBT),
      spread: spread.mean + gapIn('spread'),
      spreadError: ownSpread.error,
      rollouts: count,
    };
  });
  const ranking = [...new Set(tables.flatMap((table) => [...table.keys()]))];
  return { estimates, ranking, errorOfGap: (move) => standings.errorOfGap(move, leader) };
}
