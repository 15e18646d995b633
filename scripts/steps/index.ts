/** The steps that import the engines, and so cannot be loaded until the kernels are built. */
import type { Step } from '../step.ts';
import { dashboardStep } from './dashboard.ts';
import { lexiconSteps } from './lexicons.ts';
import { manifestStep } from './manifest.ts';
import { meaningsStep } from './meanings.ts';
import { packageStep } from './package.ts';
import { serverModuleSteps } from './server-modules.ts';
import { cloudflareSteps, pageSteps } from './site.ts';
import { speedStep } from './speed.ts';
import { packagedTableSteps, servedTableSteps } from './strategies.ts';
import { wordMapStep } from './word-map.ts';
import { workerStep } from './worker.ts';

export { wordListsStep } from './word-lists.ts';

/** These are long and independent, so each runs in a thread of its own. The longest go first. */
export const HEAVY_STEPS = [
  ...servedTableSteps,
  meaningsStep,
  ...lexiconSteps.toReversed(),
  ...packagedTableSteps,
];

export const needsData = (wants: (target: string) => boolean) =>
  ['data', 'package', 'site'].some(wants);

export const heavyStepsFor = (wants: (target: string) => boolean): Step[] =>
  HEAVY_STEPS.filter((step) =>
    servedTableSteps.includes(step) ? wants('site') : needsData(wants),
  );

/** The others, in order. */
export const stepsFor = (wants: (target: string) => boolean): Step[] => [
  ...(needsData(wants) ? [...serverModuleSteps, wordMapStep, workerStep, manifestStep()] : []),
  speedStep,
  ...(wants('package') ? [packageStep] : []),
  ...(wants('dashboard') ? [dashboardStep] : []),
  ...(wants('site') || wants('package') ? pageSteps : []),
  ...(wants('site') ? cloudflareSteps : []),
];
