/**
 * Searches the moves of a pre-endgame that have been surveyed. The most promising go first, each time
 * with a larger allowance, until their results are proved or they cannot catch the leader.
 */

import { piecesOf } from '../endgame/pieces.ts';
import { emptiesBag } from './draws.ts';
import { isUnsettled } from './passes.ts';
import type { Case, Field, Prospect } from './prospects.ts';
import { lookAt } from './survey.ts';
import type { Stages, Task, Trial } from './trials.ts';

/** In positions, for each case. A case that leaves tiles in the bag is a pre-endgame itself, and starts a step higher. */
const FIRST_ALLOWANCE = 1024;
const GROWTH = 4;
/** A move is searched again before another is searched at all, if it is so much likelier to win. */
const SEARCH_COST = 0.1;
/** So many of the moves that win equally often have their margins searched for. */
const MOST_TIED = 8;

/** It ends once `end` positions have been searched in all. With `withTies`, a move is given up only when it cannot even draw level. */
export function* prove(field: Field, end: number, withTies: boolean): Stages {
  while (field.nodes < end) {
    const { ranking, included, reach } = field;
    const bar = field.bar - (withTies ? Number.EPSILON * field.total : 0);
    const isWanted = (move: Prospect) => move === ranking[0] || included.includes(move);
    const mayCatchUp = (move: Prospect) => field.mostOf(move) > bar;
    const open = ranking.filter(
      (move) => move.cases.some(({ exact }) => !exact) && (isWanted(move) || mayCatchUp(move)),
    );
    const unseen = field.moves.filter((move) => move.draws < reach && mayCatchUp(move));
    const left = end - field.nodes;
    if (open.length > 0) yield searchNext(field, open, isWanted, bar, left);
    else if (unseen.length > 0) yield* lookAt(field, unseen, left / 2);
    else return;
  }
}

/** One stage: the most urgent of the open moves, and those close to it that have been searched as often. */
function searchNext(
  field: Field,
  open: Prospect[],
  isWanted: (move: Prospect) => boolean,
  bar: number,
  left: number,
) {
  // A move that was asked about is searched as often as the leader, however poor it is.
  const urgencyOf = (move: Prospect) =>
    (isWanted(move) ? open[0].worth + SEARCH_COST : move.worth) - SEARCH_COST * move.searches;
  const empties = ({ action }: Prospect) => emptiesBag(field.position, action);
  const [first, ...others] = open.toSorted((a, b) => urgencyOf(b) - urgencyOf(a));
  const { unproved, searches } = first;
  const step = searches + (empties(first) ? 0 : 1);
  const allowance = allowanceAt(step, unproved, left);

  // Every case of a wanted move is needed, and so they are shared out. Another's are tried in turn.
  if (isWanted(first)) return piecesOf(trialsByCase(first, unproved, allowance), allowance, left);
  const peers = others.filter(
    (move) =>
      !isWanted(move) &&
      move.searches === searches &&
      empties(move) === empties(first) &&
      urgencyOf(move) > urgencyOf(first) - SEARCH_COST,
  );
  const trials = [first, ...peers].map((move) =>
    trialOf(move, move.unproved, { allowance, spare: field.mostOf(move) - bar }),
  );
  return piecesOf(trials, allowance * unproved.length, left);
}

/** Searches for the margins of the moves that are proved to win most often, which puts them in order. */
export function* breakTies(field: Field, nodes: number): Stages {
  const { bar, total, position } = field;
  const tied = field.ranking
    .filter(
      ({ won, proved, action }) => won === bar && proved === total && emptiesBag(position, action),
    )
    .slice(0, MOST_TIED);
  const allowance = Math.floor(nodes / (tied.length * field.reach));
  if (tied.length === 0 || allowance < 1) return;
  const trials = tied.flatMap((move) => trialsByCase(move, move.cases, allowance));
  yield piecesOf(trials, allowance, nodes);
}

/** Where a pass that was asked about is passed back, searches for what the opponent could play instead. */
export function* settlePass(field: Field, end: number): Stages {
  const [best] = field.ranking;
  const pass = field.included.find((move) => move !== best && move.action.kind === 'pass');
  for (let step = 1; pass && field.nodes < end; step++) {
    const open = pass.cases.filter((each) => isUnsettled(each, best));
    if (open.length === 0) return;
    const left = end - field.nodes;
    const allowance = allowanceAt(step, open, left);
    yield piecesOf(trialsByCase(pass, open, allowance), allowance, left);
  }
}

/** For each of the cases. It grows with each step, as far as the positions that are `left` allow. */
const allowanceAt = (step: number, cases: Case[], left: number) =>
  Math.ceil(Math.min(FIRST_ALLOWANCE * GROWTH ** step, left / cases.length));

/** A trial for each case, so that threads can share them. */
const trialsByCase = (move: Prospect, cases: Case[], allowance: number) =>
  cases.map((each) => trialOf(move, [each], { allowance }));

function trialOf(move: Prospect, cases: Case[], { allowance = 0, spare = Infinity }): Task<Trial> {
  const searches = move.searches + 1;
  return {
    question: { choice: move.choice, cases, allowance, spare },
    take(verdicts) {
      for (const [i, verdict] of verdicts.entries()) Object.assign(cases[i], verdict);
      move.searches = searches;
      move.sumUp();
    },
  };
}
