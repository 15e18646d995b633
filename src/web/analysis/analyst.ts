import { createEndpoint, proxy, type Remote, transfer } from 'comlink';
import { LazyWorker } from '../shell/lazy-worker.ts';
import type { Jobs } from './jobs.ts';
import type { Page, Report } from './on-every-core.ts';

/** Starts a helper that lives until `end`, and gives the port on which it takes calls. */
async function startHelper(
  end: AbortSignal,
  onBroken: (error: Error) => void,
): Promise<MessagePort> {
  end.throwIfAborted();
  const worker = new LazyWorker(
    () => new Worker(new URL('./helper-worker.ts', import.meta.url), { type: 'module' }),
    onBroken,
  );
  end.addEventListener('abort', () => worker.stop());
  const port = await worker.run((helper) => helper[createEndpoint]());
  return transfer(port, [port]);
}

/** The Web Worker that analyses crossword games. */
export class Analyst extends LazyWorker<Jobs> {
  #longJob?: AbortController;

  constructor() {
    super(() => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));
  }

  /** Runs a job that reports as it goes and may ask for helpers. They end when it does. */
  runLong<Answer>(
    job: (jobs: Remote<Jobs>, page: Page<Answer>) => Promise<Answer>,
    report: Report<Answer>,
  ): Promise<Answer> {
    const end = new AbortController();
    this.#longJob = end;
    return new Promise<Answer>((resolve, reject) => {
      // The analyst would wait for ever for a broken helper's answer.
      const giveUp = (error: Error) => {
        if (!end.signal.aborted) this.stop();
        reject(error);
      };
      const page = proxy({ report, startHelper: () => startHelper(end.signal, giveUp) });
      this.run((jobs) => job(jobs, page)).then(resolve, reject);
    }).finally(() => end.abort());
  }

  override stop(): void {
    super.stop();
    this.#longJob?.abort();
  }
}
