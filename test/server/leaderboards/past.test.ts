import { csvParse } from 'd3-dsv';
import { describe, expect, test } from 'vitest';
import { exportBoard } from '../../../src/server/leaderboards/export.ts';
import { findBoard } from '../../../src/server/leaderboards/own-boards.ts';
import {
  DAY,
  parsePeriod,
  periodId,
  periodTitle,
} from '../../../src/server/leaderboards/periods.ts';
import { brief, useBoards } from './boards.ts';

const { local, clock, store, call, asOperator, newBoard, rowsOf, sweep, addCrowd } =
  await useBoards();

describe('a period', () => {
  const monday = Date.parse('2027-03-01T00:00:00Z');

  test.each([
    ['this week', 'week:2027-03-01', 'This week'],
    ['Today', 'day:2027-03-01', 'Today'],
    [' Day', 'day:2027-03-01', 'Today'],
    ['yesterday', 'day:2027-02-28', 'Yesterday'],
    ['week', 'week:2027-03-01', 'This week'],
    ['Last week', 'week:2027-02-22', 'Last week'],
    ['last_month', 'month:2027-02', 'Last month'],
    ['day: 2028-02-29', 'day:2028-02-29', '29 Feb 2028'],
    ['WEEK:2026-12-28', 'week:2026-12-28', 'Week of 28 Dec 2026'],
    ['month:2026-12', 'month:2026-12', 'Dec 2026'],
  ])('%j is %s', (text, id, title) => {
    const period = parsePeriod(text);
    expect([periodId(period, monday), periodTitle(period)]).toEqual([id, title]);
  });

  test.each([
    '',
    'year',
    'constructor',
    'day:2027-02-29',
    'day:2026-12',
    'month:2026-13',
    'month:2026-12-01',
  ])('%j is refused', (text) => expect(() => parsePeriod(text)).toThrow('is not one of all'));

  test('that names a week by another day is told its Monday', () => {
    expect(() => parsePeriod('week:2027-01-01')).toThrow('use week:2026-12-28');
  });

  test('turns at midnight in UTC, and can be read and embedded for good', async () => {
    const { report, read, path } = await newBoard('turning');
    clock.now = monday - 1;
    await report('a', 30);
    const { tag } = await call('GET', `${path}?period=last-week`);
    clock.now = monday;
    await report('a', 20);
    const scores = (...periods) =>
      Promise.all(
        periods.map(async (period) => (await read(`?period=${period}`)).entries[0]?.score),
      );
    expect(await scores('day', 'week', 'month', 'all')).toEqual([20, 20, 20, 30]);
    expect(await scores('yesterday', 'last-week', 'last-month')).toEqual([30, 30, 30]);
    expect((await call('GET', `${path}?period=last-week`, { tag })).status).toBe(200);

    clock.now += 800 * DAY;
    await sweep();
    expect(await scores('day:2027-02-28', 'week:2027-02-22', 'month:2027-03')).toEqual([
      30, 30, 20,
    ]);
    expect((await call('GET', '/embed/turning?period=last+week')).body).toContain(
      'period="last-week"',
    );
    expect((await call('GET', '/badge/turning.svg?period=month:2027-02')).body).toContain(
      'Maze, Feb 2027 (reported): Ada · 30 points',
    );
  });
});

test('the hourly job leaves the last period whole, and cuts older ones down to their best 120', async () => {
  const { read } = await newBoard('busy');
  clock.now = Date.parse('2030-06-12T00:00:00Z');
  const sizes = { all: 150, 'day:2030-06-11': 150, 'day:2030-06-10': 2_300, 'month:2030-04': 150 };
  for (const [period, size] of Object.entries(sizes)) await addCrowd('busy', period, size);
  for (const player of [2_300, 1]) await asOperator('PUT', `/busy/bans/${player}`);

  expect([await sweep(), await sweep(), await sweep()].map(({ entries }) => entries)).toEqual([
    2_000 + 1 + 29 + 1,
    178,
    0,
  ]);
  expect((await local.costOf(sweep)).read).toBeLessThan(20);
  const pages = await Promise.all(
    Object.keys(sizes).map((period) => read(`?period=${period}&limit=1000`)),
  );
  expect(pages.map(({ total, dropped, entries }) => [total, dropped, entries.length])).toEqual([
    [149, undefined, 149],
    [149, undefined, 149],
    [2_298, 2_178, 120],
    [149, 29, 120],
  ]);
  expect(brief(pages[2]).at(-1)).toEqual([120, '2180', 2_180]);

  await asOperator('DELETE', '/busy/bans/2300');
  expect(brief(await read('?period=day:2030-06-10&limit=1'))).toEqual([[1, '2300', 2_300]]);
  expect(await rowsOf('SELECT period FROM crowded')).toEqual([{ period: 'day:2030-06-11' }]);
});

describe('an export', () => {
  test('has every entry of a period, and keeps names and ids as text', async () => {
    const { send, key, path } = await newBoard('sheet', { unit: 'ms', better: 'lower' });
    const plain = ['Zoë', 'a, "b"', '42', 'Mar', 'P1'];
    const risky = [
      '=1+1',
      '+1',
      '-x',
      '@a',
      '#N/A',
      "'q",
      '007',
      '1/2',
      '1e5',
      'Mar 3',
      'TRUE',
      '123456789012',
    ];
    for (const [i, name] of [...plain, ...risky].entries()) {
      await send(key, { player: name, name, score: 61_250 + i, metadata: { i } });
    }
    const { body } = await call('GET', `${path}/export?period=week`, { token: key });
    const rows = csvParse(body);
    expect(rows[0]).toEqual({
      rank: '1',
      player: 'Zoë',
      name: 'Zoë',
      score: '61250',
      display: '1:01.250',
      achieved_at: new Date(clock.now).toISOString(),
      metadata: '{"i":0}',
    });
    const cells = [...plain, ...risky.map((name) => `'${name}`)];
    expect([rows.map(({ name }) => name), rows.map(({ player }) => player)]).toEqual([
      cells,
      cells,
    ]);
  });

  test('lists each player once, though scores arrive between its pages', async () => {
    const { report } = await newBoard('moving', { scoring: 'latest' });
    await addCrowd('moving', 'all', 9);
    const board = await findBoard({ store, verifiers: {} }, 'moving');
    let text = '';
    for await (const piece of exportBoard(store, board, 'all', 4)) {
      // One jumps over the reader, and one falls back into what is still to be read.
      if (text === '') await Promise.all([report(1, 50), report(9, 0)]);
      text += piece;
    }
    expect(
      csvParse(text)
        .map(({ player }) => player)
        .join(''),
    ).toBe('987654321');
  });
});
