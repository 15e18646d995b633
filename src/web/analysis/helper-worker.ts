/** One of the workers among which the analyst shares a job. It serves only that job. */
import type { Job } from '../../jobs/job.ts';
import { exposeJobs } from '../shell/worker-errors.ts';
import { type InputOf, type JobName, planJob } from './plans.ts';

export interface Task {
  name: JobName;
  input: InputOf<JobName>;
}

let planned: Promise<Job<unknown, unknown, unknown>> | undefined;

const helper = {
  /** The task comes only with the first piece, as it may be large. */
  async run(piece: unknown, task?: Task) {
    if (task) planned = planJob(task.name, task.input);
    return (await planned)?.run(piece, {});
  },
};

export type Helper = typeof helper;

exposeJobs(helper);
