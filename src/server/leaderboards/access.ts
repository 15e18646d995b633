/** A board that a request has opened to write to. Each write checks again that it is still open. */
import { firstRow, type Sql, sql } from '../database/store.ts';
import { writesToday } from '../limits/daily-writes.ts';
import { hashOf } from '../players/secrets.ts';
import { Refusal } from '../refusal.ts';
import { findBoard, KEY_PREFIX, type OwnBoardHost } from './own-boards.ts';
import type { Leaderboard } from './settings.ts';

export interface OpenedBoard extends Leaderboard {
  /** Set if it was opened with its key. */
  keyHash?: string;
}

export const isKey = (bearer: string): boolean => bearer.startsWith(`${KEY_PREFIX}_`);

/** The board that is named, which this key must open. */
export async function boardWith(host: OwnBoardHost, key: string, id: string) {
  const keyHash = await hashOf(key);
  const board = await findBoard<{ keyHash: string; writesToday: number }>(
    host,
    id,
    sql`, key_hash AS keyHash, ${writesToday(sql`key_hash`, host.store.now())}`,
  );
  if (board?.keyHash === keyHash) return board;
  const isKnown = await firstRow(
    host.store,
    sql`SELECT 1 FROM boards WHERE key_hash = ${keyHash} LIMIT 1`,
  );
  throw isKnown
    ? new Refusal('forbidden', 'Authorization', 'other_boards_key')
    : new Refusal('unauthorized', 'Authorization', 'unknown_key');
}

/** True until the board is reset or deleted, takes scores of another kind, or has that key replaced. */
export function isStillOpen({ id, generation, source, keyHash }: OpenedBoard): Sql {
  if (source === 'server') return sql`true`;
  return sql`EXISTS (
    SELECT 1 FROM boards WHERE id = ${id} AND generation = ${generation}
      AND key_hash = ifnull(${keyHash ?? null}, key_hash)
      AND (source = ${source} OR NOT EXISTS (
        SELECT 1 FROM entries WHERE board = boards.id AND generation = boards.generation)))`;
}
