/**
 * Builds what is stale: `node scripts/build.ts [data] [package] [site] [dashboard]`, or everything.
 *
 *   data/   lexicons, strategy tables, the Worker's bundle, its manifest and the speed board
 *   dist/   the library and the CLI
 *   site/   the static assets, with the dashboard in site/dashboard/
 */
import { availableParallelism } from 'node:os';
import { isMainThread, Worker, workerData } from 'node:worker_threads';
import { InputError } from '../src/engines/common/errors.ts';
import { isStale, runStep, type Step } from './step.ts';
import { dashboardStep } from './steps/dashboard.ts';
import { lexiconSteps } from './steps/lexicons.ts';
import { manifestStep } from './steps/manifest.ts';
import { packageStep } from './steps/package.ts';
import { siteSteps } from './steps/site.ts';
import { speedStep } from './steps/speed.ts';
import { strategySteps } from './steps/strategies.ts';
import { workerStep } from './steps/worker.ts';

/** These are long and independent, so each runs in a thread of its own. The longest go first. */
const HEAVY = [...strategySteps, ...lexiconSteps.toReversed()];

async function inThreads(steps: Step[]): Promise<void> {
  const queue = steps.values();
  const lane = async () => {
    for (const step of queue) {
      const thread = new Worker(import.meta.filename, { workerData: HEAVY.indexOf(step) });
      await new Promise((resolve, reject) => thread.on('exit', resolve).on('error', reject));
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, lane));
}

async function build(targets: string[]): Promise<void> {
  process.chdir(`${import.meta.dirname}/..`);
  const wants = (target: string) => targets.length === 0 || targets.includes(target);
  const needsData = ['data', 'package', 'site'].some(wants);
  const stale = needsData ? HEAVY.filter(isStale) : [];
  if (stale.length > 0) console.error(`Building ${stale.length} data files…`);
  await inThreads(stale);
  const steps = [
    ...(needsData ? [workerStep, manifestStep()] : []),
    speedStep,
    ...(wants('package') ? [packageStep] : []),
    ...(wants('site') || wants('dashboard') ? [dashboardStep] : []),
    ...(wants('site') ? siteSteps : []),
  ];
  for (const step of steps) if (isStale(step)) await runStep(step);
}

try {
  await (isMainThread ? build(process.argv.slice(2)) : runStep(HEAVY[workerData]));
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  console.error(error.message);
  process.exitCode = 2;
}
