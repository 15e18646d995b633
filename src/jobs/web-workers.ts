import type { Job, Watch } from './job.ts';
import { runInPool, type ThreadPool } from './pool.ts';

export interface WebWorkers<Piece, Result> extends Pick<ThreadPool<Piece, Result>, 'msAlone'> {
  count: number;
  /** Starts a worker that plans the same job, and gives the function that runs a piece there. The caller ends it. */
  start(): (piece: Piece) => Promise<Result>;
}

/** Runs a job on Web Workers. Each starts when it is first needed, and the least busy gets the next piece. */
export function runInWebWorkers<Piece, Result, Answer>(
  job: Job<Piece, Result, Answer>,
  { count, start, msAlone }: WebWorkers<Piece, Result>,
  watch: Watch<Answer> = {},
): Promise<Answer> {
  const workers: ReturnType<typeof start>[] = [];
  const loads = new Array<number>(count).fill(0);
  function run(piece: Piece) {
    const index = loads.indexOf(Math.min(...loads));
    loads[index]++;
    workers[index] ??= start();
    return workers[index](piece).finally(() => loads[index]--);
  }
  return runInPool(job, { size: count, msAlone, run }, watch);
}
