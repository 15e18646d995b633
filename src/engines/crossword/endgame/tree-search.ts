/**
 * Finds an endgame's best few moves. The leaders are searched for their gains, and each other move only
 * to show that it gains no more. Every search has an allowance of positions, and those that run out are
 * made again with a larger one. All that has been learnt is in the tree, so the searches can be shared
 * among threads, and the whole can be stopped and taken up again.
 */

import type { Position } from '../game/position.ts';
import type { SearchContext } from '../moves/searcher.ts';
import { jobOfTasks, type Piece, piecesOf, type Task } from './pieces.ts';
import { type Line, type Probe, runProbes } from './probes.ts';
import {
  actionOf,
  type Branch,
  bestFirst,
  branchesAfter,
  hasLine,
  isSolved,
  learn,
  learnFromReplies,
  learnLine,
} from './tree.ts';

export interface Goal {
  /** How many of the best moves to solve, and which others. */
  limit: number;
  included: Branch[];
  nodes: number;
}

export interface TreeSearched {
  /** Those that have a line, the best first. */
  listed: Branch[];
  /** Whether the first of them is proved best, and whether nothing is left to search. */
  exact: boolean;
  complete: boolean;
  nodes: number;
}

type Stages = Generator<Piece<Task<Probe, Line>>[], void>;

/** Most endgames are solved within this many positions, by one search of the whole. */
const WHOLE_NODES = 2_000;
const FIRST_ALLOWANCE = 256;
const GROWTH = 4;
/** A leader's search is allowed so many times what another move's is. */
const LEADERS_SHARE = 8;
/** A leader that needs more positions than this has its replies searched apart. */
const SPLIT_NODES = 8_192;

const ask = (question: Probe, take: (line: Line) => void) => ({ question, take });

export function treeSearchOf(context: SearchContext, start: Position, moves: Branch[], goal: Goal) {
  let nodes = 0;
  const left = () => goal.nodes - nodes;

  function* search(): Stages {
    yield* searchWhole();
    let allowance = FIRST_ALLOWANCE;
    do {
      yield* rank(moves, goal, allowance);
      allowance *= GROWTH;
    } while (left() > 0 && !isRanked(moves, goal));
  }

  /** It solves most endgames, and gives any other a line to show. */
  function* searchWhole(): Stages {
    const allowance = Math.min(WHOLE_NODES, left());
    const probe = ask({ path: [], allowance }, (line) => {
      for (const branch of moves) {
        if (line.exact) learn(branch, { most: line.gain });
        if (actionOf(branch).move !== line.actions[0].move) continue;
        // A checkpoint may know the move better than so short a search does.
        if (branch.solvedWith > 0 && !line.exact) branch.line = line;
        else learnLine(branch, line);
        branch.solvedWith = Math.max(branch.solvedWith, allowance);
      }
    });
    yield [{ tasks: [probe], nodes: allowance }];
  }

  /** Learns all that this allowance can show of which moves lead. Even with no budget left, each leader gets its line. */
  function* rank(branches: Branch[], wanted: Omit<Goal, 'nodes'>, allowance: number): Stages {
    const solving = LEADERS_SHARE * allowance;
    const lined = new Set<Branch>();
    for (;;) {
      const { leaders, rivals, bar } = standingsOf(branches, wanted);
      const due = leaders.filter(
        (branch) =>
          !isSolved(branch) &&
          ((left() > 0 && branch.solvedWith < solving) || (!hasLine(branch) && !lined.has(branch))),
      );
      const untested = rivals.filter(
        ({ testedWith, testedAbove }) => testedWith < allowance || testedAbove > bar,
      );
      for (const branch of due) lined.add(branch);
      if (due.length > 0) yield* solve(due, allowance);
      else if (untested.length > 0 && left() > 0) yield* test(untested, bar, allowance);
      else return;
    }
  }

  function* solve(leaders: Branch[], allowance: number): Stages {
    const solving = LEADERS_SHARE * allowance;
    const isHard = ({ solvedWith, replies }: Branch) =>
      replies || (left() > 0 && solvedWith >= SPLIT_NODES);
    const [hard, easy] = [leaders.filter(isHard), leaders.filter((branch) => !isHard(branch))];
    const forALine = Math.min(FIRST_ALLOWANCE, goal.nodes / LEADERS_SHARE);
    const full = Math.min(solving, SPLIT_NODES);
    const share = Math.min(full, Math.max(forALine, left() / leaders.length));
    const probes = easy.map((branch) => {
      const { path, least, most } = branch;
      return ask({ path, known: least === most ? least : undefined, allowance: share }, (line) => {
        learnLine(branch, line);
        branch.solvedWith = Math.max(branch.solvedWith, full);
      });
    });
    if (probes.length > 0) yield probes.map((probe) => ({ tasks: [probe], nodes: share }));
    for (const branch of hard) {
      branch.replies ??= branchesAfter(context, start, branch.path);
      yield* rank(branch.replies, { limit: 1, included: [] }, allowance);
      learnFromReplies(branch, branch.replies);
      if (left() > 0) branch.solvedWith = Math.max(branch.solvedWith, solving);
    }
  }

  function* test(rivals: Branch[], above: number, allowance: number): Stages {
    const probes = rivals.map((branch) =>
      ask({ path: branch.path, above, allowance }, ({ gain, exact }) => {
        const isAbove = gain > above;
        const bound = isAbove ? { least: gain } : { most: gain };
        const guess = (isAbove ? Math.max : Math.min)(gain, branch.guess);
        learn(branch, exact ? { ...bound, guess } : { guess });
        Object.assign(branch, { testedWith: allowance, testedAbove: above });
      }),
    );
    yield piecesOf(probes, allowance, left());
  }

  return jobOfTasks({
    work: goal.nodes,
    stages: search(),
    run: (piece, watch) => runProbes(context, start, piece, watch),
    onSearched(count) {
      nodes += count;
    },
    answer(): TreeSearched {
      const lined = bestFirst(moves).filter(({ line }) => line);
      const listed = lined
        .filter((branch, i) => i < goal.limit || goal.included.includes(branch))
        .sort((a, b) => (b.line?.gain ?? 0) - (a.line?.gain ?? 0));
      const exact = isSolved(listed[0]) && moves.every(({ most }) => most <= listed[0].least);
      return { listed, exact, complete: isRanked(moves, goal), nodes };
    },
  });
}

/** The leaders are the moves whose gains are wanted. A rival may yet gain more than `bar`, and so be one of the best. */
function standingsOf(branches: Branch[], { limit, included }: Omit<Goal, 'nodes'>) {
  const ordered = bestFirst(branches);
  const best = ordered.splice(0, limit);
  const bar = best[best.length - 1].guess;
  const rivals = ordered.filter((branch) => branch.most > bar && !included.includes(branch));
  return { leaders: [...new Set([...best, ...included])], rivals, bar };
}

function isRanked(branches: Branch[], wanted: Omit<Goal, 'nodes'>): boolean {
  const { leaders, rivals } = standingsOf(branches, wanted);
  return leaders.every(isSolved) && rivals.length === 0;
}
