/** An app's own leaderboards, as the operator makes, edits and deletes them. */
import { MAX_SEED, secureRandom } from '../../engines/common/index.ts';
import { firstRow, type Sql, type Store, sql, transact } from '../database/store.ts';
import { parseName } from '../players/names.ts';
import { newSecret } from '../players/secrets.ts';
import { refusal } from '../reasons.ts';
import { Refusal } from '../refusal.ts';
import { entriesOf } from './entries.ts';

import { revise } from './revisions.ts';
import { DEFAULTS, type Leaderboard, lowestOf, type Settings, type Source } from './settings.ts';
import { discardEntries } from './upkeep.ts';
import type { Verifiers } from './verifiers.ts';

export interface OwnBoardHost {
  store: Store;
  verifiers: Verifiers;
}

/** Every key starts with this, and no player's token does. */
export const KEY_PREFIX = 'twb';

const FIELDS = sql`boards.id, title, unit, better, scoring, format, decimals, min, max, writers, app, source, generation`;

/** Each of these would change what the stored scores mean, so it needs an empty board. */
const FIXED_BY_SCORES = ['better', 'scoring', 'decimals', 'writers'] as const;

const LONGER_UNITS = /^(s|secs?|seconds?|mins?|minutes?|h|hrs?|hours?)$/i;

const newGeneration = () => 1 + secureRandom(MAX_SEED);

/** Where a board takes new scores from. A verifier overrides its `writers`. */
export function intakeOf(
  { verifiers }: OwnBoardHost,
  { id, writers }: Pick<Leaderboard, 'id' | 'writers'>,
): Source {
  if (Object.hasOwn(verifiers, id)) return 'verified';
  return writers === 'key' ? 'reported' : 'players';
}

export const hasEntries = (board: Leaderboard): Sql =>
  sql`EXISTS (SELECT 1 FROM entries WHERE ${entriesOf(board)})`;

/** A board that gains or loses a verifier keeps its `source` for as long as it holds scores of that kind. */
async function withTrueSource<Board extends Leaderboard>(host: OwnBoardHost, board: Board) {
  const source = intakeOf(host, board);
  const isTrue =
    board.source === source ||
    (await firstRow(host.store, sql`SELECT 1 WHERE ${hasEntries(board)}`));
  return isTrue ? board : { ...board, source };
}

/** `more` selects further columns. */
export async function findBoard<More>(host: OwnBoardHost, id: string, more = sql``) {
  const board = await firstRow<Leaderboard & More>(
    host.store,
    sql`SELECT ${FIELDS} ${more} FROM boards WHERE id = ${id}`,
  );
  return board && withTrueSource(host, board);
}

async function ownBoard(host: OwnBoardHost, id: string): Promise<Leaderboard> {
  const board = await findBoard(host, id);
  if (!board) throw noOwnBoard(id);
  return board;
}

const withoutGeneration = <Board extends Leaderboard>({ generation: _, ...rest }: Board) => rest;

export async function listBoards(host: OwnBoardHost) {
  const [rows] = await transact<[Leaderboard & { total: number }]>(
    host.store,
    sql`SELECT ${FIELDS}, ifnull(entries, 0) AS total FROM boards
        LEFT JOIN revisions ON board = id AND period = 'all' ORDER BY id`,
  );
  const boards = await Promise.all(rows.map((row) => withTrueSource(host, row)));
  return boards.map(withoutGeneration);
}

function checked<Board extends Settings>(board: Board): Board {
  const [min, { max, format, unit }] = [lowestOf(board), board];
  if (min !== null && max !== null && min > max) throw refusal('min', 'min_above_max', { max });
  if (format === 'time' && LONGER_UNITS.test(unit))
    throw refusal('unit', 'time_not_in_ms', { unit });
  return { ...board, title: parseName(board.title, 'title') };
}

const keyOfApp = (app: string | null) =>
  sql`(SELECT key_hash FROM boards WHERE app = ${app} LIMIT 1)`;

/** It gives the board's key, unless the board joins an app that already has one. */
export async function createBoard(
  host: OwnBoardHost,
  given: Partial<Settings> & { id: string; title: string },
): Promise<{ id: string; key?: string }> {
  const implied = given.unit?.toLowerCase() === 'ms' ? ({ format: 'time' } as const) : {};
  const board = checked({ ...DEFAULTS, ...implied, ...given });
  const { id, title, unit, better, scoring, format, decimals, min, max, writers, app } = board;
  const { secret: key, hash } = await newSecret(KEY_PREFIX);
  const created = await firstRow<{ hasNewKey: number }>(
    host.store,
    sql`INSERT INTO boards VALUES (${id}, ${title}, ${unit}, ${better}, ${scoring}, ${format},
          ${decimals}, ${min}, ${max}, ${writers}, ${intakeOf(host, board)}, ${newGeneration()},
          ${app}, ifnull(${keyOfApp(app)}, ${hash}), ${host.store.now()})
        ON CONFLICT DO NOTHING RETURNING key_hash = ${hash} AS hasNewKey`,
  );
  if (!created) throw new Refusal('conflict', 'id', 'board_id_taken');
  return created.hasNewKey ? { id, key } : { id };
}

/** A board that joins an app takes that app's key. The first board of an app gives it its own. */
export async function editBoard(host: OwnBoardHost, id: string, changes: Partial<Settings>) {
  const old = await ownBoard(host, id);
  const board = checked({ ...old, ...changes });
  if (old.app !== null && board.app !== old.app) throw new Refusal('conflict', 'app', 'app_stays');
  const fixed = FIXED_BY_SCORES.find((name) => board[name] !== old[name]);
  // A new generation turns away any score that was checked against the old settings.
  if (fixed) Object.assign(board, { generation: newGeneration(), source: intakeOf(host, board) });

  const { title, unit, better, scoring, format, decimals, min, max, writers, app } = board;
  const edited = await firstRow(
    host.store,
    sql`UPDATE boards SET title = ${title}, unit = ${unit}, better = ${better}, scoring = ${scoring},
          format = ${format}, decimals = ${decimals}, min = ${min}, max = ${max}, writers = ${writers},
          generation = ${board.generation}, app = ${app}, key_hash = ifnull(${keyOfApp(app)}, key_hash)
        WHERE id = ${id} AND generation = ${old.generation} AND app IS ${old.app}
          AND NOT ${fixed ? hasEntries(old) : sql`false`}
        RETURNING id`,
    revise(id),
  );
  if (edited) return withoutGeneration(board);
  throw fixed ? new Refusal('conflict', fixed, 'board_not_empty') : boardChanged();
}

/** Empties every period at once. The settings, the key and the bans stay. */
export async function resetBoard({ store }: OwnBoardHost, id: string): Promise<void> {
  const answers = await transact(
    store,
    ...discardEntries(id),
    sql`UPDATE boards SET generation = ${newGeneration()} WHERE id = ${id} RETURNING id`,
  );
  if (!answers.at(-1)?.length) throw noOwnBoard(id);
}

export async function deleteBoard({ store }: OwnBoardHost, id: string): Promise<void> {
  const answers = await transact(
    store,
    ...discardEntries(id),
    sql`DELETE FROM bans WHERE board IN (SELECT id FROM boards WHERE id = ${id})`,
    sql`DELETE FROM boards WHERE id = ${id} RETURNING id`,
  );
  if (!answers.at(-1)?.length) throw noOwnBoard(id);
}

/** On every board of its app, too. */
export async function replaceKey({ store }: OwnBoardHost, id: string) {
  const { secret: key, hash } = await newSecret(KEY_PREFIX);
  const replaced = await firstRow(
    store,
    sql`UPDATE boards SET key_hash = ${hash}
        WHERE key_hash = (SELECT key_hash FROM boards WHERE id = ${id}) RETURNING id`,
  );
  if (!replaced) throw noOwnBoard(id);
  return { id, key };
}

export const boardChanged = () => new Refusal('conflict', 'board', 'board_changed');

const noOwnBoard = (id: string) => new Refusal('not_found', 'board', 'no_such_app_board', { id });
