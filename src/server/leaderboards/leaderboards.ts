/** Finding a leaderboard of any kind, and reading a page of it. */
import type { PageOptions } from '../../engines/common/index.ts';
import { refusal } from '../reasons.ts';
import { Refusal } from '../refusal.ts';
import { findBoard, type OwnBoardHost } from './own-boards.ts';
import { periodId, periodTitle } from './periods.ts';
import type { Standings } from './rows.ts';
import { findByName, readFriends } from './search.ts';
import { builtInBoard, type Leaderboard } from './settings.ts';
import { readSpeedStandings, type SpeedTask } from './speed.ts';
import { readStandings } from './standings.ts';

export type BuiltInBoard = Pick<Leaderboard, 'title' | 'unit' | 'display'>;

/** The boards that the server fills itself, by id. Only `speed` has `tasks`. */
export type BuiltInBoards = Record<string, BuiltInBoard & { tasks?: SpeedTask[] }>;

export interface BoardHost extends OwnBoardHost {
  boards: BuiltInBoards;
}

/** The built-in boards of a server that has every part. */
export const LEADERBOARDS = ['yahtzee', 'drop', 'crossword', 'names', 'speed'];

/** An app may not take the id of a part that is left out, as that part may be added later. */
export const isReserved = ({ boards }: BoardHost, id: string): boolean =>
  LEADERBOARDS.includes(id) || Object.hasOwn(boards, id);

export async function leaderboardNamed(host: BoardHost, id: string): Promise<Leaderboard> {
  const { boards } = host;
  const board = Object.hasOwn(boards, id)
    ? builtInBoard(id, boards[id])
    : await findBoard(host, id);
  if (board) return board;
  throw new Refusal('not_found', 'board', 'no_such_leaderboard', {
    id,
    names: Object.keys(boards),
  });
}

export interface PageQuery extends PageOptions {
  /** As `parsePeriod` gives it. */
  period?: string;
  around?: string;
  name?: string;
  players?: string[];
  task?: string;
}

/** A page of any leaderboard, as it stands at a moment. */
export async function leaderboardPage(host: BoardHost, id: string, query: PageQuery, now: number) {
  const board = await leaderboardNamed(host, id);
  const { title, source, unit, better, scoring, format, decimals } = board;
  const { period = 'all' } = query;
  const options = { ...query, period: periodId(period, now) };
  return {
    board: id,
    ...{ title, source, unit, better, scoring, format, decimals },
    ...{ period, periodId: options.period, periodTitle: periodTitle(period) },
    ...(await standingsOf(host, board, options)),
  };
}

export type LeaderboardPage = Awaited<ReturnType<typeof leaderboardPage>>;

async function standingsOf(
  host: BoardHost,
  board: Leaderboard,
  options: PageQuery & { period: string },
): Promise<Standings & { task?: string | null; tasks?: string[] }> {
  const { name, players, around, task } = options;
  const tasks = host.boards[board.id]?.tasks;
  if (tasks) return readSpeedStandings(tasks, options);
  if (task !== undefined) throw refusal('task', 'board_has_no_tasks');
  if (name !== undefined) {
    if (players || around !== undefined) throw refusal('name', 'search_stands_alone');
    return findByName(host.store, board, name, options);
  }
  if (players) return readFriends(host.store, board, players, options);
  return readStandings(host.store, board, options);
}
