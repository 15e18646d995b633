/** The questions that an endgame's tree asks of the kernel's search. Any thread may answer them. */

import type { Watch } from '../../../jobs/job.ts';
import type { Action, Position } from '../game/position.ts';
import type { SearchContext } from '../moves/searcher.ts';
import { withSearcher } from '../moves/searchers.ts';
import type { Answers, Piece } from './pieces.ts';
import { EndgameSearch } from './search.ts';

export interface Probe {
  /** The moves from the start of the endgame. The question is about the gain of the last. */
  path: Action[];
  /** Asks only whether it gains more than this, which is far less work. The answer has no moves, and its gain is a bound. */
  above?: number;
  /** Its gain, if that is proved and only its line is wanted. */
  known?: number;
  allowance: number;
}

/** Both sides' moves to the end of the game, and how far the first mover's lead grows along them. */
export interface Line {
  gain: number;
  /** Whether each of the moves after the first is proved best. */
  exact: boolean;
  actions: Action[];
}

/** The share of a probe's allowance that each later move of its line gets. A proved line is mostly read back from the table. */
const LATER_SHARE = { proved: 1, unproved: 1 / 8 };

export function runProbes(
  context: SearchContext,
  start: Position,
  { tasks, nodes }: Piece<Probe>,
  watch: Omit<Watch<never>, 'onAnswer'>,
): Answers<Line> {
  return withSearcher(context, start, (searcher) => {
    const search = new EndgameSearch(searcher, context.budget, watch);
    const lines: Line[] = [];
    for (const probe of tasks) {
      const allowance = Math.min(probe.allowance, nodes - search.nodes);
      // Every line that is asked for is given, however little time is left.
      if (probe.above !== undefined && (allowance <= 0 || watch.signal?.aborted)) break;
      lines.push(answer(search, start, { ...probe, allowance }));
    }
    return { answers: lines, nodes: search.nodes, isReported: watch.onProgress !== undefined };
  });
}

/** With no path, it gives the position's best line. */
function answer(search: EndgameSearch, position: Position, probe: Probe): Line {
  const { path, above, known, allowance } = probe;
  const [action, ...later] = path;
  search.allow(allowance);
  if (!action) return bestLine(search, position, allowance);
  return search.afterMove(position, action, (gain, next) => {
    if (!next) return { gain, exact: true, actions: [action] };
    if (later.length > 0) return answer(search, next, { ...probe, path: later });
    if (above !== undefined) {
      const reply = search.test(next, gain - above);
      return { gain: gain - reply.gain, exact: reply.exact, actions: [] };
    }
    const rest = bestLine(search, next, allowance, known === undefined ? known : gain - known);
    return { gain: gain - rest.gain, exact: rest.exact, actions: [action, ...rest.actions] };
  });
}

/** Solves the position, and then each one that follows from it. */
function bestLine(
  search: EndgameSearch,
  position: Position,
  allowance: number,
  known?: number,
): Line {
  const { gain, exact, action } = search.solve(position, known);
  return search.afterMove(position, action, (gained, next) => {
    if (!next) return { gain: gained, exact, actions: [action] };
    search.allow(allowance * (exact ? LATER_SHARE.proved : LATER_SHARE.unproved));
    const rest = bestLine(search, next, allowance, exact ? gained - gain : undefined);
    return {
      gain: gained - rest.gain,
      exact: exact && rest.exact,
      actions: [action, ...rest.actions],
    };
  });
}
