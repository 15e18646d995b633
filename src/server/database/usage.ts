/** What an operator can see of the database, and how they make room in it. */
import { DAY } from '../leaderboards/periods.ts';
import { dayOf } from '../limits/daily-writes.ts';
import { batch, type Store, sql, transact } from './store.ts';

const BUSIEST = 10;

type Counts = Record<
  'players' | 'appPlayers' | 'games' | 'unfinishedGames' | 'boards' | 'entries',
  number
>;
type Writer = { kind: 'player' | 'board'; id: string; writes: number };

export async function readUsage(store: Store) {
  const [counts, busiest] = await batch(store, [
    sql`SELECT (SELECT count(*) FROM players) AS players,
          (SELECT ifnull(sum(entries), 0) FROM boards JOIN revisions ON board = id AND period = 'all'
            WHERE source = 'reported') AS appPlayers,
          (SELECT count(*) FROM games) AS games,
          (SELECT count(*) FROM games WHERE finished = 0) AS unfinishedGames,
          (SELECT count(*) FROM boards) AS boards,
          (SELECT ifnull(sum(entries), 0) FROM revisions) AS entries`,
    // A key that several boards share is named by the first of them.
    sql`SELECT iif(boards.id IS NULL, 'player', 'board') AS kind, ifnull(min(boards.id), players.id) AS id, writes
        FROM daily_writes LEFT JOIN boards ON key_hash = writer LEFT JOIN players ON players.id = writer
        WHERE day = ${dayOf(store.now())} AND ifnull(boards.id, players.id) NOT NULL
        GROUP BY writer ORDER BY writes DESC LIMIT ${BUSIEST}`,
  ]);
  return {
    ...(counts.results[0] as Counts),
    bytes: counts.meta?.size_after ?? null,
    busiestToday: busiest.results as Writer[],
  };
}

/** A game that an entry names is kept, so that every score on a leaderboard can be replayed. */
export async function pruneGames(
  store: Store,
  { olderThanDays, limit, dryRun }: { olderThanDays: number; limit: number; dryRun: boolean },
): Promise<{ games: number; more: boolean }> {
  const old = sql`
    FROM games WHERE finished AND moved_at <= ${store.now() - olderThanDays * DAY}
      AND NOT EXISTS (SELECT 1 FROM entries WHERE player_id = games.player_id AND game_id = games.id)`;
  if (dryRun) {
    const [[{ games }]] = await transact<[{ games: number }]>(
      store,
      sql`SELECT count(*) AS games ${old}`,
    );
    return { games, more: false };
  }
  const [deleted] = await transact(
    store,
    sql`DELETE FROM games WHERE rowid IN (SELECT rowid ${old} ORDER BY rowid LIMIT ${limit}) RETURNING 1`,
  );
  return { games: deleted.length, more: deleted.length === limit };
}
