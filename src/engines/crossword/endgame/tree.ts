/** The top of an endgame's tree: each move, and what is known of its gain to the end of the game. */

import type { Action, Position } from '../game/position.ts';
import type { SearchContext } from '../moves/searcher.ts';
import { withSearcher } from '../moves/searchers.ts';
import type { Line } from './probes.ts';
import { EndgameSearch } from './search.ts';

export interface Branch {
  /** The moves from the start of the endgame, its own last. */
  path: Action[];
  /** What is proved of its gain, and the best guess between the two. */
  least: number;
  most: number;
  guess: number;
  /** The allowance of the last search for its gain. */
  solvedWith: number;
  /** The allowance of the last search that asked if it gains more than `testedAbove`. */
  testedWith: number;
  testedAbove: number;
  line?: Line;
  /** Once it has proved too hard for one search, each reply to it is searched apart. */
  replies?: Branch[];
}

/** Beyond any gain. */
export const UNBOUNDED = 2 ** 27;

/** Every move after a `path`, with a guess and any bound that a glance at the position gives. */
export function branchesAfter(context: SearchContext, start: Position, path: Action[]): Branch[] {
  const position = path.reduce((each, action) => each.play(action), start);
  const glanced = withSearcher(context, position, (searcher) =>
    new EndgameSearch(searcher, context.budget).glanceAtEveryMove(position),
  );
  return glanced.map(({ action, gain, is }) => ({
    path: [...path, action],
    least: is === 'exact' ? gain : -UNBOUNDED,
    most: is === 'guess' ? UNBOUNDED : gain,
    guess: gain,
    solvedWith: 0,
    testedWith: 0,
    testedAbove: 0,
    line: is === 'exact' ? { gain, exact: true, actions: [action] } : undefined,
  }));
}

export const actionOf = ({ path }: Branch): Action => path[path.length - 1];

export const isSolved = ({ least, most, line }: Branch): boolean =>
  least === most && line?.exact === true;

/** Whether it has a line that earns what it is now thought to gain. */
export const hasLine = ({ line, guess }: Branch): boolean => line?.gain === guess;

/** Of two that are thought to gain the same, the surer comes first. */
export const bestFirst = (branches: Branch[]): Branch[] =>
  branches.toSorted(
    (a, b) => b.guess - a.guess || b.least - a.least || Number(hasLine(b)) - Number(hasLine(a)),
  );

/** Takes in a search's result. A guess is kept within what has been proved. */
export function learn(
  branch: Branch,
  { least = -UNBOUNDED, most = UNBOUNDED, guess = branch.guess },
) {
  branch.least = Math.max(branch.least, least);
  branch.most = Math.min(branch.most, most);
  branch.guess = Math.min(branch.most, Math.max(branch.least, guess));
}

export function learnLine(branch: Branch, line: Line): void {
  if (isSolved(branch)) return;
  const { gain, exact } = line;
  learn(branch, exact ? { least: gain, most: gain } : { guess: gain });
  branch.line = line;
}

/** A move gains its score, less what the best reply gains. */
export function learnFromReplies(branch: Branch, replies: Branch[]): void {
  const { score } = actionOf(branch);
  const bestOf = (bound: 'least' | 'most') =>
    replies.reduce((best, reply) => Math.max(best, reply[bound]), -UNBOUNDED);
  const bounded = (gain: number) => (Math.abs(gain) < UNBOUNDED ? score - gain : -gain);
  learn(branch, { least: bounded(bestOf('most')), most: bounded(bestOf('least')) });
  const line = bestFirst(replies).find(hasLine)?.line;
  if (!line) return;
  const exact = line.exact && bestOf('most') <= line.gain;
  learnLine(branch, {
    gain: score - line.gain,
    exact,
    actions: [actionOf(branch), ...line.actions],
  });
}
