import { InputError, quote } from '../../engines/common/errors.ts';
import type { Store } from '../database/store.ts';
import { Refusal } from '../refusal.ts';
import { readSpeedStandings, type SpeedTask } from './speed.ts';
import { readStandings, type Standings, type StandingsOptions } from './standings.ts';

export const LEADERBOARDS = ['yahtzee', 'drop', 'names', 'speed'] as const;

export type LeaderboardName = (typeof LEADERBOARDS)[number];

const UNITS: Record<LeaderboardName, string> = {
  yahtzee: 'points',
  drop: 'point margin',
  names: 'points',
  speed: '× baseline',
};

export function parseLeaderboardName(text: string): LeaderboardName {
  const board = LEADERBOARDS.find((name) => name === text.toLowerCase());
  if (board) return board;
  throw new Refusal('not_found', `board: ${quote(text)} is not one of ${LEADERBOARDS.join(', ')}`);
}

/** A page of any of the four leaderboards. */
export async function leaderboard(
  store: Store,
  speed: SpeedTask[],
  board: LeaderboardName,
  options: StandingsOptions & { task?: string },
) {
  if (board !== 'speed' && options.task !== undefined) {
    throw new InputError('task', 'only the speed board has tasks');
  }
  const standings: Standings & { task?: string | null; tasks?: string[] } =
    board === 'speed'
      ? readSpeedStandings(speed, store.now(), options)
      : await readStandings(store, board, options);
  return { board, period: options.period ?? 'all', unit: UNITS[board], ...standings };
}
