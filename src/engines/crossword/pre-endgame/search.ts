/** Weighs the moves of a pre-endgame against what may be in the bag: first by a survey, and then by proof. */

import { runInline } from '../../../jobs/inline.ts';
import { LIMITS } from '../../common/index.ts';
import type { EquityContext } from '../analysis/question.ts';
import { jobOfTasks } from '../endgame/pieces.ts';
import { PASS, type Position } from '../game/position.ts';
import type { Tiles } from '../rules/rack.ts';
import { type Candidates, candidatesOf } from '../simulation/candidates.ts';
import { type Draw, drawsOf, hasBag } from './draws.ts';
import { breakTies, prove, settlePass } from './proof.ts';
import { type Case, Field, type Prospect, type Verdict } from './prospects.ts';
import { GLANCE_NODES, survey } from './survey.ts';
import { runPiece, type Stages } from './trials.ts';

export interface PreEndgameGoal {
  nodes: number;
  /** How likely each is. By default any tile is as likely as another to be in the bag. */
  draws?: Draw[];
  /** Whether to find the moves that win as often as the best, and put them in order of their margins. */
  breaksTies?: boolean;
  /** Whether the mover is answering a pass. */
  followsPass?: boolean;
}

/** The shares of the budget that the survey may take, and each of the two steps that break ties. */
const SURVEY_SHARE = 1 / 2;
const TIES_SHARE = 1 / 32;
/** A draw counts so many times as much as the tie that it breaks. */
const TIE_BREAK = 1000;

/** How many moves a search of so many positions can hope to look at. */
export function movesWithin(nodes: number): number | 'all' {
  const count = Math.ceil(nodes / (2 * GLANCE_NODES));
  return count > LIMITS.candidates ? 'all' : Math.max(2, count);
}

export function preEndgameSearchOf(
  context: EquityContext,
  position: Position,
  candidates: Candidates,
  { nodes, draws = drawsOf(position), breaksTies, followsPass }: PreEndgameGoal,
) {
  const field = new Field(position, candidates, draws);

  function* stages(): Stages {
    yield* survey(field, SURVEY_SHARE * nodes);
    yield* prove(field, nodes, false);
    if (breaksTies) {
      yield* prove(field, Math.min(nodes, field.nodes + TIES_SHARE * nodes), true);
      yield* breakTies(field, Math.min(nodes - field.nodes, TIES_SHARE * nodes, 2 ** 30));
    }
    yield* settlePass(field, nodes);
  }

  const reply = bestReply.bind(undefined, context);
  return jobOfTasks({
    work: nodes,
    stages: stages(),
    run: (piece, watch) => runPiece({ context, position, followsPass, reply }, piece, watch),
    onSearched(count) {
      field.nodes += count;
    },
    answer: () => field,
  });
}

/**
 * How a position turns out for the one who has just moved. Its mover cannot see that the bag has these tiles,
 * and makes the move that wins most often, and of several such, the one that does best with this bag.
 */
function bestReply(
  context: EquityContext,
  position: Position,
  real: Tiles,
  nodes: number,
  mayPass: boolean,
): Verdict & { nodes: number } {
  const isReal = hasBag(real);
  const draws = drawsOf(position).map((draw) => ({
    ...draw,
    weight: TIE_BREAK * draw.weight + Number(isReal(draw)),
  }));
  const followsPass = position.lastTurn?.count === 0;
  const goal = { nodes, draws, followsPass };
  const candidates = candidatesOf(context, position, movesWithin(nodes));
  const choices = candidates.choices.filter(({ subset }) => mayPass || subset !== 0);
  const field = runInline(preEndgameSearchOf(context, position, { ...candidates, choices }, goal));

  function verdictAfter(reply: Prospect): Verdict {
    // A short search may not have come to the real bag.
    const cases = reply.cases.some(isReal) ? reply.cases.filter(isReal) : reply.cases;
    const sumOf = (figure: (each: Case) => number) =>
      cases.reduce((sum, each) => sum + each.weight * figure(each), 0);
    const meanOf = (figure: (each: Case) => number) => sumOf(figure) / sumOf(() => 1);
    return {
      result: 1 - meanOf(({ result }) => result),
      spread: 0 - meanOf(({ spread }) => spread),
      exact: reply === best && field.isProved,
    };
  }

  const [best, second] = field.ranking;
  const isPassedBack = followsPass && best.action.kind === 'pass' && !position.play(PASS).isOver;
  const passedBack = isPassedBack ? { otherwise: second && verdictAfter(second) } : undefined;
  return { ...verdictAfter(best), passedBack, nodes: field.nodes };
}
