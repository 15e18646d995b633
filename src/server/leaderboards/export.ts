/** A whole leaderboard as CSV. */
import { asCsvText, CSV_START, csvLine } from '../../engines/common/index.ts';
import { type Store, sql, transact } from '../database/store.ts';
import { entriesOf } from './entries.ts';
import { type BandRow, type PeriodRow, Tally, tallyQueries } from './ranks.ts';
import { type Entry, ORDER, ROW, type Row, toEntry } from './rows.ts';
import type { Leaderboard } from './settings.ts';
import { readStandings } from './standings.ts';

const ENTRIES_AT_A_TIME = 10_000;

const HEADINGS = `${CSV_START}rank,player,name,score,display,achieved_at,metadata\r\n`;

const cellsOf = ({ rank, playerId = '', name, score, display, achievedAt, metadata }: Entry) => [
  ...[`${rank}`, asCsvText(playerId), asCsvText(name), `${score}`, display, achievedAt],
  metadata ? JSON.stringify(metadata) : '',
];

export async function* exportBoard(
  store: Store,
  board: Leaderboard,
  period: string,
  size = ENTRIES_AT_A_TIME,
): AsyncGenerator<string> {
  let headings = HEADINGS;
  for await (const entries of everyEntry(store, board, period, size)) {
    yield headings + entries.map((entry) => csvLine(cellsOf(entry))).join('');
    headings = '';
  }
}

/**
 * Best first, with each player once. A score that arrives between two pages can carry its player
 * past the reader, so players who scored meanwhile, and were not yet listed, come last.
 */
async function* everyEntry(
  store: Store,
  board: Leaderboard,
  period: string,
  size: number,
): AsyncGenerator<Entry[], void, void> {
  const startedAt = store.now();
  const read = (cursor?: string) => readStandings(store, board, { period, limit: size, cursor });
  let page = await read();
  if (page.next === null) return yield page.entries;

  /** The ids of each page, in one string, which takes less than half the memory of a set. */
  const listed: string[] = [];
  for (;;) {
    const settled = page.entries.filter(({ achievedAt }) => Date.parse(achievedAt) < startedAt);
    listed.push(settled.map(({ playerId }) => playerId).join('\n'));
    yield settled;
    if (page.next === null) break;
    page = await read(page.next);
  }

  const late = new Map(
    (await entriesSince(store, board, period, startedAt)).map((entry) => [entry.playerId, entry]),
  );
  for (const ids of late.size > 0 ? listed : []) for (const id of ids.split('\n')) late.delete(id);
  yield [...late.values()];
}

async function entriesSince(store: Store, board: Leaderboard, period: string, time: number) {
  const recent = sql`FROM entries WHERE ${entriesOf(board, period)} AND achieved_at >= ${time}`;
  const [rows, ...counts] = await transact<[Row, PeriodRow, BandRow]>(
    store,
    sql`SELECT ${ROW} ${recent} ORDER BY ${ORDER}`,
    ...tallyQueries(board.id, period, sql`SELECT score ${recent}`),
  );
  const tally = new Tally(...counts);
  return rows.map((row) => toEntry(board, row, tally.rankOf(row.score)));
}
