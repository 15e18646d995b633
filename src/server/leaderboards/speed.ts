/** The speed leaderboard. The build takes it from the benchmark history, so it needs no database. */

import { grouped, oneOf, pageSize, ranked } from '../../engines/common/index.ts';
import { refusal } from '../reasons.ts';
import { periodsAt } from './periods.ts';
import { pageOfList } from './rows.ts';
import type { StandingsOptions } from './standings.ts';

export interface SpeedTask {
  name: string;
  measuredAt: string;
  /** Each score is a multiple of the speed of the task's plain baseline. */
  contenders: { name: string; score: number }[];
}

const asMultiple = (score: number) => `${grouped(Number(score.toPrecision(3)))}×`;

export function readSpeedStandings(
  all: SpeedTask[],
  options: StandingsOptions & { task?: string; name?: string; players?: string[] },
) {
  for (const field of ['around', 'name', 'players'] as const) {
    if (options[field] !== undefined) throw refusal(field, 'board_has_no_players');
  }
  const tasks = all.map(({ name }) => name);
  if (options.task !== undefined && tasks.length === 0) {
    throw refusal('task', 'no_benchmarks');
  }
  const task = options.task === undefined ? (tasks[0] ?? null) : oneOf('task', options.task, tasks);
  const entries = all
    .filter(({ name }) => name === task)
    .filter(({ measuredAt }) => periodsAt(Date.parse(measuredAt)).includes(options.period))
    .flatMap(({ contenders, measuredAt }) =>
      ranked(contenders).map((entry) => ({
        ...entry,
        display: asMultiple(entry.score),
        achievedAt: measuredAt,
      })),
    );
  return { task, tasks, ...pageOfList(entries, pageSize(options), options) };
}
