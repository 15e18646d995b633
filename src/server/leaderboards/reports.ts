/** Scores that an app reports with its key, or that players send with their tokens. */
import { LIMITS, quote, withWarnings } from '../../engines/common/index.ts';
import { type Sql, type Store, sql, transact } from '../database/store.ts';
import { countWrites } from '../limits/daily-writes.ts';
import { nameToShow } from '../players/names.ts';
import { isStillOpen, type OpenedBoard } from './access.ts';
import { ENTRY_WRITES, enter, entriesOf, playerAsEntrant, renameEntries } from './entries.ts';
import { boardChanged } from './own-boards.ts';
import { type BandRow, type PeriodRow, Tally, tallyQueries } from './ranks.ts';
import { fromStored, toStored } from './scores.ts';
import { searchName } from './search-name.ts';
import { storedId } from './settings.ts';

export interface Report {
  score: number;
  /** A report whose id has counted for this player does not count again. */
  id?: string;
  /** As JSON. */
  metadata?: string;
}

/** For a player who has never had a name that can be shown. */
const STAND_IN_NAME = 'Unnamed player';

const allTimeEntry = (board: OpenedBoard, playerId: string) =>
  sql`FROM entries WHERE player_id = ${playerId} AND ${entriesOf(board)} AND period = 'all'`;

/**
 * Runs the statements that enter a score, and in the same transaction reads where the player then
 * stands. The statements must themselves check that the board `isStillOpen`.
 */
export async function enterAndRank(
  store: Store,
  board: OpenedBoard,
  playerId: string,
  writes: Sql[],
) {
  const own = sql`${allTimeEntry(board, playerId)} AND ${isStillOpen(board)}`;
  const answers = await transact(
    store,
    // An empty board takes the source of its first score.
    sql`UPDATE boards SET source = ${board.source}
        WHERE id = ${board.id} AND source <> ${board.source} AND ${isStillOpen(board)}`,
    ...writes,
    sql`SELECT score, name, hidden ${own}`,
    ...tallyQueries(board.id, 'all', sql`SELECT score ${own}`),
  );
  type Own = { score: number; name: string; hidden: number };
  const [[entry], ...counts] = answers.slice(-3) as [Own[], PeriodRow[], BandRow[]];
  if (!entry) throw boardChanged();
  const { score: best, display } = fromStored(board, entry.score);
  const rank = new Tally(...counts).rankOf(entry.score);
  return {
    standing: { rank, best, display, ...(entry.hidden === 1 && { banned: true }) },
    name: entry.name,
    /** The rows that the last of the writes returned. */
    returned: answers[writes.length],
  };
}

/** The condition that a report may count, and the statements that note that it has. */
function onceOnly(board: OpenedBoard, playerId: string, id: string | undefined) {
  if (id === undefined) return { counts: isStillOpen(board), receipt: [] };
  const isNew = sql`NOT EXISTS (
    SELECT 1 FROM receipts WHERE player_id = ${playerId} AND ${entriesOf(board)} AND id = ${id})`;
  const counts = sql`${isStillOpen(board)} AND ${isNew}`;
  const receipt = sql`
    INSERT INTO receipts SELECT player_id, board, generation, ${id}
    ${allTimeEntry(board, playerId)} AND ${counts}`;
  return { counts, receipt: [receipt] };
}

/** An app's report of one of its players. */
export async function reportScore(
  store: Store,
  board: OpenedBoard & { keyHash: string },
  { player, name, score, id, metadata }: Report & { player: string; name?: string | null },
) {
  const entry = { score: toStored(board, score), metadata };
  const playerId = storedId(board, player);
  const { counts, receipt } = onceOnly(board, playerId, id);
  const { name: shown, fault } = nameToShow((name ?? '').slice(0, LIMITS.gameBodyBytes));
  const [firstName, own] = [shown ?? STAND_IN_NAME, allTimeEntry(board, playerId)];
  const renaming = (to: string) => [
    // Most reports repeat the name, and then only one entry is read.
    renameEntries(
      sql`(SELECT player_id ${own} AND name <> ${to} AND ${counts})`,
      to,
      entriesOf(board),
    ),
    countWrites(store, 'keyWrites', board.keyHash, ENTRY_WRITES),
  ];
  const entrant = sql`
    SELECT ${playerId} AS player_id, ifnull(name, ${firstName}) AS name,
      ifnull(search_name, ${searchName(firstName)}) AS search_name, NULL AS game_id, NULL AS hinted
    FROM (SELECT 1 WHERE ${counts}) LEFT JOIN (SELECT name, search_name ${own})`;

  const entered = await enterAndRank(store, board, playerId, [
    ...(shown === undefined ? [] : renaming(shown)),
    enter(board, entry, store.now(), entrant),
    ...receipt,
    countWrites(store, 'keyWrites', board.keyHash),
  ]);
  if (fault === undefined) return entered.standing;
  const warning = `The score is kept, under the name ${quote(entered.name)}: ${fault}.`;
  return withWarnings({ ...entered.standing, name: entered.name }, [warning]);
}

/** A player's own score. Their token names the entry, so they can write no other. */
export async function sendScore(
  store: Store,
  board: OpenedBoard,
  playerId: string,
  { score, id, metadata }: Report,
) {
  const entry = { score: toStored(board, score), metadata };
  const { counts, receipt } = onceOnly(board, playerId, id);
  const { standing } = await enterAndRank(store, board, playerId, [
    enter(board, entry, store.now(), playerAsEntrant(playerId, counts)),
    countWrites(store, 'playerWrites', playerId),
    ...receipt.flatMap((statement) => [
      statement,
      countWrites(store, 'playerWrites', playerId, sql`1`),
    ]),
  ]);
  return standing;
}
