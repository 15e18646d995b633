/** The caps on what one player, or one board's key, may write in a day. */
import { type Sql, type Store, sql } from '../database/store.ts';
import { DAY, secondsToMidnight } from '../leaderboards/periods.ts';
import { Refusal } from '../refusal.ts';

export const WRITES_A_DAY = { playerWrites: 5_000, keyWrites: 2_000 };

type Cap = keyof typeof WRITES_A_DAY;

/**
 * A player's writes are counted ten at a time. A new game or a new score writes many rows, and counts
 * as ten. A move writes one, so only every tenth is counted: to count each would double its cost.
 */
export const WRITES_AT_A_TIME = 10;

export const dayOf = (time: number): number => Math.floor(time / DAY);

/** The column `writesToday`, for the writer that another column names. */
export const writesToday = (writer: Sql, now: number): Sql => sql`
  ifnull((SELECT writes FROM daily_writes WHERE writer = ${writer} AND day = ${dayOf(now)}), 0) AS writesToday`;

/**
 * Adds to a writer's count, provided that the statement before this one changed a row. Requests that
 * race all pass `assertUnderCap`, so at the cap this writes a null, which undoes its transaction.
 */
export function countWrites(store: Store, cap: Cap, writer: string, weight?: Sql): Sql {
  const writes = weight ?? (cap === 'playerWrites' ? WRITES_AT_A_TIME : 1);
  const statement = sql`
    INSERT INTO daily_writes SELECT ${writer}, ${dayOf(store.now())}, ${writes} WHERE changes() > 0
    ON CONFLICT DO UPDATE SET day = excluded.day,
      writes = excluded.writes + iif(day = excluded.day, iif(writes < ${mostOf(store, cap)}, writes, NULL), 0)`;
  const explain = (fault: string) =>
    fault.includes('constraint failed: daily_writes.writes') ? capSpent(store, cap) : undefined;
  return { ...statement, explain };
}

export function assertUnderCap(store: Store, cap: Cap, writes: number): void {
  if (writes >= mostOf(store, cap)) throw capSpent(store, cap);
}

const mostOf = ({ limits }: Store, cap: Cap) =>
  Math.min(limits ? (limits[cap] ?? WRITES_A_DAY[cap]) : Infinity, Number.MAX_SAFE_INTEGER);

const capSpent = (store: Store, cap: Cap) =>
  new Refusal('rate_limited', 'rate', 'daily_writes_spent', {
    writer: cap === 'keyWrites' ? 'key' : 'player',
    most: mostOf(store, cap),
    retryAfter: secondsToMidnight(store.now()),
  });
