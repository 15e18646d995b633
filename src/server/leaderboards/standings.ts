/** Reading the leaderboards, at a cost that follows the size of the page and not that of the leaderboard. */
import { DEFAULT_PAGE_SIZE, type PageOptions } from '../../engines/common/index.ts';
import { firstRow, type Sql, type Store, sql, transact } from '../database/store.ts';
import { entriesOf } from './entries.ts';
import { type BandRow, type PeriodRow, Tally, tallyQueries } from './ranks.ts';
import {
  badCursor,
  KEY,
  type Key,
  ORDER,
  REVERSE_ORDER,
  ROW,
  type Row,
  type Standings,
  toEntry,
  totalsOf,
} from './rows.ts';
import { type Leaderboard, storedId } from './settings.ts';

export interface StandingsOptions extends PageOptions {
  /** A period's id, such as `all` or `week:2026-12-21`. */
  period: string;
  /** A player's id. Without a cursor, the page has their entry in its middle. */
  around?: string;
}

const TOP: Key = { score: Number.MAX_SAFE_INTEGER, achievedAt: 0, playerId: '' };
/** A cursor that starts with this is for the entries before its key. */
const BEFORE = '~';
const placeOf = (key: Key) => sql`${0 - key.score}, ${key.achievedAt}, ${key.playerId}`;

export async function readStandings(
  store: Store,
  board: Leaderboard,
  options: StandingsOptions,
): Promise<Standings> {
  const scope = entriesOf(board, options.period);
  const around = options.around === undefined ? undefined : storedId(board, options.around);
  const { start, size } = await extentOf(store, scope, { ...options, around });
  const onwards = sql`FROM entries WHERE ${scope} AND (${ORDER}) >= (${placeOf(start)}) ORDER BY ${ORDER}`;
  const [rows, ...counts] = await transact<[Row, PeriodRow, BandRow]>(
    store,
    sql`SELECT ${ROW} ${onwards} LIMIT ${size + 1}`,
    ...tallyQueries(board.id, options.period, sql`SELECT score ${onwards} LIMIT 1`),
  );
  const [page, tally] = [rows.slice(0, size), new Tally(...counts)];
  const ranks = ranksOf(page, tally);
  return {
    ...totalsOf(tally),
    entries: page.map((row, index) => toEntry(board, row, ranks[index])),
    previous: start === TOP ? null : BEFORE + makeCursor(start),
    next: rows.length > size ? makeCursor(rows[size]) : null,
  };
}

/** Where a page starts, and the most entries that it has. */
async function extentOf(
  store: Store,
  scope: Sql,
  { around, cursor, limit = DEFAULT_PAGE_SIZE }: StandingsOptions,
): Promise<{ start: Key; size: number }> {
  if (cursor?.startsWith(BEFORE))
    return climb(store, scope, parseCursor(cursor.slice(BEFORE.length)), limit);
  if (cursor !== undefined) return { start: parseCursor(cursor), size: limit };
  // Given this as a subquery, SQLite would seek by score alone, and then scan the whole tie.
  const theirs =
    around !== undefined &&
    (await firstRow<Key>(
      store,
      sql`SELECT ${KEY} FROM entries WHERE ${scope} AND player_id = ${around}`,
    ));
  return {
    start: theirs ? (await climb(store, scope, theirs, (limit - 1) >> 1)).start : TOP,
    size: limit,
  };
}

/** The key so many places above another, or the top if that is reached; and how many places it was. */
async function climb(
  store: Store,
  scope: Sql,
  from: Key,
  places: number,
): Promise<{ start: Key; size: number }> {
  const [above] = await transact<[Key]>(
    store,
    sql`SELECT ${KEY} FROM entries WHERE ${scope} AND (${ORDER}) < (${placeOf(from)})
        ORDER BY ${REVERSE_ORDER} LIMIT ${places + 1}`,
  );
  return above.length > places
    ? { start: above[places - 1] ?? from, size: places }
    : { start: TOP, size: above.length };
}

/** A page may start in the middle of a tie. Past that tie, ranks follow from places on the page. */
function ranksOf(rows: Row[], tally: Tally): number[] {
  if (rows.length === 0) return [];
  const first = rows[0].score;
  let rank = tally.rankOf(first);
  const rankOfTop = rank + tally.tiedAt(first) - rows.filter(({ score }) => score === first).length;
  return rows.map(({ score }, index) => {
    if (index > 0 && score !== rows[index - 1].score) rank = rankOfTop + index;
    return rank;
  });
}

const makeCursor = ({ score, achievedAt, playerId }: Key) => `${score}.${achievedAt}.${playerId}`;

function parseCursor(cursor: string): Key {
  const match = cursor.match(/^(-?\d{1,16})\.(\d{1,15})\.(.+)$/);
  if (!match) throw badCursor();
  return { score: Number(match[1]), achievedAt: Number(match[2]), playerId: match[3] };
}
