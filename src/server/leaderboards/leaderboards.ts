import { InputError, quote } from '../../engines/common/errors.ts';
import type { Store } from '../database/store.ts';
import { Refusal } from '../refusal.ts';
import { readSpeedBoard, type SpeedTask } from './speed.ts';
import { type BoardOptions, readBoard, type Standings } from './standings.ts';

export const BOARDS = ['yahtzee', 'drop', 'names', 'speed'] as const;

export type Board = (typeof BOARDS)[number];

const UNITS: Record<Board, string> = {
  yahtzee: 'points',
  drop: 'point margin',
  names: 'points',
  speed: '× baseline',
};

export function parseBoardName(text: string): Board {
  const board = BOARDS.find((name) => name === text.toLowerCase());
  if (board) return board;
  throw new Refusal('not_found', `board: ${quote(text)} is not one of ${BOARDS.join(', ')}`);
}

/** A page of any of the four boards. */
export async function leaderboard(
  store: Store,
  speed: SpeedTask[],
  board: Board,
  options: BoardOptions & { task?: string },
) {
  if (board !== 'speed' && options.task !== undefined) {
    throw new InputError('task', 'only the speed board has tasks');
  }
  const standings: Standings & { task?: string | null; tasks?: string[] } =
    board === 'speed'
      ? readSpeedBoard(speed, store.now(), options)
      : await readBoard(store, board, options);
  return { board, period: options.period ?? 'all', unit: UNITS[board], ...standings };
}
