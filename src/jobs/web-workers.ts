import type { Job, Watch } from './job.ts';
import { runInPool, type ThreadPool } from './pool.ts';

export interface WebWorkers<Piece, Result> extends Pick<ThreadPool<Piece, Result>, 'msAlone'> {
  count: number;
  /** Starts a worker that plans the same job. */
  start(): { run(piece: Piece): Promise<Result>; stop(): void };
}

/** Runs a job on Web Workers. Each starts when it is first needed, and the least busy gets the next piece. */
export async function runInWebWorkers<Piece, Result, Answer>(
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
    return workers[index].run(piece).finally(() => loads[index]--);
  }
  try {
    return await runInPool(job, { size: count, msAlone, run }, watch);
  } finally {
    for (const worker of workers) worker.stop();
  }
}
