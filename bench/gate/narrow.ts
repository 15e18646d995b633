import type { TimingRow } from './timings.ts';

export interface Change {
  base: string;
  head: string;
  /** What the gate found between the two. */
  row: TimingRow;
}

export interface Probes {
  gate(base: string, head: string): Promise<TimingRow>;
  /** False for a commit that does not build, or lacks the task. */
  canMeasure(commit: string): Promise<boolean>;
}

/**
 * Halves a range of commits, oldest first, until two neighbours are left. It follows the half that
 * holds more of the change, so that among several steps it finds a large one.
 */
export async function narrow(commits: string[], whole: TimingRow, probes: Probes): Promise<Change> {
  let range = commits;
  /** The logarithm of the change over `range`, and the gate's row if it measured just that. */
  let size = Math.log(whole.ratio.value);
  let row: TimingRow | undefined = whole;
  while (range.length > 2) {
    const middle = range.length >> 1;
    if (!(await probes.canMeasure(range[middle]))) {
      range = range.toSpliced(middle, 1);
      continue;
    }
    const firstHalf = await probes.gate(range[0], range[middle]);
    const part = Math.log(firstHalf.ratio.value);
    if (part / size >= 0.5) [range, size, row] = [range.slice(0, middle + 1), part, firstHalf];
    else [range, size, row] = [range.slice(middle), size - part, undefined];
  }
  const [base, head] = range;
  return { base, head, row: row ?? (await probes.gate(base, head)) };
}
