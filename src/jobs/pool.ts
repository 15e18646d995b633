import { absorbPiece, type Job, stagesOf, type Watch } from './job.ts';

/** Other threads, each of which has planned the same job. */
export interface ThreadPool<Piece, Result> {
  size: number;
  /** The pieces of the first so many milliseconds run here, so that a short job starts no thread. */
  msAlone?: number;
  run(piece: Piece): Promise<Result>;
}

/** Each thread has this many pieces in hand, so that it need not wait for a slow piece on another. */
const PIECES_A_THREAD = 4;

/** Shares each stage among a pool. A stage of one piece runs here, where it can be watched. */
export async function runInPool<Piece, Result, Answer>(
  job: Job<Piece, Result, Answer>,
  pool: ThreadPool<Piece, Result>,
  watch: Watch<Answer>,
): Promise<Answer> {
  const sharedFrom = Date.now() + (pool.msAlone ?? 0);
  for (const stage of stagesOf(job, watch)) {
    const waiting = [...stage];
    const running: Promise<Result>[] = [];
    for (const piece of stage) {
      const isAlone = running.length === 0 && (stage.length === 1 || Date.now() < sharedFrom);
      const room = isAlone ? 1 : PIECES_A_THREAD * pool.size - running.length;
      for (const next of waiting.splice(0, room)) {
        const result = isAlone ? Promise.resolve(job.run(next, watch)) : pool.run(next);
        // A failure is thrown when its turn comes, and must not count as unhandled until then.
        result.catch(() => {});
        running.push(result);
      }
      const [oldest] = running.splice(0, 1);
      if (!absorbPiece(job, piece, await oldest, watch)) break;
    }
  }
  return job.answer();
}
