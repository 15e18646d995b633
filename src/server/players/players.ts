import { scoreText } from '../../engines/tiles/index.ts';
import { firstRow, type Store, sql, transact } from '../database/store.ts';
import { ENTRY_WRITES, enter, playerAsEntrant, renameEntries } from '../leaderboards/entries.ts';
import type { Entry } from '../leaderboards/rows.ts';
import { searchName } from '../leaderboards/search-name.ts';
import { builtInBoard } from '../leaderboards/settings.ts';
import { readStandings } from '../leaderboards/standings.ts';
import { countWrites, writesToday } from '../limits/daily-writes.ts';
import { Refusal } from '../refusal.ts';
import { parseName } from './names.ts';
import { hashOf, newSecret } from './secrets.ts';

export interface Player {
  id: string;
  name: string;
}

/** What each name is worth in tiles. A new name replaces the old one's score, even a higher one. */
export const NAMES = builtInBoard('names', { title: 'Names', scoring: 'latest' });

/** The token is returned once, and only its hash is kept. */
export async function createPlayer(store: Store, text: string) {
  const player = { id: crypto.randomUUID(), name: parseName(text) };
  const { secret: token, hash } = await newSecret('tw');
  await transact(
    store,
    sql`INSERT INTO players (id, name, search_name, token_hash, created_at)
        VALUES (${player.id}, ${player.name}, ${searchName(player.name)}, ${hash}, ${store.now()})`,
  );
  return { ...player, token };
}

export async function findPlayer(store: Store, token: string) {
  return firstRow<Player & { writesToday: number }>(
    store,
    sql`SELECT id, name, ${writesToday(sql`id`, store.now())}
        FROM players WHERE token_hash = ${await hashOf(token)}`,
  );
}

export async function playerWith(store: Store, token: string) {
  const player = await findPlayer(store, token);
  if (!player) throw unknownPlayer();
  return player;
}

/** A player who is on the names leaderboard stays on it, at what the new name is worth. */
export async function renamePlayer(store: Store, { id }: Player, text: string): Promise<Player> {
  const name = parseName(text);
  const isEntered = sql`EXISTS (SELECT 1 FROM entries WHERE player_id = ${id} AND board = ${NAMES.id})`;
  const player = await firstRow<Player>(
    store,
    sql`UPDATE players SET name = ${name}, search_name = ${searchName(name)} WHERE id = ${id}
        RETURNING id, name`,
    countWrites(store, 'playerWrites', id),
    renameEntries(id, name),
    countWrites(store, 'playerWrites', id, ENTRY_WRITES),
    enter(NAMES, scoreText(name), store.now(), playerAsEntrant(id, isEntered)),
  );
  if (!player) throw unknownPlayer();
  return player;
}

/** Their games and entries go with them. */
export async function deletePlayer(store: Store, { id }: Player): Promise<void> {
  await transact(
    store,
    sql`DELETE FROM players WHERE id = ${id}`,
    sql`DELETE FROM daily_writes WHERE writer = ${id}`,
  );
}

/** Puts the player's name on the names leaderboard, and returns its all-time entry. */
export async function enterName(store: Store, { id, name }: Player): Promise<Entry> {
  const isBanned = await firstRow(
    store,
    sql`SELECT 1 FROM bans WHERE board = ${NAMES.id} AND player_id = ${id}`,
    enter(NAMES, scoreText(name), store.now(), playerAsEntrant(id, sql`name = ${name}`)),
    countWrites(store, 'playerWrites', id),
  );
  if (isBanned) throw new Refusal('forbidden', 'Authorization', 'banned');
  const own = { period: 'all', around: id, limit: 1 };
  const [entry] = (await readStandings(store, NAMES, own)).entries;
  if (entry?.playerId === id) return entry;
  throw new Refusal('conflict', 'name', 'name_changed');
}

export const unknownPlayer = () => new Refusal('unauthorized', 'Authorization', 'unknown_token');
