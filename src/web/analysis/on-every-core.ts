/** Shares a job among helper workers, and reports its answer as that fills in. */
import type { Job } from '../../jobs/job.ts';
import { runInWebWorkers } from '../../jobs/web-workers.ts';
import { LazyWorker } from '../shell/lazy-worker.ts';
import type { Helper, Task } from './helper-worker.ts';
import { PLANS } from './plans.ts';

export interface Progress<Answer> {
  /** The answer so far. */
  answer?: Answer;
  /** From 0 to 1, where that can be known. */
  share?: number;
}

export type Report<Answer> = (progress: Progress<Answer>) => void;

/** An answer can be large, and slow to build and to draw. */
const MS_BETWEEN_REPORTS = 250;

/** Each helper holds the word list and its own tables, so a device with little memory gets one for each GB. */
function helperCount(): number {
  const { hardwareConcurrency, deviceMemory = Infinity } = navigator as Navigator & {
    deviceMemory?: number;
  };
  // Browsers tell of no more than 8 GB.
  return Math.min(hardwareConcurrency, deviceMemory < 8 ? Math.ceil(deviceMemory) : Infinity);
}

function startHelper(task: Task) {
  const worker = new LazyWorker<Helper>(
    () => new Worker(new URL('./helper-worker.ts', import.meta.url), { type: 'module' }),
  );
  const unsent = [task];
  return {
    run: (piece: unknown) => worker.run((helper) => helper.run(piece, unsent.pop())),
    stop: () => worker.stop(),
  };
}

/** `job` is what `task` plans, with its answer in any form. */
export async function runOnEveryCore<Answer>(
  job: Job<unknown, unknown, Answer>,
  task: Task,
  report: Report<Answer>,
): Promise<Answer> {
  let done = 0;
  let hasNews = false;
  let reportedAt = Date.now();

  /** In the middle of a piece the engine is busy, so only the share is told then. */
  function tell(isBetweenPieces: boolean) {
    const withAnswer = hasNews && isBetweenPieces;
    report({ share: Math.min(1, done / job.work), ...(withAnswer && { answer: job.answer() }) });
    if (withAnswer) [hasNews, reportedAt] = [false, Date.now()];
  }

  const isDue = (since: number) => Date.now() - since >= MS_BETWEEN_REPORTS;
  let sharedAt = reportedAt;
  const watched: typeof job = {
    ...job,
    absorb(piece, result) {
      job.absorb(piece, result);
      hasNews = true;
      if (isDue(reportedAt)) tell(true);
    },
  };
  function onProgress(work: number) {
    done += work;
    if (!isDue(sharedAt)) return;
    sharedAt = Date.now();
    tell(false);
  }

  // What came too soon after a report must not wait for a slow piece.
  const timer = setInterval(() => hasNews && isDue(reportedAt) && tell(true), MS_BETWEEN_REPORTS);
  const { msAlone } = PLANS[task.name];
  try {
    const workers = { count: helperCount(), msAlone, start: () => startHelper(task) };
    return await runInWebWorkers(watched, workers, { onProgress });
  } finally {
    clearInterval(timer);
  }
}
