import { expect, test } from 'vitest';
import { speedTasks } from '../../../scripts/steps/speed.ts';
import { DAY, periodId } from '../../../src/server/leaderboards/periods.ts';
import { readSpeedStandings } from '../../../src/server/leaderboards/speed.ts';

const measuredAt = '2027-01-05T10:00:00.000Z';
const now = Date.parse(measuredAt) + DAY;

const tasks = speedTasks({
  measuredAt,
  cases: {
    'a/alone': { ns: 5 },
    'a/alone/scale': { ns: 50, baselineOf: 'a/alone', yardstick: true },
    'a/raced': { ns: 30 },
    'a/raced/plain': { ns: 1000, baselineOf: 'a/raced' },
    'a/raced/peer': { ns: 20, baselineOf: 'a/raced' },
    'b/raced': { ns: 1 },
    'b/raced/plain': { ns: 2, baselineOf: 'b/raced' },
  },
});

const read = ({ period = 'all', ...options }) =>
  readSpeedStandings(tasks, { ...options, period: periodId(period, now) });

test('contenders are multiples of the plain baseline, and a faster peer leads', () => {
  const first = read({ limit: 2 });
  const second = read({ cursor: first.next });
  expect(first).toMatchObject({ task: 'a/raced', tasks: ['a/raced', 'b/raced'], total: 3 });
  expect([...first.entries, ...second.entries]).toEqual([
    { rank: 1, name: 'peer', score: 50, display: '50×', achievedAt: measuredAt },
    { rank: 2, name: 'Tilewright', score: 33.3, display: '33.3×', achievedAt: measuredAt },
    { rank: 3, name: 'plain', score: 1, display: '1×', achievedAt: measuredAt },
  ]);
  expect(second.next).toBeNull();
});

test('a task is chosen by name, and shows in the periods in which it was measured', () => {
  expect(read({ task: 'B/raced', period: 'week' }).total).toBe(2);
  expect(read({ period: 'day' }).entries).toEqual([]);
  expect(() => read({ task: 'a/alone' })).toThrow('not one of a/raced');
  expect(() => read({ cursor: 'x' })).toThrow('cursor');
});

test('an empty history is an empty board', () => {
  expect(readSpeedStandings([], { period: 'all' })).toMatchObject({
    task: null,
    entries: [],
    next: null,
  });
});
