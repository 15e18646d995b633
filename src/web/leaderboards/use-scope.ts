import { useEffect, useState } from 'preact/hooks';
import { useRequest } from '../shell/use-request.ts';
import { useUrlState } from '../shell/use-url-state.ts';
import { boardIn, builtIn } from './leaderboards.ts';
import { readPage } from './read-page.ts';
import { usePeriod } from './use-period.ts';

const DEFAULTS = { board: 'yahtzee', period: 'all', task: '', around: '', players: '', name: '' };

/** Which standings the URL names: a leaderboard, with its period and players or, for speed, its task. */
export function useScope() {
  const [state, update] = useUrlState(DEFAULTS);
  const board = boardIn(state.board);
  const isSpeed = board === 'speed';
  const { period: periodText, around, players, name } = isSpeed ? DEFAULTS : state;
  const period = usePeriod(board, periodText);
  const query = isSpeed
    ? { task: state.task || undefined }
    : { period: period.asked === 'all' ? undefined : period.asked };
  // Asked with no task or period, so that a wrong one cannot hide the choices.
  const lookup = useRequest(
    () => (isSpeed || !builtIn(board) ? readPage(board, { limit: 1 }) : undefined),
    [board],
  );
  const appId = builtIn(board) ? undefined : board;
  const [typed, setTyped] = useState(appId);
  useEffect(() => setTyped(appId), [board]);
  return {
    board,
    period,
    /** The period or the task. It says nothing of any player. */
    query,
    around,
    /** The ids of those who are ranked alone, with commas between them. */
    players: players.trim() || undefined,
    /** The start of a name that is being looked for. */
    name,
    update,
    /** The id in the field for an app's board, which is open while this is defined. */
    typed,
    setTyped,
    /** Whether that field is empty, or names some board other than `board`. */
    isTyping: typed !== undefined && typed.trim().toLowerCase() !== board,
    /** What only the server can say of a board: an app's title and settings, or speed's tasks. */
    about: lookup.data,
    lookup,
    /** Asks again about the board and the period, if either question has failed. */
    retry() {
      for (const each of [lookup, period.lookup]) if (each.failure) each.reload();
    },
  };
}

export type Scope = ReturnType<typeof useScope>;

/** The speed task that the URL names, or the first if it names none. Undefined if it is unknown. */
export function knownTask({ query, about }: Scope): string | undefined {
  const wanted = query.task?.trim().toLowerCase();
  return about?.tasks?.find((task) => !wanted || task.toLowerCase() === wanted);
}
