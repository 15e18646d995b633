/** Tries moves of a pre-endgame against some of its draws. Any thread may do so. */

import type { Watch } from '../../../jobs/job.ts';
import { COST } from '../../common/index.ts';
import type { EquityContext } from '../analysis/question.ts';
import type { Answers, Piece, Task as TaskOf } from '../endgame/pieces.ts';
import { EndgameSearch, gainOfLastMove } from '../endgame/search.ts';
import { guessedResultOf, resultOf } from '../equity/model.ts';
import type { Action, Position } from '../game/position.ts';
import { actionOfChoice, type Choice } from '../moves/searcher.ts';
import { withSearcher } from '../moves/searchers.ts';
import { pointsOf, type Tiles } from '../rules/rack.ts';
import { TO_THE_END } from '../simulation/phases.ts';
import { rollOut } from '../simulation/rollouts.ts';
import { afterDraw, dealOf, emptiesBag } from './draws.ts';
import type { Case, Verdict } from './prospects.ts';

/** A first look at some orders of the bag, for several moves. Its verdicts are by order, and then by move. */
export interface Look {
  choices: Choice[];
  orders: Tiles[];
}

/** A search of one move's cases, in turn. Of a case that is proved already, it is the margin that is searched for, or what the opponent could do but pass back. */
export interface Trial {
  choice: Choice;
  cases: Case[];
  /** For each case. */
  allowance: number;
  /** Once so much more weight is proved lost, the move cannot catch the leader. */
  spare: number;
}

export type Task<Question> = TaskOf<Question, Verdict[]>;
export type Stages = Generator<Piece<Task<Look | Trial>>[], void>;

interface Setting {
  context: EquityContext;
  position: Position;
  followsPass?: boolean;
  /** How a position turns out for the one who has just moved. Its mover cannot see that the bag has these tiles. */
  reply(
    position: Position,
    bag: Tiles,
    nodes: number,
    mayPass: boolean,
  ): Verdict & { nodes: number };
}

/** In points: a search that proves nothing still puts its result this far beyond the doubt of a glance. */
const SEARCHED_MARGIN = 6;

/** A piece has one look, or else trials of moves that all empty the bag, or of which none does. */
export function runPiece(
  setting: Setting,
  { tasks, nodes }: Piece<Look | Trial>,
  { signal }: Pick<Watch<never>, 'signal'>,
): Answers<Verdict[]> {
  const { context, position } = setting;
  const [first] = tasks;
  if ('orders' in first) return look(setting, first);
  const trials = { tasks: tasks.filter((task) => 'cases' in task), nodes };
  if (!emptiesBag(position, actionOfChoice(position.rack, first.choice)))
    return tryEach(position, trials, signal, (next, _, known, allowance) => {
      const seen = next.seenBy(next.toMove);
      const { nodes, ...verdict } = setting.reply(seen, next.bag, allowance, !known.exact);
      return {
        ...(known.exact ? { ...known, passedBack: { otherwise: verdict } } : verdict),
        nodes,
      };
    });

  return withSearcher(context, position, (searcher) => {
    const search = new EndgameSearch(searcher, context.budget, { signal });
    const marked = searcher.kernel.mark();
    return tryEach(position, trials, signal, (next, { move }, known, allowance) => {
      const { work } = search;
      if (move !== undefined) searcher.play(move);
      const verdict = searchEnding(search.allow(allowance), next, known);
      searcher.kernel.rewind(marked);
      return { ...verdict, nodes: (search.work - work) / COST.preEndgameNode };
    });
  });
}

function look(
  { context, position, followsPass }: Setting,
  { choices, orders }: Look,
): Answers<Verdict[]> {
  const deals = orders.map((order) => dealOf(position, order));
  const { outcomes, work } = rollOut(context, position, choices, deals, { plies: TO_THE_END });
  const verdicts = outcomes.flatMap((byMove, i) =>
    byMove.map(([result, spread], move) =>
      followsPass && choices[move].subset === 0
        ? passedOut(position, orders[i])
        : { result, spread, exact: false },
    ),
  );
  return { answers: [verdicts], nodes: Math.ceil(work / COST.preEndgameNode) };
}

/** `judge` is given the position after a move that does not end the game. */
function tryEach(
  position: Position,
  piece: Piece<Trial>,
  signal: Watch<never>['signal'],
  judge: (
    next: Position,
    action: Action,
    known: Case,
    allowance: number,
  ) => Verdict & { nodes: number },
): Answers<Verdict[]> {
  const answers: Verdict[][] = [];
  let spent = 0;
  for (const trial of piece.tasks) {
    const action = actionOfChoice(position.rack, trial.choice);
    const verdicts: Verdict[] = [];
    let { spare } = trial;
    for (const known of trial.cases) {
      if (spare <= 0 || spent >= piece.nodes || signal?.aborted) break;
      const next = afterDraw(position, action, known.order);
      const { nodes, ...verdict } = next.isOver
        ? { ...endedWith(position.lead + gainOfLastMove(next, action)), nodes: 1 }
        : judge(next, action, known, Math.min(trial.allowance, piece.nodes - spent));
      if (verdict.exact) spare -= known.weight * (1 - verdict.result);
      spent += nodes;
      verdicts.push(verdict);
    }
    if (verdicts.length === 0) break;
    answers.push(verdicts);
  }
  return { answers, nodes: Math.ceil(spent) };
}

/** At first only the result is asked for, which is proved long before the margin is. */
function searchEnding(search: EndgameSearch, next: Position, known: Verdict): Verdict {
  const { gain, exact } = search.solve(next, known.exact ? undefined : -next.lead);
  const lead = 0 - (next.lead + gain);
  if (known.exact) return resultOf(lead) === known.result ? endedWith(lead) : known;
  // The lead that it gives is then the least that a win is by, or the least that a loss is by.
  const spread = lead === 0 ? 0 : (lead > 0 ? Math.max : Math.min)(lead, known.spread);
  const result = exact
    ? resultOf(lead)
    : guessedResultOf(spread + Math.sign(lead) * SEARCHED_MARGIN);
  return { result, spread, exact };
}

const endedWith = (lead: number): Verdict => ({
  result: resultOf(lead),
  spread: lead,
  exact: true,
});

/** A pass that answers a pass is taken to end the game; passes.ts says where that holds. */
function passedOut({ lead, rack, unseen, tileSet }: Position, bag: Tiles): Verdict {
  const theirPoints = pointsOf(unseen, tileSet) - pointsOf(bag, tileSet);
  return endedWith(lead + theirPoints - pointsOf(rack, tileSet));
}
