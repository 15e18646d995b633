/** An entry as the database gives it, and as a page shows it. */
import { sql } from '../database/store.ts';
import { refusal } from '../reasons.ts';
import { fromStored } from './scores.ts';
import { type Leaderboard, publicId } from './settings.ts';

export type Metadata = Record<string, unknown>;

export interface Entry {
  rank: number;
  name: string;
  score: number;
  display: string;
  playerId?: string;
  gameId?: string;
  achievedAt: string;
  hinted?: boolean;
  mistakes?: number;
  metadata?: Metadata;
}

export interface Standings {
  total: number;
  /** How many entries are no longer listed, as an old period keeps only its best. */
  dropped?: number;
  entries: Entry[];
  /** The cursors of the pages above and below. */
  previous: string | null;
  next: string | null;
}

/** A place in a leaderboard's order. */
export interface Key {
  score: number;
  achievedAt: number;
  playerId: string;
}

export interface Row extends Key {
  name: string;
  gameId: string | null;
  hinted: number | null;
  mistakes: number | null;
  metadata: string | null;
}

export const KEY = sql`score, achieved_at AS achievedAt, player_id AS playerId`;
export const ROW = sql`${KEY}, name, game_id AS gameId, hinted, mistakes, metadata`;
/** Best first. Of tied entries, the earlier is first. */
export const ORDER = sql`negated, achieved_at, player_id`;
export const REVERSE_ORDER = sql`negated DESC, achieved_at DESC, player_id DESC`;

export function toEntry(board: Leaderboard, row: Row, rank: number): Entry {
  const { name, score, playerId, gameId, achievedAt, hinted, mistakes, metadata } = row;
  return {
    rank,
    name,
    ...fromStored(board, score),
    playerId: publicId(board, playerId),
    achievedAt: new Date(achievedAt).toISOString(),
    ...(gameId !== null && { gameId, hinted: hinted === 1 }),
    ...(mistakes !== null && { mistakes }),
    ...(metadata !== null && { metadata: JSON.parse(metadata) }),
  };
}

export const totalsOf = ({ total, dropped }: { total: number; dropped: number }) => ({
  total,
  ...(dropped > 0 && { dropped }),
});

/** A page of a list that is small enough to hold whole. Its cursor is a number of places. */
export function pageOfList(
  all: Entry[],
  size: number,
  { cursor, around }: { cursor?: string; around?: string },
): Standings {
  if (cursor !== undefined && !/^\d{1,9}$/.test(cursor)) throw badCursor();
  const centre = around === undefined ? -1 : all.findIndex(({ playerId }) => playerId === around);
  const start = cursor === undefined ? Math.max(0, centre - ((size - 1) >> 1)) : Number(cursor);
  const end = start + size;
  return {
    total: all.length,
    entries: all.slice(start, end),
    previous: start > 0 ? `${Math.max(0, start - size)}` : null,
    next: end < all.length ? `${end}` : null,
  };
}

export const badCursor = () => refusal('cursor', 'bad_leaderboard_cursor');
