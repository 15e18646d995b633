/** Parts of a leaderboard: the names that start alike, and a circle of friends. */
import { pageSize, ranked } from '../../engines/common/index.ts';
import { type Store, sql, transact } from '../database/store.ts';
import { entriesOf } from './entries.ts';
import { type BandRow, type PeriodRow, Tally, tallyQueries } from './ranks.ts';
import {
  badCursor,
  ORDER,
  pageOfList,
  ROW,
  type Row,
  type Standings,
  toEntry,
  totalsOf,
} from './rows.ts';
import { searchName } from './search-name.ts';
import { type Leaderboard, storedId } from './settings.ts';
import type { StandingsOptions } from './standings.ts';

/** Each match may need a band of its own to be ranked, so a page of them is kept short. */
const MOST_MATCHES = 100;
/** No name has this, the last of all characters. */
const AFTER_EVERY_LETTER = '\u{10ffff}';

/** A place in the order of names. Its cursor is the name's length, a dot, the name and the id. */
type Place = { name: string; playerId: string };

const makeCursor = ({ name, playerId }: Place) => `${name.length}.${name}${playerId}`;

function parseCursor(cursor: string, prefix: string): Place {
  const [, length, rest = ''] = cursor.match(/^(\d{1,3})\.(.+)$/) ?? [];
  const name = rest.slice(0, Number(length));
  if (name === '' || !name.startsWith(prefix)) throw badCursor();
  return { name, playerId: rest.slice(name.length) };
}

/** Pages go through the names in their own order, as only that can be done without reading every match. */
export async function findByName(
  store: Store,
  board: Leaderboard,
  start: string,
  options: StandingsOptions,
): Promise<Standings> {
  const { period, cursor } = options;
  const size = Math.min(pageSize(options), MOST_MATCHES);
  const prefix = searchName(start.normalize('NFKC').trim().replace(/\s+/g, ' '));
  const { name, playerId } =
    cursor === undefined ? { name: prefix, playerId: '' } : parseCursor(cursor, prefix);
  const matches = sql`
    FROM entries WHERE ${entriesOf(board, period)}
      AND (search_name, player_id) >= (${name}, ${playerId}) AND search_name < ${prefix + AFTER_EVERY_LETTER}
    ORDER BY search_name, player_id`;
  const [rows, [after], ...counts] = await transact<[Row, Place, PeriodRow, BandRow]>(
    store,
    sql`SELECT ${ROW} FROM (SELECT * ${matches} LIMIT ${size}) ORDER BY ${ORDER}`,
    sql`SELECT search_name AS name, player_id AS playerId ${matches} LIMIT 1 OFFSET ${size}`,
    ...tallyQueries(board.id, period, sql`SELECT score ${matches} LIMIT ${size}`),
  );
  const tally = new Tally(...counts);
  const entries = rows.map((row) => toEntry(board, row, tally.rankOf(row.score)));
  return { ...totalsOf(tally), entries, previous: null, next: after ? makeCursor(after) : null };
}

/** These players alone, ranked among themselves. */
export async function readFriends(
  store: Store,
  board: Leaderboard,
  players: string[],
  options: StandingsOptions,
): Promise<Standings> {
  const ids = JSON.stringify([...new Set(players)].map((player) => storedId(board, player)));
  const [rows, [period]] = await transact<[Row, { dropped: number }]>(
    store,
    sql`SELECT ${ROW} FROM json_each(${ids}) CROSS JOIN entries ON player_id = value
        WHERE ${entriesOf(board, options.period)} ORDER BY ${ORDER}`,
    sql`SELECT dropped FROM revisions WHERE board = ${board.id} AND period = ${options.period} AND dropped > 0`,
  );
  const entries = ranked(rows).map((row) => toEntry(board, row, row.rank));
  return { ...pageOfList(entries, pageSize(options), options), ...period };
}
