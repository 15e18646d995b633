/** Finds the commit behind a change in one task's time, by running the gate on halves of a range. */
import { checkout } from '../harness/checkout.ts';
import { git, repositoryRoot, requireWholeClone, resolveCommit, shortId } from '../harness/git.ts';
import { sinceStart } from '../harness/schedule.ts';
import { onlyTask, openSuite } from '../harness/suite.ts';
import { print } from '../harness/terminal.ts';
import { change, counted } from '../harness/units.ts';
import { type RecordOptions, recordCommits } from '../history/record.ts';
import { type Change, narrow } from './narrow.ts';
import { whereWorkMoved } from './report.ts';
import { deadlines } from './time-allowed.ts';
import { compareTimings, type Side, sideOf, type TimingRow } from './timings.ts';

export interface BisectOptions extends RecordOptions {
  record: boolean;
}

export async function bisect(from: string, to: string, task: string, options: BisectOptions) {
  const root = repositoryRoot();
  requireWholeClone(root);
  const commits = commitsBetween(root, from, to);
  const sides = new Map<string, Side>();

  async function sideAt(commit: string): Promise<Side> {
    const label = shortId(commit);
    // Asked for each time, as a long search can push an early commit out of the cache.
    const dir = checkout(root, commit, label);
    const side = sides.get(commit) ?? (await sideOf(onlyTask(await openSuite(dir, label), task)));
    sides.set(commit, side);
    return side;
  }

  async function gate(base: string, head: string): Promise<TimingRow> {
    const pair = [await sideAt(base), await sideAt(head)] as const;
    const [row] = await compareTimings(...pair, deadlines(sinceStart(), { filter: task }));
    const length = counted(commits.indexOf(head) - commits.indexOf(base), 'commit');
    print(`${shortId(base)}..${shortId(head)}, ${length}: ${describe(row)}`);
    return row;
  }

  const canMeasure = (commit: string) =>
    sideAt(commit).then(Boolean, ({ message }: Error) => {
      print(`Skipping ${shortId(commit)}. ${message.split('\n')[0]}`);
      return false;
    });

  const whole = await gate(commits[0], commits[commits.length - 1]);
  if (!hasMoved(whole)) return giveUp(whole, `${task} shows no change over this range.`);
  const found = await narrow(commits, whole, { gate, canMeasure });
  if (found.row.verdict !== whole.verdict) {
    return giveUp(found.row, `No one commit explains the ${change(whole.ratio.value)}.`);
  }

  const { base, head, row } = found;
  const isAdjacent = commits.indexOf(head) === commits.indexOf(base) + 1;
  print(findings(root, found, whole, isAdjacent));
  if (sides.get(base)?.exact.answers[task] !== sides.get(head)?.exact.answers[task]) {
    print('Its inputs or answers changed there too.');
  }
  if (!options.record) return;
  const bisected = isAdjacent ? { [task]: { parent: base, ratio: row.ratio } } : undefined;
  await recordCommits(root, [{ commit: base }, { commit: head, bisected }], options);
}

/** Both ends and the commits between them, oldest first. A merge counts as one commit. */
function commitsBetween(root: string, from: string, to: string): string[] {
  const [base, head] = [resolveCommit(root, from), resolveCommit(root, to)];
  const line = git(root, ['rev-list', '--first-parent', head]).split('\n');
  const length = line.indexOf(base);
  if (length < 1)
    throw new Error(`${from} does not come before ${to} on its line of first parents.`);
  return line.slice(0, length + 1).reverse();
}

const hasMoved = ({ verdict }: TimingRow) => verdict === 'slower' || verdict === 'faster';

function describe({ verdict, ratio, pairs, reason }: TimingRow): string {
  if (pairs.length === 0) return `${verdict}, with the ${reason}`;
  return `${verdict}, ${change(ratio.value)} (${change(ratio.low)} to ${change(ratio.high)})`;
}

function giveUp({ verdict }: TimingRow, message: string): void {
  if (verdict === 'inconclusive') throw new Error('The gate could not settle that comparison.');
  print(`${message} Nothing was recorded.`);
}

function findings(root: string, found: Change, whole: TimingRow, isAdjacent: boolean): string {
  const { base, head, row } = found;
  const place = isAdjacent
    ? `at ${git(root, ['show', '--no-patch', '--no-show-signature', '--format=%h: %s', head])}`
    : `in ${shortId(base)}..${shortId(head)}, which cannot be narrowed further`;
  const where = whereWorkMoved(row.work);
  return [
    `${row.name} became ${row.verdict} ${place}`,
    `That is ${change(row.ratio.value)}, of ${change(whole.ratio.value)} over the whole range.`,
    ...(where ? [`Work: ${where}.`] : []),
  ].join('\n');
}
