/** Deleting the entries that are no longer wanted, a few at a time, so that the database is never held for long. */
import { type Sql, type Store, sql, transact } from '../database/store.ts';
import { lastSpan, SPANS } from './periods.ts';
import { REVERSE_ORDER } from './rows.ts';

/** An old period keeps this many, so that it still has a top 100 after some are removed or banned. */
export const KEPT_PLACES = 120;

const ENTRIES_AT_A_TIME = 2_000;
const PERIODS_AT_A_TIME = 20;

const ENTRY_ID = sql`player_id, board, generation, period`;

const deleteEntries = (from: Sql) => sql`
  DELETE FROM entries WHERE (${ENTRY_ID}) IN (SELECT ${ENTRY_ID} ${from}) RETURNING 1`;

/** The statements that delete some entries of discarded generations, and forget those that have none left. */
function purge(which = sql`true`): Sql[] {
  return [
    deleteEntries(sql`
      FROM discarded CROSS JOIN entries USING (board, generation) WHERE ${which} LIMIT ${ENTRIES_AT_A_TIME}`),
    sql`DELETE FROM discarded WHERE ${which} AND NOT EXISTS (
          SELECT 1 FROM entries WHERE board = discarded.board AND generation = discarded.generation)`,
  ];
}

/** The statements that empty an app's board. The same transaction must then delete it, or give it a new generation. */
export function discardEntries(id: string): Sql[] {
  const isOfBoard = sql`board IN (SELECT id FROM boards WHERE id = ${id})`;
  return [
    sql`INSERT INTO discarded SELECT id, generation FROM boards WHERE id = ${id}`,
    sql`DELETE FROM revisions WHERE ${isOfBoard}`,
    sql`DELETE FROM bands WHERE ${isOfBoard}`,
    ...purge(isOfBoard),
  ];
}

/** The statements that delete at most so many of a period's lowest entries, and count them as dropped. */
function cutDown(board: string, period: string, most: number): Sql[] {
  const scope = sql`board = ${board} AND period = ${period}`;
  const entries = sql`FROM entries WHERE ${scope}
    AND generation = ifnull((SELECT generation FROM boards WHERE id = ${board}), 0)`;
  const surplus = sql`ifnull((SELECT max(0, entries - ${KEPT_PLACES}) FROM revisions WHERE ${scope}), 0)`;
  return [
    deleteEntries(
      sql`${entries} AND hidden = 0 ORDER BY ${REVERSE_ORDER} LIMIT min(${most}, ${surplus})`,
    ),
    sql`UPDATE revisions SET dropped = dropped + changes() WHERE ${scope} AND changes() > 0`,
    // If its ban were lifted, a hidden entry below those that are kept would get too good a rank.
    deleteEntries(sql`${entries} AND hidden = 1 AND (SELECT dropped FROM revisions WHERE ${scope})
      AND negated > (SELECT max(negated) ${entries} AND hidden = 0)`),
    sql`DELETE FROM crowded WHERE ${scope} AND ${surplus} = 0`,
  ];
}

/** Yesterday, last week and last month stay whole. Periods before those are cut down to their best. */
async function cutDownOldPeriods(store: Store): Promise<number> {
  const lists = await transact<{ board: string; period: string; surplus: number }[]>(
    store,
    ...SPANS.map(
      (span) => sql`
        SELECT board, period, max(0, ifnull(entries, 0) - ${KEPT_PLACES}) AS surplus
        FROM crowded LEFT JOIN revisions USING (board, period)
        WHERE period > ${span} AND period < ${lastSpan(span, store.now())} LIMIT ${PERIODS_AT_A_TIME}`,
    ),
  );
  const statements = lists.flatMap((periods) => {
    let left = ENTRIES_AT_A_TIME;
    return periods.flatMap(({ board, period, surplus }) => {
      const most = Math.min(left, surplus);
      left -= most;
      return cutDown(board, period, most);
    });
  });
  return statements.length === 0 ? 0 : (await transact(store, ...statements)).flat().length;
}

/** It gives the number of entries that it deleted. */
export async function sweepEntries(store: Store): Promise<number> {
  const [purged] = await transact(store, ...purge());
  return purged.length + (await cutDownOldPeriods(store));
}
