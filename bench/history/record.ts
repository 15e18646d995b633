import { join, relative } from 'node:path';
import { mean } from 'simple-statistics';
import { runBuild } from '../harness/build.ts';
import { checkout } from '../harness/checkout.ts';
import { git, repositoryRoot, requireWholeClone, resolveCommit, shortId } from '../harness/git.ts';
import { sinceStart } from '../harness/schedule.ts';
import { openSuite, requireBenchmarks } from '../harness/suite.ts';
import { print, progress } from '../harness/terminal.ts';
import { timeToGo } from '../harness/units.ts';
import { measureSuite } from '../suite/measure.ts';
import type { Run } from './format.ts';
import { writeRun } from './store.ts';

export const HISTORY = 'dashboard/data';
export const RECORD_SECONDS = 120;

export interface RecordOptions {
  machine: string;
  time: number;
}

/** A commit to measure, with anything that is already known of it. */
export type Subject = Pick<Run, 'commit' | 'bisected'>;

export async function record(refs: string[], options: RecordOptions): Promise<void> {
  const root = repositoryRoot();
  const changes = git(root, ['status', '--porcelain', '-unormal', '--', `:(exclude)${HISTORY}`]);
  if (changes) throw new Error(`Commit or stash these changes first:\n${changes}`);
  requireWholeClone(root);
  const commits = new Set(
    (refs.length > 0 ? refs : ['HEAD']).map((ref) => resolveCommit(root, ref)),
  );
  await recordCommits(
    root,
    Array.from(commits, (commit) => ({ commit })),
    options,
  );
}

/** Adds a run for each commit, and shows it on the dashboard as soon as it is saved. */
export async function recordCommits(root: string, subjects: Subject[], options: RecordOptions) {
  const took: number[] = [];
  for (const { commit, bisected } of subjects) {
    const startedAt = sinceStart();
    const label = shortId(commit);
    const suite = await openSuite(checkout(root, commit, label), label);
    requireBenchmarks([suite]);
    const results = await measureSuite(suite, options.time, (left) => {
      // A commit still to come should take as long as the others, build and all.
      const each = mean([...took, sinceStart() - startedAt + left]);
      const later = subjects.length - took.length - 1;
      const which = `${label} (${took.length + 1} of ${subjects.length})`;
      progress(`Timing ${which}: ${timeToGo(left + later * each)}`);
    });

    const show = (format: string) =>
      git(root, ['show', '--no-patch', '--no-show-signature', `--format=${format}`, commit]);
    const path = await writeRun(join(root, HISTORY), {
      version: 1,
      commit,
      subject: show('%s'),
      date: new Date(show('%cI')).toISOString(),
      height: Number(git(root, ['rev-list', '--count', commit])),
      measuredAt: new Date().toISOString(),
      machine: options.machine,
      node: process.version,
      ...results,
      bisected,
    });
    print(`Recorded ${label} in ${relative(root, path)}`);
    runBuild(root, 'dashboard', 'the dashboard');
    took.push(sinceStart() - startedAt);
  }
}
