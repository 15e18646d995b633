/**
 * Builds what is stale: `node scripts/build.ts [gate] [data] [package] [site] [dashboard]`, or everything.
 *
 *   gate/dist/  the gate, which every other target needs
 *   data/   kernels, lexicons, meanings, strategy tables, the Worker's bundle, its manifest and the speed board
 *   dist/   the library, the server and the CLI
 *   site/   the static assets, with the dashboard in site/dashboard/
 */
import { availableParallelism } from 'node:os';
import { InputError } from '../src/engines/common/errors.ts';
import { isStale, runStep, type Step } from './step.ts';
import { gateStep } from './steps/gate.ts';
import { kernelSteps } from './steps/kernels.ts';
import { sensesStep } from './steps/senses.ts';
import { wordListsStep } from './steps/word-lists.ts';

async function inTurn(steps: Step[]): Promise<void> {
  for (const step of steps) if (isStale(step)) await runStep(step);
}

async function inThreads(steps: Step[], count: number): Promise<void> {
  const stale = steps.filter(isStale);
  if (stale.length === 0) return;
  const { Tinypool } = await import('tinypool');
  const filename = import.meta.resolve('./step-thread.ts');
  const threads = new Tinypool({ filename, minThreads: 1, maxThreads: count, idleTimeout: 60_000 });
  try {
    await Promise.all(stale.map(({ name }) => threads.run(name)));
  } finally {
    await threads.destroy();
  }
}

async function build(targets: string[]): Promise<void> {
  process.chdir(`${import.meta.dirname}/..`);
  const wants = (target: string) => targets.length === 0 || targets.includes(target);
  if (`${targets}` === 'gate') return inTurn([gateStep]);
  const wantsData = ['data', 'package', 'site'].some(wants);
  // The kernels share a thread, as their compiler takes longer to load than to run.
  await Promise.all([
    inThreads(kernelSteps(), 1),
    inTurn([gateStep, ...(wantsData ? [wordListsStep, sensesStep] : [])]),
  ]);
  const { heavy, alongside, last } = (await import('./steps/index.ts')).planFor(wants, wantsData);
  await Promise.all([inThreads(heavy, availableParallelism()), inTurn(alongside)]);
  await inTurn(last);
}

try {
  await build(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  console.error(error.message);
  process.exitCode = 2;
}
