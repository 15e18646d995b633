/** Verified scores. The server gives a run its seed, and the operator's verifier replays its inputs. */
import { InputError, LIMITS, printable } from '../../engines/common/index.ts';
import { firstRow, type Sql, type Store, sql, transact } from '../database/store.ts';
import { countWrites } from '../limits/daily-writes.ts';
import type { Log } from '../log.ts';
import { refusal } from '../reasons.ts';
import { Refusal } from '../refusal.ts';
import { isStillOpen } from './access.ts';
import { enter, playerAsEntrant } from './entries.ts';
import type { OwnBoardHost } from './own-boards.ts';
import { enterAndRank } from './reports.ts';
import { toStored } from './scores.ts';
import type { Leaderboard } from './settings.ts';

const LIFETIME_MS = LIMITS.runHours * 3_600_000;

interface Run {
  playerId: string;
  seed: number;
  spent: number;
  score: number | null;
}

export interface SentRun {
  run: string;
  inputs: unknown;
  /** As JSON. */
  metadata?: string;
}

/** An id starts with the time at which its run began, so it tells its age after its row is gone. */
const idAt = (time: number, rest = '') => `${`${time}`.padStart(13, '0')}-${rest}`;

export const expiredRuns = (now: number): Sql => sql`id < ${idAt(now - LIFETIME_MS)}`;

export async function startRun(store: Store, board: Leaderboard, playerId: string) {
  const now = store.now();
  const run = idAt(now, crypto.randomUUID());
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  await transact(
    store,
    sql`INSERT INTO runs (id, player_id, board, generation, seed)
        VALUES (${run}, ${playerId}, ${board.id}, ${board.generation}, ${seed})`,
    countWrites(store, 'playerWrites', playerId, sql`1`),
  );
  return { run, seed, expiresAt: new Date(now + LIFETIME_MS).toISOString() };
}

/** Whatever the verifier does, the run is then spent. A failure of the database leaves it open. */
export async function finishRun(
  host: OwnBoardHost & { log: Log },
  board: Leaderboard,
  playerId: string,
  { run: id, inputs, metadata }: SentRun,
) {
  const { store, verifiers, log } = host;
  const elapsedMs = store.now() - Number.parseInt(id, 10);
  const { seed } = await openRun(store, board, playerId, id, elapsedMs);
  const isOpen = sql`id = ${id} AND NOT spent AND ${isStillOpen(board)}`;

  let score: number;
  let stored: number;
  try {
    score = await verifiers[board.id](seed, inputs, {
      board: board.id,
      player: playerId,
      elapsedMs,
    });
    if (!Number.isFinite(score)) throw new TypeError('The verifier gave no number.');
    stored = toStored(board, score);
  } catch (error) {
    await transact(store, sql`UPDATE runs SET spent = 1 WHERE ${isOpen}`);
    log({ event: 'run_refused', board: board.id, playerId, cause: causeOf(error) });
    throw error instanceof InputError && error.field === 'score'
      ? error
      : refusal('inputs', 'run_refused');
  }

  const entrant = playerAsEntrant(playerId, sql`EXISTS (SELECT 1 FROM runs WHERE ${isOpen})`);
  const { standing, returned } = await enterAndRank(store, board, playerId, [
    enter(board, { score: stored, metadata }, store.now(), entrant),
    countWrites(store, 'playerWrites', playerId),
    sql`UPDATE runs SET spent = 1, score = ${score} WHERE ${isOpen} RETURNING id`,
  ]);
  // Another copy of the request came first.
  if (returned.length === 0) await openRun(store, board, playerId, id, elapsedMs);
  return { score, ...standing };
}

/** The run, if this player may still send it. */
async function openRun(
  store: Store,
  board: Leaderboard,
  playerId: string,
  id: string,
  elapsedMs: number,
): Promise<Run> {
  const run = await firstRow<Run>(
    store,
    sql`SELECT player_id AS playerId, seed, spent, score FROM runs
        WHERE id = ${id} AND board = ${board.id} AND generation = ${board.generation}`,
  );
  if (run && run.playerId !== playerId) throw new Refusal('forbidden', 'run', 'other_players_run');
  if (run?.spent) {
    throw new Refusal(
      'conflict',
      'run',
      'run_spent',
      run.score === null ? {} : { score: run.score },
    );
  }
  if (/^\d{13}-/.test(id) && elapsedMs >= LIFETIME_MS) {
    throw new Refusal('conflict', 'run', 'run_expired', { hours: LIMITS.runHours });
  }
  if (!run) throw new Refusal('not_found', 'run', 'no_such_run');
  return run;
}

/** A verifier's message may quote the inputs, and what it throws may not be an error at all. */
const causeOf = (thrown: unknown) =>
  printable(
    (thrown instanceof Error ? thrown.message : typeof thrown === 'string' ? thrown : '').slice(
      0,
      LIMITS.shortText,
    ),
  );
