/** Long jobs, run on every core. */
import { availableParallelism } from 'node:os';
import { Option } from 'commander';
import { assertInteger } from '../engines/common/index.ts';
import { type Lexicon, serializeLexicon } from '../engines/lexicon/index.ts';
import { runInThreads } from '../jobs/threads.ts';
import { type AnswerOf, type InputOf, JOBS, type JobName, planJob } from './jobs.ts';
import { wholeNumber } from './options.ts';
import { withProgress } from './progress.ts';

export interface CoresFlag {
  threads?: number;
}

const MOST_THREADS = 256;

export const threads = () =>
  new Option('--threads <count>', 'how many cores to use (default: all)').argParser((text) => {
    assertInteger('threads', wholeNumber(text), 1, MOST_THREADS);
    return wholeNumber(text);
  });

/** Runs one of the jobs of jobs.ts, and shows its progress. */
export async function runOnEveryCore<Name extends JobName>(
  name: Name,
  lexicon: Lexicon,
  input: InputOf<Name>,
  { threads: count = availableParallelism() }: CoresFlag,
  onAnswer?: (answer: AnswerOf<Name>) => void,
): Promise<AnswerOf<Name>> {
  const job = await planJob(name, lexicon, input);
  // The built package has .js files where the source has .ts.
  const filename = import.meta.url.replace(/cores(?=\.\w+$)/, 'job-thread');
  const workerData = async () => {
    const lexiconFile = await serializeLexicon(lexicon, { compact: true });
    return { name, input, lexiconName: lexicon.name, lexiconFile };
  };
  const { unit, msAlone }: { unit: string; msAlone?: number } = JOBS[name];
  return withProgress(job.work, unit, (onProgress) =>
    runInThreads(job, { count, filename, workerData, msAlone }, { onProgress, onAnswer }),
  );
}
