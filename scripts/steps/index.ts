/**
 * The steps that import the engines, and so cannot be loaded until the kernels are built. Each imports
 * its tools only when it runs, as most runs have no work.
 */
import type { Step } from '../step.ts';
import { dailyStep } from './daily.ts';
import { dashboardStep } from './dashboard.ts';
import { lexiconSteps } from './lexicons.ts';
import { manifestStep } from './manifest.ts';
import { meaningsStep } from './meanings.ts';
import { openApiStep } from './openapi.ts';
import { packageStep } from './package.ts';
import { pagesStep } from './pages.ts';
import { scorepadStep, tablesStep } from './scorepad.ts';
import { serverModuleSteps } from './server-modules.ts';
import { speedStep } from './speed.ts';
import { packagedTableSteps, servedTableSteps } from './strategies.ts';
import { wordMapStep } from './word-map.ts';
import { uploadStep, workerStep } from './worker.ts';
import { workerDataStep } from './worker-data.ts';

const DATA_STEPS = [meaningsStep, ...lexiconSteps.toReversed(), dailyStep, ...packagedTableSteps];

/** These are long and independent, so they run in threads. The longest go first. */
export const HEAVY_STEPS = [...servedTableSteps, ...DATA_STEPS];

const when = (isWanted: boolean, steps: () => Step[]) => (isWanted ? steps() : []);

/** The steps `alongside` the heavy ones need none of their results, and the `last` ones do. */
export function planFor(wants: (target: string) => boolean, wantsData: boolean) {
  const wantsPages = wants('site') || wants('package');
  return {
    heavy: [...when(wants('site'), () => servedTableSteps), ...when(wantsData, () => DATA_STEPS)],
    alongside: [
      ...when(wantsData, () => [...serverModuleSteps, workerStep]),
      speedStep,
      ...when(wants('package'), () => [packageStep]),
      ...when(wants('dashboard') || wantsPages, () => [dashboardStep]),
      ...when(wantsPages, () => [openApiStep]),
    ],
    last: [
      ...when(wantsData, () => [wordMapStep, manifestStep()]),
      ...when(wantsPages, () => [pagesStep, scorepadStep]),
      ...when(wants('site'), () => [workerDataStep, tablesStep, uploadStep]),
    ],
  };
}
