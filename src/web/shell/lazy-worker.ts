import type { Remote } from 'comlink';
import { wrapJobs } from './worker-errors.ts';

/** A Web Worker that starts when it is first needed, and again after it is stopped. */
export class LazyWorker<Jobs> {
  readonly #create: () => Worker;
  readonly #onBroken: (error: Error) => void;
  #running?: { worker: Worker; jobs: Remote<Jobs>; broken: Promise<never> };

  constructor(create: () => Worker, onBroken: (error: Error) => void = () => {}) {
    this.#create = create;
    this.#onBroken = onBroken;
  }

  /** A job that is stopped never settles. */
  run<Answer>(job: (jobs: Remote<Jobs>) => Promise<Answer>): Promise<Answer> {
    this.#running ??= this.#start();
    return Promise.race([job(this.#running.jobs), this.#running.broken]);
  }

  stop(): void {
    this.#running?.worker.terminate();
    this.#running = undefined;
  }

  #start() {
    const worker = this.#create();
    const broken = new Promise<never>((_, reject) => {
      worker.addEventListener('error', () => {
        this.stop();
        reject(new Error('The analysis could not start. Are you offline?'));
      });
    });
    broken.catch(this.#onBroken);
    return { worker, jobs: wrapJobs<Jobs>(worker), broken };
  }
}
