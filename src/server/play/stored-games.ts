/**
 * A game is one row. A move reads it, works out the next record, and writes that in one
 * transaction with its leaderboard entries, provided that the version is still the one it read.
 */

import { secureRandom } from '../../engines/common/index.ts';
import type { Solvers } from '../data.ts';
import { idleSince } from '../database/expiry.ts';
import { firstRow, type Store, sql } from '../database/store.ts';
import { enter } from '../leaderboards/entries.ts';
import { builtInBoard } from '../leaderboards/settings.ts';
import { countWrites, WRITES_AT_A_TIME } from '../limits/daily-writes.ts';
import { type Player, unknownPlayer } from '../players/players.ts';
import { refusal } from '../reasons.ts';
import { Refusal } from '../refusal.ts';
import { type Context, type GameDefinition, type Seat, shapesOf } from './definition.ts';
import { keyedGameId } from './game-id.ts';
import { GAMES, type GameAnswer, type GameName, type HintOf } from './registry.ts';

/** A game's state as it is stored. Only its definition knows the rest. */
type GameRecord = { game: GameName };

interface StoredGame {
  id: string;
  playerId: string;
  playerName: string;
  version: number;
  hinted: number;
  /** Set if its player started another ranked game of its kind before its end. */
  superseded: number;
  record: GameRecord;
}

export interface Host {
  store: Store;
  data: Solvers;
}

/**
 * With a `key`, a player who repeats a setup gets the game that it first made, as that stands. A new
 * ranked game ends the ranking of the player's unfinished ones, so they cannot keep the luckiest.
 */
export async function createGame(
  { store, data }: Host,
  player: Player,
  setup: { game: GameName },
  key?: string,
) {
  const { id: playerId, name: playerName } = player;
  const definition = definitionOf(setup);
  const context = await contextFor(setup, data);
  const record = withReplies(definition.start(setup, context), context);
  const id = key === undefined ? crypto.randomUUID() : await keyedGameId(playerId, key, setup);
  const now = store.now();
  // It follows the insert and its count, each of which changes a row only if the game is new.
  const supersedeOthers = sql`
    UPDATE games SET superseded = 1
    WHERE changes() > 0 AND player_id = ${playerId} AND finished = 0 AND id <> ${id}
      AND NOT superseded AND record ->> 'game' = ${record.game}`;
  // A game that has expired gives up its id, even if the hourly job has not deleted it yet.
  const created = await firstRow(
    store,
    sql`INSERT INTO games (id, player_id, version, format, record, created_at, moved_at)
        SELECT ${id}, id, 0, ${formatOf(record)}, ${JSON.stringify(record)}, ${now}, ${now}
        FROM players WHERE id = ${playerId}
        ON CONFLICT (id) DO UPDATE SET version = 0, hinted = 0, superseded = 0, format = excluded.format,
          record = excluded.record, created_at = ${now}, moved_at = ${now}
          WHERE finished = 0 AND moved_at <= ${idleSince(now)}
        RETURNING id`,
    countWrites(store, 'playerWrites', playerId),
    ...(isRanked(record) ? [supersedeOthers] : []),
  );
  const game = { id, playerId, playerName, version: 0, hinted: 0, superseded: 0, record };
  if (created) return present(game, 'player');
  if (await firstRow(store, sql`SELECT 1 FROM players WHERE id = ${playerId}`)) {
    return readGame(store, id, player);
  }
  throw unknownPlayer();
}

/** Anyone may read a game. Only its own player sees what their seat alone may see. */
export async function readGame(store: Store, id: string, reader?: Player) {
  const game = await load(store, id);
  return present(game, reader?.id === game.playerId ? 'player' : undefined);
}

export async function playMove(
  { store, data }: Host,
  player: Player,
  id: string,
  { version, move }: { version: number; move: unknown },
) {
  const game = await loadToPlay(store, player, id);
  if (version !== game.version) {
    throw new Refusal('conflict', 'version', 'wrong_game_version', {
      current: game.version,
      found: version,
    });
  }
  const definition = definitionOf(game.record);
  const parsed = definition.schemas.move.safeParse(move);
  if (!parsed.success)
    throw refusal('move', 'wrong_move_fields', { shapes: shapesOf(definition.schemas.move) });
  const context = await contextFor(game.record, data);
  const record = withReplies(
    definition.apply(game.record, 'player', parsed.data, context),
    context,
  );
  const result = definition.result(record);
  const text = JSON.stringify(record);
  const now = store.now();
  // An UPDATE of no rows does not end the transaction, so the entry checks whose move was saved.
  const ifSaved = sql`
    SELECT player_id, name, search_name, games.id AS game_id, hinted
    FROM games JOIN players ON players.id = player_id
    WHERE games.id = ${id} AND moved_at = ${now} AND record = ${text} AND NOT superseded`;
  const entry = isRanked(record) ? result?.entry : undefined;
  // Setting a column that an index depends on writes that index, even to the same value.
  const ending = result ? sql`, finished = 1` : sql``;
  const isCounted = (version + 1) % WRITES_AT_A_TIME === 0;
  const saved = await firstRow<Pick<StoredGame, 'version' | 'hinted' | 'superseded'>>(
    store,
    sql`UPDATE games SET version = version + 1, format = ${formatOf(record)}, record = ${text},
          moved_at = ${now} ${ending}
        WHERE id = ${id} AND version = ${version} RETURNING version, hinted, superseded`,
    ...(isCounted ? [countWrites(store, 'playerWrites', player.id)] : []),
    ...(entry ? [enter(builtInBoard(record.game), entry, now, ifSaved)] : []),
  );
  if (!saved) throw overtaken();
  return present({ ...game, ...saved, record }, 'player');
}

/** The solver's view of the position. It is given only once the game has been marked. */
export async function takeHint({ store, data }: Host, player: Player, id: string) {
  const { record, version, hinted } = await loadToPlay(store, player, id);
  const context = await contextFor(record, data);
  const hint = definitionOf(record).hint(record, 'player', context) as HintOf<GameName>;
  if (hinted) return hint;
  const marked = await firstRow(
    store,
    sql`UPDATE games SET hinted = 1 WHERE id = ${id} AND version = ${version} RETURNING id`,
  );
  if (!marked) throw overtaken();
  return hint;
}

/** The statement itself spares a finished game, so a last move that arrives first keeps its entry. */
export async function discardGame(store: Store, player: Player, id: string): Promise<void> {
  const discarded = await firstRow(
    store,
    sql`DELETE FROM games
        WHERE id = ${id} AND player_id = ${player.id}
          AND finished = 0 AND moved_at > ${idleSince(store.now())}
        RETURNING id`,
  );
  if (discarded) return;
  await loadOwn(store, player, id);
  throw new Refusal('conflict', 'id', 'finished_game_stays');
}

const overtaken = () => new Refusal('conflict', 'version', 'move_overtaken');

type AnyDefinition = GameDefinition<GameDefinition['schemas'], GameRecord>;

const definitionOf = ({ game }: GameRecord): AnyDefinition => GAMES[game];

const formatOf = (record: GameRecord) => 1 + (definitionOf(record).upgrades?.length ?? 0);

const isFinished = (record: GameRecord) => definitionOf(record).result(record) !== undefined;

function isRanked(record: GameRecord): boolean {
  const definition = definitionOf(record);
  return definition.leaderboard !== undefined && (definition.isRanked?.(record) ?? true);
}

async function contextFor(game: GameRecord, solvers: Solvers): Promise<Context<unknown>> {
  return { data: await definitionOf(game).load(solvers, game), random: secureRandom };
}

/** The record once the computer has made every move that is its to make. */
function withReplies(record: GameRecord, context: Context<unknown>): GameRecord {
  const definition = definitionOf(record);
  const reply = definition.reply?.(record, context);
  if (reply === undefined) return record;
  return withReplies(definition.apply(record, 'computer', reply, context), context);
}

async function load(store: Store, id: string): Promise<StoredGame> {
  const row = await firstRow<Omit<StoredGame, 'record'> & { format: number; record: string }>(
    store,
    sql`SELECT games.id, player_id AS playerId, name AS playerName, version, hinted, superseded,
          format, record
        FROM games JOIN players ON players.id = player_id
        WHERE games.id = ${id} AND (finished OR moved_at > ${idleSince(store.now())})`,
  );
  if (!row) throw new Refusal('not_found', 'id', 'no_such_game', { id });
  const stored = JSON.parse(row.record);
  if (!Object.hasOwn(GAMES, stored.game) || row.format > formatOf(stored)) {
    throw new Refusal('unavailable', 'id', 'newer_game_format', {
      format: row.format,
      retryAfter: 5,
    });
  }
  const upgrades = definitionOf(stored).upgrades?.slice(row.format - 1) ?? [];
  return { ...row, record: upgrades.reduce((old, upgrade) => upgrade(old as never), stored) };
}

async function loadOwn(store: Store, player: Player, id: string): Promise<StoredGame> {
  const game = await load(store, id);
  if (game.playerId !== player.id) throw new Refusal('forbidden', 'id', 'other_players_game');
  return game;
}

async function loadToPlay(store: Store, player: Player, id: string): Promise<StoredGame> {
  const game = await loadOwn(store, player, id);
  if (isFinished(game.record)) throw new Refusal('conflict', 'id', 'game_over');
  return game;
}

function present(stored: StoredGame, seat: Seat | undefined): GameAnswer {
  const { id, version, playerId, playerName, hinted, superseded, record } = stored;
  const about = {
    id,
    version,
    finished: isFinished(record),
    hinted: hinted === 1,
    playerId,
    playerName,
  };
  return {
    game: record.game,
    ...about,
    state: definitionOf(record).view(record, seat, isRanked(record) && !superseded),
  } as GameAnswer;
}
