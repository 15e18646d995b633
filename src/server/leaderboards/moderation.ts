/** Taking a player off a leaderboard, for once or until further notice. */
import { LIMITS } from '../../engines/common/index.ts';
import { firstRow, type Sql, type Store, sql, transact } from '../database/store.ts';
import { countWrites } from '../limits/daily-writes.ts';
import { Refusal } from '../refusal.ts';
import { isStillOpen, type OpenedBoard } from './access.ts';
import { ENTRY_WRITES, entriesOf } from './entries.ts';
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

/** An app may ban an id before it has reported it. Any other id must be one of our players'. */
export async function ban(store: Store, board: OpenedBoard, player: string): Promise<void> {
  const playerId = storedId(board, player);
  const isKnown =
    board.source === 'reported' ||
    (await firstRow(store, sql`SELECT 1 FROM players WHERE id = ${playerId}`));
  if (!isKnown) throw new Refusal('not_found', 'player', 'no_such_player', { player });
  // A key's ban also pays for being lifted, which is never capped.
  const counted = (weight?: Sql) =>
    board.keyHash ? [countWrites(store, 'keyWrites', board.keyHash, weight)] : [];
  await whileOpen(store, board, [
    sql`INSERT INTO bans SELECT ${board.id}, ${playerId}, ${store.now()} WHERE ${isStillOpen(board)}
        ON CONFLICT DO NOTHING`,
    ...counted(),
    setHidden(board, player, 1),
    ...counted(sql`2 * (${ENTRY_WRITES})`),
  ]);
}

/** The player's entries show again, with any that came meanwhile. */
export const liftBan = (store: Store, board: OpenedBoard, player: string): Promise<void> =>
  whileOpen(store, board, [
    sql`DELETE FROM bans
        WHERE board = ${board.id} AND player_id = ${storedId(board, player)} AND ${isStillOpen(board)}`,
    setHidden(board, player, 0),
  ]);

const setHidden = (board: OpenedBoard, player: string, hidden: 0 | 1) =>
  sql`UPDATE entries SET hidden = ${hidden} WHERE ${entriesOfPlayer(board, player)} AND hidden <> ${hidden}`;

async function whileOpen(store: Store, board: OpenedBoard, statements: Sql[]): Promise<void> {
  const isOpen = await firstRow(store, sql`SELECT 1 WHERE ${isStillOpen(board)}`, ...statements);
  if (!isOpen) throw boardChanged();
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
