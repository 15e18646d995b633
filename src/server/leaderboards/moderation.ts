/** Taking a player off a leaderboard, for once or until further notice. */
import { LIMITS } from '../../engines/common/index.ts';
import { firstRow, type Store, sql, transact } from '../database/store.ts';
import { Refusal } from '../refusal.ts';
import { isStillOpen, type OpenedBoard } from './access.ts';
import { entriesOf } from './entries.ts';
import { boardChanged } from './own-boards.ts';
import { publicId, storedId } from './settings.ts';

const entriesOfPlayer = (board: OpenedBoard, player: string) =>
  sql`player_id = ${storedId(board, player)} AND ${entriesOf(board)} AND ${isStillOpen(board)}`;

/** Deletes a player's entries in every period. They may enter again, unless they are banned. */
export async function removePlayer(
  store: Store,
  board: OpenedBoard,
  player: string,
  field = 'player',
): Promise<void> {
  const removed = await firstRow(
    store,
    sql`DELETE FROM entries WHERE ${entriesOfPlayer(board, player)} RETURNING period`,
  );
  if (!removed)
    throw new Refusal('not_found', field, 'not_on_leaderboard', { player, board: board.id });
}

/** A ban hides a player's entries, old and new. They show again once it is lifted. */
export async function setBanned(
  store: Store,
  board: OpenedBoard,
  player: string,
  isBanned: boolean,
): Promise<void> {
  const [playerId, hidden, isOpen] = [
    storedId(board, player),
    Number(isBanned),
    isStillOpen(board),
  ];
  const isDone = await firstRow(
    store,
    sql`SELECT 1 WHERE ${isOpen}`,
    isBanned
      ? sql`INSERT INTO bans SELECT ${board.id}, ${playerId}, ${store.now()} WHERE ${isOpen}
            ON CONFLICT DO NOTHING`
      : sql`DELETE FROM bans WHERE board = ${board.id} AND player_id = ${playerId} AND ${isOpen}`,
    sql`UPDATE entries SET hidden = ${hidden}
        WHERE ${entriesOfPlayer(board, player)} AND hidden <> ${hidden}`,
  );
  if (!isDone) throw boardChanged();
}

/** By id. A player who has no entry has no name. */
export async function listBans(store: Store, board: OpenedBoard, cursor = '') {
  const prefix = storedId(board, '');
  const [rows] = await transact<[{ playerId: string; name: string | null; bannedAt: number }]>(
    store,
    // A board that has changed its source may still hold bans of the other kind of id.
    sql`SELECT player_id AS playerId, banned_at AS bannedAt, (
          SELECT name FROM entries
          WHERE player_id = bans.player_id AND ${entriesOf(board)} AND period = 'all') AS name
        FROM bans WHERE board = ${board.id} AND player_id >= ${prefix + cursor}
          AND (instr(player_id, ${`${board.id}:`}) = 1) = ${Number(prefix !== '')}
        ORDER BY player_id LIMIT ${LIMITS.pageSize + 1}`,
  );
  const bans = rows.map(({ playerId, name, bannedAt }) => ({
    playerId: publicId(board, playerId),
    name,
    bannedAt: new Date(bannedAt).toISOString(),
  }));
  return { bans: bans.slice(0, LIMITS.pageSize), next: bans[LIMITS.pageSize]?.playerId ?? null };
}
