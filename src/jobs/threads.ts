import type { Tinypool } from 'tinypool';
import { runInline } from './inline.ts';
import type { Job, Watch } from './job.ts';
import { runInPool, type ThreadPool } from './pool.ts';

export interface Threads extends Pick<ThreadPool<never, never>, 'msAlone'> {
  count: number;
  /** The URL of a module that plans the same job from `workerData`, and whose default export runs a piece. */
  filename: string;
  workerData(): unknown;
}

/** Runs a job on Node's threads. They start when they are first needed. */
export async function runInThreads<Piece, Result, Answer>(
  job: Job<Piece, Result, Answer>,
  { count, filename, workerData, msAlone }: Threads,
  watch: Watch<Answer> = {},
): Promise<Answer> {
  if (count === 1) return runInline(job, watch);
  let threads: Promise<Tinypool> | undefined;
  async function start() {
    const { Tinypool } = await import('tinypool');
    const options = { minThreads: 1, maxThreads: count, idleTimeout: 60_000 };
    return new Tinypool({ filename, workerData: await workerData(), ...options });
  }
  async function run(piece: Piece): Promise<Result> {
    threads ??= start();
    return (await threads).run(piece);
  }
  try {
    return await runInPool(job, { size: count, msAlone, run }, watch);
  } finally {
    await (await threads)?.destroy();
  }
}
