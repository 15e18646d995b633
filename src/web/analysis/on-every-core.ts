/** Shares a job among helper workers, and reports its answer as that fills in. */
import type { Job } from '../../jobs/job.ts';
import { runInWebWorkers } from '../../jobs/web-workers.ts';
import { wrapJobs } from '../shell/worker-errors.ts';
import type { Helper, Task } from './helper-worker.ts';
import { PLANS } from './plans.ts';

export interface Progress<Answer> {
  /** The answer so far. */
  answer?: Answer;
  /** From 0 to 1, where that can be known. */
  share?: number;
}

export type Report<Answer> = (progress: Progress<Answer>) => void;

/** What a long job needs of the page. */
export interface Page<Answer> {
  report: Report<Answer>;
  /** In Firefox under WebDriver, a worker that starts another can hang. So the page starts them all. */
  startHelper(): Promise<MessagePort>;
}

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

/** Gives the function that runs a piece of `task` on the helper at `port`. */
function runnerAt(port: Promise<MessagePort>, task: Task) {
  const helper = port.then(wrapJobs<Helper>);
  const unsent = [task];
  return async (piece: unknown) => (await helper).run(piece, unsent.pop());
}

/** `job` is what `task` plans, with its answer in any form. */
export async function runOnEveryCore<Answer>(
  job: Job<unknown, unknown, Answer>,
  task: Task,
  { report, startHelper }: Page<Answer>,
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
    const workers = { count: helperCount(), msAlone, start: () => runnerAt(startHelper(), task) };
    return await runInWebWorkers(watched, workers, { onProgress });
  } finally {
    clearInterval(timer);
  }
}
