/** Runs the long steps of the build, by name, in a thread. */
import { runStep, type Step } from './step.ts';
import { kernelSteps } from './steps/kernels.ts';

export default async function run(name: string): Promise<void> {
  const isWanted = (step: Step) => step.name === name;
  const step =
    kernelSteps().find(isWanted) ?? (await import('./steps/index.ts')).HEAVY_STEPS.find(isWanted);
  await runStep(step as Step);
}
