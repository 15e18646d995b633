import { fork } from 'node:child_process';
import { join } from 'node:path';
import { compareExact, conclude, type Outcome } from '../gate/outcome.ts';
import { sideOf } from '../gate/side.ts';
import { deadlines, type TimeOptions } from '../gate/time-allowed.ts';
import { compareTimings } from '../gate/timings.ts';
import { repositoryRoot } from '../harness/git.ts';
import { sinceStart } from '../harness/schedule.ts';
import { print, save } from '../harness/terminal.ts';
import { editRows } from './edits.ts';
import { plantedRows } from './planted.ts';
import type { Row } from './row.ts';
import { type Tally, tallyOf, tallyTable } from './tally.ts';

export interface CalibrateOptions extends TimeOptions {
  rows?: string[];
  runs: number;
  busy?: boolean;
  case: string;
  cases?: number;
  json?: string;
}

export async function calibrate(options: CalibrateOptions): Promise<void> {
  const root = repositoryRoot();
  const edits = editRows(root, options.filter);
  const rows = { ...edits, ...plantedRows(root, options.case, options.filter) };
  const { rows: names = Object.keys(edits) } = options;
  const unknown = names.find((name) => !Object.hasOwn(rows, name));
  if (unknown) throw new Error(`No row is called ${unknown}. Use ${Object.keys(rows).join(', ')}.`);

  const tallies: Tally[] = [];
  for (const name of names) {
    tallies.push(await gateRepeatedly(rows[name], options));
    await save(options.json, { version: 1, case: options.case, cases: options.cases, tallies });
  }
  print(tallyTable(tallies));
}

/** The exact part of the gate is done once, as it never varies, and its time is charged to each run. */
async function gateRepeatedly(row: Row, options: CalibrateOptions): Promise<Tally> {
  using cleanUp = new DisposableStack();
  const isBusy = row.busy || options.busy;
  if (isBusy) cleanUp.adopt(fork(join(import.meta.dirname, 'busy.ts')), (busy) => busy.kill());

  const suites = await row.suites();
  const startedAt = sinceStart();
  const base = await sideOf(suites.base);
  const head = await sideOf(suites.head, row.isPlanted ? undefined : base);
  const exact = compareExact(base.exact, head.exact);
  const exactSeconds = sinceStart() - startedAt;

  const outcomes: Outcome[] = [];
  while (outcomes.length < options.runs) {
    const label = `run ${outcomes.length + 1} of ${options.runs}`;
    const allowed = deadlines(sinceStart() - exactSeconds, options);
    const plan = { ...allowed, all: row.isPlanted, tasks: options.cases };
    const timings = await compareTimings(base, { ...head, label }, plan);
    outcomes.push(conclude('', exact, timings, {}));
  }
  const seconds = exactSeconds + (sinceStart() - startedAt - exactSeconds) / options.runs;
  return tallyOf(isBusy ? `${row.title}, another core busy` : row.title, outcomes, seconds);
}
