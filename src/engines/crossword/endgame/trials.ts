/** Tries moves of a pre-endgame against some of its draws. Any thread may do so. */

import type { Watch } from '../../../jobs/job.ts';
import { COST } from '../../common/index.ts';
import type { EquityContext } from '../analysis/question.ts';
import { guessedResultOf, resultOf } from '../equity/model.ts';
import type { Action, Position } from '../game/position.ts';
import { actionOfChoice, type Choice } from '../moves/searcher.ts';
import { withSearcher } from '../moves/searchers.ts';
import type { Tiles } from '../rules/rack.ts';
import { TO_THE_END } from '../simulation/phases.ts';
import { rollOut } from '../simulation/rollouts.ts';
import { afterDraw, dealOf, emptiesBag } from './draws.ts';
import type { Piece } from './pieces.ts';
import type { Case, Verdict } from './prospects.ts';
import { EndgameSearch, gainOfLastMove } from './search.ts';

/** A first look at some orders of the bag, for several moves. */
export interface Look {
  choices: Choice[];
  orders: Tiles[];
}

/** A search of one move's cases, in turn. */
export interface Trial {
  choice: Choice;
  cases: Case[];
  /** For each case. */
  allowance: number;
  /** Once so much more weight is proved lost, the move cannot catch the leader. */
  spare: number;
}

export interface Verdicts {
  /** For as many of the tasks as there was time for. A look's are by order, and then by move. */
  verdicts: Verdict[][];
  nodes: number;
}

/** How a position turns out for its mover, who cannot see the bag, when it has these tiles. */
export type Replier = (
  position: Position,
  bag: Tiles,
  nodes: number,
) => Verdict & { nodes: number };

/** In points: a search that proves nothing still puts its result this far beyond the doubt of a glance. */
const SEARCHED_MARGIN = 6;

export function runLooks(
  context: EquityContext,
  position: Position,
  { tasks }: Piece<Look>,
): Verdicts {
  let work = 0;
  const verdicts = tasks.map(({ choices, orders }) => {
    const deals = orders.map((order) => dealOf(position, order));
    const rollouts = rollOut(context, position, choices, deals, { plies: TO_THE_END });
    work += rollouts.work;
    return rollouts.outcomes.flat().map(([result, spread]) => ({ result, spread, exact: false }));
  });
  return { verdicts, nodes: Math.ceil(work / COST.preEndgameNode) };
}

/** A piece's moves must all empty the bag, or none of them. */
export function runTrials(
  context: EquityContext,
  position: Position,
  piece: Piece<Trial>,
  reply: Replier,
  { signal }: Pick<Watch<never>, 'signal'>,
): Verdicts {
  const actionOf = ({ choice }: Trial) => actionOfChoice(position.rack, choice);
  let nodes = 0;

  function runEach(judge: (action: Action, known: Case, allowance: number) => Verdict): Verdicts {
    const verdicts: Verdict[][] = [];
    for (const trial of piece.tasks) {
      const found: Verdict[] = [];
      let { spare } = trial;
      for (const known of trial.cases) {
        if (spare <= 0 || nodes >= piece.nodes || signal?.aborted) break;
        const verdict = judge(
          actionOf(trial),
          known,
          Math.min(trial.allowance, piece.nodes - nodes),
        );
        if (verdict.exact) spare -= known.weight * (1 - verdict.result);
        found.push(verdict);
      }
      if (found.length > 0) verdicts.push(found);
      else break;
    }
    return { verdicts, nodes };
  }

  if (!emptiesBag(position, actionOf(piece.tasks[0]))) {
    return runEach((action, { order }, allowance) => {
      const next = afterDraw(position, action, order);
      nodes++;
      if (next.isOver) return endedWith(position.lead + gainOfLastMove(next, action));
      const theirs = reply(next.seenBy(next.toMove), next.bag, allowance);
      nodes += theirs.nodes;
      return { result: 1 - theirs.result, spread: 0 - theirs.spread, exact: theirs.exact };
    });
  }
  return withSearcher(context, position, (searcher) => {
    const search = new EndgameSearch(searcher, context.budget, { signal });
    const marked = searcher.kernel.mark();
    return runEach((action, known, allowance) => {
      const next = afterDraw(position, action, known.order);
      if (next.isOver) return endedWith(position.lead + gainOfLastMove(next, action));
      if (action.move !== undefined) searcher.play(action.move);
      // Only the result is asked for, which is proved long before the margin is.
      const { gain, exact } = search.allow(allowance).solve(next, -next.lead);
      searcher.kernel.rewind(marked);
      nodes = Math.ceil(search.work / COST.preEndgameNode);
      return verdictOf(0 - (next.lead + gain), exact, known.spread);
    });
  });
}

export const endedWith = (lead: number): Verdict => ({
  result: resultOf(lead),
  spread: lead,
  exact: true,
});

/** `bound` is the least that a win is by, or the least that a loss is by. */
function verdictOf(bound: number, exact: boolean, guess: number): Verdict {
  const spread = bound > 0 ? Math.max(bound, guess) : bound < 0 ? Math.min(bound, guess) : 0;
  const result = exact
    ? resultOf(bound)
    : guessedResultOf(spread + Math.sign(bound) * SEARCHED_MARGIN);
  return { result, spread, exact };
}
