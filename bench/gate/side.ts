import { type Exact, measureExact } from '../harness/exact.ts';
import type { Suite } from '../harness/suite.ts';
import { holdsIn } from '../harness/trace/reuse.ts';

/** One side of a comparison: a tree's benchmarks, with all that is exact about them. */
export interface Side extends Suite {
  exact: Exact;
}

/** Given the `other` side, it runs only the tasks that would not do just the same here as there. */
export async function sideOf(suite: Suite, other?: Side): Promise<Side> {
  if (!other) return { ...suite, exact: await measureExact(suite) };
  const { answers, traces } = other.exact;
  const holds = holdsIn(other.root, suite.root);
  const same = suite.tasks.filter(({ name }) => name in traces && holds(traces[name]));
  const takeOver = <Value>(values: Record<string, Value>) =>
    Object.fromEntries(same.map(({ name }) => [name, values[name]]));
  const known = { answers: takeOver(answers), traces: takeOver(traces) };
  return { ...suite, exact: await measureExact(suite, known) };
}
