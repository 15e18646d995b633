import { LIMITS } from '../../engines/common/index.ts';
import { DAY } from '../leaderboards/periods.ts';
import { expiredRuns } from '../leaderboards/runs.ts';
import { sweepEntries } from '../leaderboards/upkeep.ts';
import { dayOf } from '../limits/daily-writes.ts';
import { type Store, sql, transact } from './store.ts';

/** One sweep deletes at most this many rows of each kind, so that it never holds the database for long. */
const ROWS_PER_SWEEP = 2_000;

/** An unfinished game whose last move is this old has expired, even if its row is still there. */
export const idleSince = (now: number): number => now - LIMITS.idleDays * DAY;

/** The hourly job. It deletes abandoned games and runs, past days' counts, and entries that are no longer kept. */
export async function deleteExpired(store: Store): Promise<{ games: number; entries: number }> {
  const now = store.now();
  const [games] = await transact(
    store,
    // The test of `created_at` follows from that of `moved_at`. It is there so that the index is used.
    sql`DELETE FROM games WHERE id IN (
          SELECT id FROM games
          WHERE finished = 0 AND created_at <= ${idleSince(now)} AND moved_at <= ${idleSince(now)} LIMIT ${ROWS_PER_SWEEP}
        ) RETURNING 1`,
    sql`DELETE FROM daily_writes WHERE writer IN (
          SELECT writer FROM daily_writes WHERE day < ${dayOf(now)} LIMIT ${ROWS_PER_SWEEP})`,
    sql`DELETE FROM runs WHERE id IN (
          SELECT id FROM runs WHERE ${expiredRuns(now)} LIMIT ${ROWS_PER_SWEEP})`,
  );
  return { games: games.length, entries: await sweepEntries(store) };
}
