/**
 * Weighs every move of a pre-endgame against what may be in the bag. A survey glances at the moves'
 * endgames, and meets more of the draws with fewer of the moves. Then the best are searched, each time
 * with a larger allowance, until their results are proved or they cannot catch the leader.
 */

import { runInline } from '../../../jobs/inline.ts';
import type { Job } from '../../../jobs/job.ts';
import { groupBy, LIMITS } from '../../common/index.ts';
import type { EquityContext } from '../analysis/question.ts';
import type { Position } from '../game/position.ts';
import { actionOfChoice } from '../moves/searcher.ts';
import { pointsOf, type Tiles } from '../rules/rack.ts';
import { type Candidates, candidatesOf } from '../simulation/candidates.ts';
import { TUNE } from '../simulation/phases.ts';
import { type Draw, drawsOf, emptiesBag, ordersOf } from './draws.ts';
import { type Piece, piecesOf } from './pieces.ts';
import { type Case, Prospect, type Verdict } from './prospects.ts';
import { endedWith, type Look, runLooks, runTrials, type Trial, type Verdicts } from './trials.ts';

export type PreEndgamePiece = { looks: Piece<Look> } | { trials: Piece<Trial> };

export interface Weighed {
  /** Those that have been looked at, the best first. */
  ranking: Prospect[];
  included: Prospect[];
  /** The weight of all the draws. */
  total: number;
  /** Whether the first move's result is proved, and that no other wins more often. */
  exact: boolean;
  nodes: number;
}

export interface PreEndgameGoal {
  nodes: number;
  /** How likely each is. By default any tile is as likely as another to be in the bag. */
  draws?: Draw[];
  /** Whether the mover is answering a pass. */
  followsPass?: boolean;
}

type Stages = Generator<PreEndgamePiece[], void>;

/** The share of the budget that the survey may take, the draws of its first round, and how they grow. */
const SURVEY_SHARE = 0.5;
const FIRST_DRAWS = 8;
const GROWTH = 4;
/** In positions: about what a glance costs. */
const GLANCE_NODES = 30;
const LOOKS_A_PIECE = 512;
const FIRST_ALLOWANCE = 1024;
/** A move is searched again before another is searched at all, if it is so much likelier to win. */
const SEARCH_COST = 0.1;

/** How many moves a search of so many positions can hope to look at. */
export function movesWithin(nodes: number): number | 'all' {
  const count = Math.ceil(nodes / (2 * GLANCE_NODES));
  return count > LIMITS.candidates ? 'all' : Math.max(2, count);
}

export function preEndgameSearchOf(
  context: EquityContext,
  position: Position,
  candidates: Candidates,
  goal: PreEndgameGoal,
): Job<PreEndgamePiece, Verdicts, Weighed> {
  const { draws = drawsOf(position) } = goal;
  /** Each order of a draw has an equal part of its weight, and so this keeps weights whole. */
  const parts = position.bagSize;
  const total = parts * draws.reduce((sum, { weight }) => sum + weight, 0);
  const prospects = candidates.choices.map(
    (choice) => new Prospect(choice, actionOfChoice(position.rack, choice)),
  );
  const included = candidates.included.map((index) => prospects[index]);
  /** What to do with the verdicts of each task of the stage that is running. */
  const waiting = new Map<Look | Trial, (verdicts: Verdict[]) => void>();
  let nodes = 0;
  let looked = 0;
  const left = () => goal.nodes - nodes;

  const isSolved = ({ won, lost }: Prospect) => won + lost === total;
  const ranking = () =>
    prospects
      .filter((each) => each.draws > 0)
      .sort((a, b) => b.draws - a.draws || b.worth - a.worth);
  /** The most that any move is proved to win. */
  const bar = () => prospects.reduce((most, { won }) => Math.max(most, won), 0);
  const mayOvertake = ({ lost }: Prospect, won: number) => total - lost > won;

  function* search(): Stages {
    const reach = yield* survey();
    while (left() > 0) {
      const [won, ranked] = [bar(), ranking()];
      const open = ranked.filter(
        (each) =>
          each.draws === reach &&
          each.cases.some(({ exact }) => !exact) &&
          (mayOvertake(each, won) || each === ranked[0] || included.includes(each)),
      );
      const unseen = prospects.filter((each) => each.draws < reach && mayOvertake(each, won));
      if (open.length > 0) yield* searchBest(open, ranked[0], won);
      else if (unseen.length > 0) yield* look(unseen, reach, left() * SURVEY_SHARE);
      else return;
    }
  }

  /** Returns how many of the draws it has come to. */
  function* survey(): Generator<PreEndgamePiece[], number> {
    const reaches = [FIRST_DRAWS];
    while (reaches[0] < draws.length) reaches.unshift(GROWTH * reaches[0]);
    const share = (goal.nodes * (TUNE.survey ?? SURVEY_SHARE)) / reaches.length;
    let field = prospects.toSorted(
      (a, b) => Number(b.action.kind === 'pass') - Number(a.action.kind === 'pass'),
    );
    let reach = 0;
    for (const wanted of reaches.reverse().map((count) => Math.min(count, draws.length))) {
      // A round is worth making only if two moves can meet its draws.
      if (reach > 0 && 2 * (wanted - reach) * (nodes / looked) > share) break;
      reach = wanted;
      yield* look([...new Set([...included, ...field])], reach, share);
      field = ranking()
        .filter((each) => each.draws === reach)
        .slice(0, Math.max(10, field.length / 2));
    }
    return reach;
  }

  /** Brings the first of these moves, as many as the `share` of nodes allows, up to so many draws. */
  function* look(moves: Prospect[], reach: number, share: number): Stages {
    const end = nodes + share;
    const size = Math.ceil(LOOKS_A_PIECE / (reach - moves[0].draws));
    for (
      let rest = moves, fewest = included.length + 2;
      rest.length > 0 && (nodes < end || fewest > 0);
      fewest = 0
    ) {
      const cost = (reach - rest[0].draws) * (looked > 0 ? nodes / looked : GLANCE_NODES);
      // The cost of a look is learnt as it goes, so no stage takes more than half of what is left.
      const count = Math.max(
        1,
        fewest,
        Math.min(Math.floor((end - nodes) / cost / 2), 16 * size, 4 + looked),
      );
      const alike = groupBy(
        rest.slice(0, count),
        (each) => `${each.draws} ${emptiesBag(position, each.action)}`,
      );
      rest = rest.slice(count);
      yield [...alike.values()].flatMap((group) =>
        Array.from({ length: Math.ceil(group.length / size) }, (_, i) => ({
          looks: { tasks: [lookAt(group.slice(i * size, (i + 1) * size), reach)], nodes: Infinity },
        })),
      );
    }
  }

  function lookAt(moves: Prospect[], reach: number): Look {
    const [{ action, draws: first }] = moves;
    const cases = draws.slice(first, reach).flatMap(({ bag, weight }, i) =>
      ordersOf(position, action, bag).map((order, _, { length }) => ({
        draw: first + i,
        order,
        weight: (weight * parts) / length,
      })),
    );
    const task = {
      choices: moves.map(({ choice }) => choice),
      orders: cases.map(({ order }) => order),
    };
    waiting.set(task, (verdicts) => {
      looked += verdicts.length;
      for (const [i, move] of moves.entries()) {
        const isLast = goal.followsPass && move.action.kind === 'pass';
        for (const [k, each] of cases.entries())
          move.cases.push({
            ...each,
            ...(isLast ? passedOut(position, each.order) : verdicts[k * moves.length + i]),
          });
        move.draws = reach;
        move.sumUp();
      }
    });
    return task;
  }

  /** One stage: the most promising of the open moves, and those next to it that have been searched as often. */
  function* searchBest(open: Prospect[], leader: Prospect, won: number): Stages {
    const urgencyOf = (move: Prospect) =>
      move.worth -
      (TUNE.searchCost ?? SEARCH_COST) * move.searches +
      Number(included.includes(move) && move.searches === 0) +
      (move === leader ? SEARCH_COST : 0);
    const [first, ...others] = open.sort((a, b) => urgencyOf(b) - urgencyOf(a));
    const empties = emptiesBag(position, first.action);
    const unproved = (move: Prospect) =>
      move.cases.filter(({ exact }) => !exact).sort((a, b) => a.spread - b.spread);
    const allowance = Math.ceil(
      Math.min(
        FIRST_ALLOWANCE * GROWTH ** first.searches * (empties ? 1 : GROWTH),
        left() / unproved(first).length,
      ),
    );
    const trialOf = (move: Prospect, cases: Case[], spare: number): Trial => {
      const task = { choice: move.choice, cases, allowance, spare };
      const searches = move.searches + 1;
      waiting.set(task, (verdicts) => {
        for (const [i, verdict] of verdicts.entries()) Object.assign(cases[i], verdict);
        move.searches = searches;
        move.sumUp();
      });
      return task;
    };

    // Every case of such a move is wanted, so they are shared out. Another's are tried in turn, the likeliest loss first.
    if (first === leader || included.includes(first)) {
      const trials = unproved(first).map((each) => trialOf(first, [each], Infinity));
      yield piecesOf(trials, allowance, left()).map((piece) => ({ trials: piece }));
      return;
    }
    const peers = others.filter(
      (move) =>
        move !== leader &&
        move.searches === first.searches &&
        emptiesBag(position, move.action) === empties &&
        urgencyOf(move) > urgencyOf(first) - SEARCH_COST,
    );
    const trials = [first, ...peers].map((move) =>
      trialOf(move, unproved(move), total - move.lost - won),
    );
    yield piecesOf(trials, allowance * unproved(first).length, left()).map((piece) => ({
      trials: piece,
    }));
  }

  /** The opponent makes the move that wins most often. Of several, it is the one that does best with this bag. */
  function reply(next: Position, bag: Tiles, allowance: number) {
    const theirDraws = drawsOf(next).map((draw) => ({
      bag: draw.bag,
      weight: 4 * parts * draw.weight + Number(`${draw.bag}` === `${bag}`),
    }));
    const followsPass = next.lastTurn?.count === 0;
    const weighed = runInline(
      preEndgameSearchOf(context, next, candidatesOf(context, next, movesWithin(allowance)), {
        nodes: allowance,
        draws: theirDraws,
        followsPass,
      }),
    );
    const [best] = weighed.ranking;
    const real = best.cases.filter(({ draw }) => `${theirDraws[draw].bag}` === `${bag}`);
    const meanOf = (figure: (each: Case) => number) =>
      real.reduce((sum, each) => sum + figure(each), 0) / real.length;
    const { winChance: result, spread } =
      real.length > 0
        ? { winChance: meanOf((each) => each.result), spread: meanOf((each) => each.spread) }
        : best;
    return { result, spread, exact: weighed.exact, nodes: weighed.nodes };
  }

  const stages = search();
  return {
    work: goal.nodes,
    workIn: (_, result) => result.nodes,
    nextStage() {
      waiting.clear();
      return stages.next().value ?? [];
    },
    run: (piece, watch) =>
      'looks' in piece
        ? runLooks(context, position, piece.looks)
        : runTrials(context, position, piece.trials, reply, watch),
    absorb(piece, result) {
      const { tasks } = 'looks' in piece ? piece.looks : piece.trials;
      for (const [i, verdicts] of result.verdicts.entries()) waiting.get(tasks[i])?.(verdicts);
      nodes += result.nodes;
    },
    answer() {
      const ranked = ranking();
      const [{ won }] = ranked;
      const isBest = candidates.isEvery && !prospects.some((each) => mayOvertake(each, won));
      const exact = won === total || (isSolved(ranked[0]) && isBest);
      return { ranking: ranked, included, total, exact, nodes };
    },
  };
}

/** A pass that answers a pass is taken to end the game, as whoever passed once would pass again. */
function passedOut({ lead, rack, unseen, tileSet }: Position, bag: Tiles): Verdict {
  const theirPoints = pointsOf(unseen, tileSet) - pointsOf(bag, tileSet);
  return endedWith(lead + theirPoints - pointsOf(rack, tileSet));
}
