/** Watching a leaderboard costs one row a request while it does not change. */
import { firstRow, type Sql, type Store, sql } from '../database/store.ts';
import type { LeaderboardPage } from './leaderboards.ts';

/** An isolate caches the last 200 pages that it read, if each has at most 50 entries. */
const KEPT_PAGES = 200;
const KEPT_ENTRIES = 50;

/** The one kept longest comes first. */
const kept = new Map<string, LeaderboardPage>();

/** A stamp that changes whenever a board's period does. One with no entries in the database has no revision. */
export async function revisionOf(
  store: Store,
  board: string,
  period: string,
): Promise<string | undefined> {
  const row = await firstRow<{ stamp: string }>(
    store,
    sql`SELECT stamp FROM revisions WHERE board = ${board} AND period = ${period}`,
  );
  return row?.stamp;
}

/** The statement that tells the watchers of every period that a board has changed. */
export const revise = (board: string): Sql =>
  sql`UPDATE revisions SET stamp = hex(randomblob(8)) WHERE board = ${board}`;

/** A page from the cache, if it is there. `key` must change with the revision and the query. */
export async function keptPage(
  key: string,
  read: () => Promise<LeaderboardPage>,
): Promise<LeaderboardPage> {
  const page = kept.get(key) ?? (await read());
  if (page.entries.length <= KEPT_ENTRIES) kept.set(key, page);
  if (kept.size > KEPT_PAGES) kept.delete(kept.keys().next().value as string);
  return page;
}
