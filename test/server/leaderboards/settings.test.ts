import { describe, expect, test } from 'vitest';
import { boardWith } from '../../../src/server/leaderboards/access.ts';
import { DAY } from '../../../src/server/leaderboards/periods.ts';
import { reportScore } from '../../../src/server/leaderboards/reports.ts';
import { fromStored, toStored } from '../../../src/server/leaderboards/scores.ts';
import { builtInBoard } from '../../../src/server/leaderboards/settings.ts';
import { brief, refusalIn, useBoards } from './boards.ts';

const { local, clock, store, call, asOperator, newBoard, join } = await useBoards();

describe('a score', () => {
  const TIME = { format: 'time' };

  test.each([
    [TIME, 121_007, '2:01.007'],
    [TIME, 3_723_004, '1:02:03.004'],
    [TIME, 9_500, '9.500'],
    [TIME, 0, '0.000'],
    [TIME, 600_000, '10:00.000'],
    [TIME, 360_000_000, '100:00:00.000'],
    [{ ...TIME, decimals: 2 }, 59_999.99, '59.99999'],
    [{ ...TIME, min: -5 }, -1, '-0.001'],
    [{}, -1_234_567, '-1,234,567'],
    [{ better: 'lower' }, Number.MAX_SAFE_INTEGER, '9,007,199,254,740,991'],
    [{ decimals: 2, better: 'lower' }, 1234.5, '1,234.50'],
    [{ decimals: 2 }, 1.15, '1.15'],
    [{ decimals: 6 }, -0.000001, '-0.000001'],
    [{ decimals: 6 }, 999_999_999.999999, '999,999,999.999999'],
  ])('on a board with %j, %d comes back whole, and shows as %s', (settings, score, display) => {
    const board = builtInBoard('b', settings);
    expect(fromStored(board, toStored(board, score))).toEqual({ score, display });
  });

  test('loses the noise of binary fractions, but never a digit that was meant', () => {
    const board = builtInBoard('b', { decimals: 1, max: 0.3 });
    expect(toStored(board, 0.1 + 0.2)).toBe(3);
    expect(() => toStored(board, 0.25)).toThrow('at most 1 decimal');
    expect(() => toStored(builtInBoard('b'), 2 ** 50 + 0.5)).toThrow('score');
  });

  test('is refused outside the bounds, and a time below zero', async () => {
    const [bounded, timed] = [
      await newBoard('bounded', { min: 10, max: 20.5, decimals: 1 }),
      await newBoard('timed', { unit: 'MS', better: 'lower' }),
    ];
    const answers = await Promise.all([
      ...[9.9, 20.6, 10.55].map((score) => bounded.report('a', score)),
      ...[-1, 1e21, '5'].map((score) => timed.report('a', score)),
    ]);
    expect(answers.map(refusalIn)).toEqual([
      '400 score number_too_small',
      '400 score number_too_large',
      '400 score too_many_decimals',
      '400 score number_too_small',
      '400 score number_too_long',
      '400 score wrong_type',
    ]);
    expect((await bounded.report('a', 20.5)).body).toEqual({
      rank: 1,
      best: 20.5,
      display: '20.5',
    });
    expect((await timed.read()).total).toBe(0);
  });

  test('in milliseconds can be shown as a number, if the board says so', async () => {
    const { report } = await newBoard('pings', { unit: 'ms', format: 'number' });
    expect((await report('a', -1200)).body.display).toBe('-1,200');
  });

  test('brings metadata, which stays with the score that counts', async () => {
    const { send, key, read } = await newBoard('noted');
    const metadata = { car: 'red', laps: [1, { a: null }] };
    await send(key, { player: 'a', score: 5, metadata });
    await send(key, { player: 'a', score: 4, metadata: { car: 'blue' } });
    expect((await read()).entries[0].metadata).toEqual(metadata);
    for (const metadata of [[], 'red', { text: 'x'.repeat(1000) }]) {
      expect(refusalIn(await send(key, { player: 'a', score: 9, metadata }))).toBe(
        '400 metadata unexpected',
      );
    }
  });
});

describe('scoring', () => {
  test.each([
    ['best', 'higher', 7, 4],
    ['best', 'lower', 2, 2],
    ['latest', 'higher', 2, 2],
    ['first', 'higher', 5, 4],
    ['sum', 'lower', 18, 6],
  ])('%s, where %s is better, counts each period by itself', async (scoring, better, all, day) => {
    const { report, read } = await newBoard(`${scoring}-${better}`, { scoring, better });
    for (const score of [5, 7]) await report('a', score);
    clock.now += DAY;
    await report('a', 4);
    expect((await report('a', 2)).body.best).toBe(all);
    expect([brief(await read()), brief(await read('?period=day'))]).toEqual([
      [[1, 'a', all]],
      [[1, 'a', day]],
    ]);
  });

  test('counts an id once for each player, however it races, and on whatever day', async () => {
    const { send, key, read } = await newBoard('coins', { scoring: 'sum', decimals: 1 });
    const reports = ['a', 'b'].flatMap((player) =>
      Array.from({ length: 30 }, (_, i) => ({ player, id: i % 10, score: 0.1 })),
    );
    await Promise.all(reports.map((report) => send(key, report)));
    clock.now += DAY;
    expect((await send(key, { player: 'a', id: '3', score: 99 })).body.best).toBe(1);
    expect((await read()).entries.map(({ score }) => score)).toEqual([1, 1]);
    expect((await read('?period=day')).total).toBe(0);
  });

  test('refuses a sum that a number cannot hold, and leaves its id unspent', async () => {
    const { send, key } = await newBoard('huge', { scoring: 'sum' });
    await send(key, { player: 'a', score: Number.MAX_SAFE_INTEGER });
    expect(refusalIn(await send(key, { player: 'a', id: 1, score: 1 }))).toBe(
      '400 score sum_too_large',
    );
    expect((await send(key, { player: 'a', id: 1, score: -1 })).body.best).toBe(2 ** 53 - 2);
  });

  test.each([1, 61_250, 2 ** 53 - 1])(
    "writes at most 23 rows for a new player's first score of %d, with an id",
    async (score) => {
      const { send, key } = await newBoard(`first-${score}`);
      const report = () => send(key, { player: 'a', name: 'Ada', id: 1, score });
      expect((await local.costOf(report)).written).toBeLessThanOrEqual(23);
    },
  );
});

test("a report reads no more rows as its player's past grows", async () => {
  const { report } = await newBoard('daily');
  const costs = [];
  for (let day = 0; day < 30; day++) {
    clock.now += DAY;
    costs.push((await local.costOf(() => report('a', 1))).read);
  }
  expect(costs.at(-1)).toBeLessThan(costs[1] + 15);
});

describe('the boards of one app', () => {
  test('share a key, which outlives any one of them and is replaced on all', async () => {
    const [one, two, lone] = [
      await newBoard('level-1', { app: 'Quest' }),
      await newBoard('level-2', { app: 'quest' }),
      await newBoard('level-3'),
    ];
    const statuses = (token) =>
      Promise.all([two, lone].map(async ({ report }) => (await report('a', 1, 'A', token)).status));
    expect([two.key, await statuses(one.key)]).toEqual([undefined, [200, 403]]);
    await asOperator('DELETE', '/level-1');
    await asOperator('PATCH', '/level-3', { app: 'quest' });
    expect([await statuses(one.key), await statuses(lone.key)]).toEqual([
      [200, 200],
      [401, 401],
    ]);
    const { key } = (await asOperator('POST', '/level-2/key')).body;
    expect([await statuses(key), await statuses(one.key)]).toEqual([
      [200, 200],
      [401, 401],
    ]);
    expect(refusalIn(await asOperator('PATCH', '/level-2', { app: 'other' }))).toBe(
      '409 app app_stays',
    );
  });
});

describe('editing a board', () => {
  test('changes just what is given, and watchers see it at once', async () => {
    const { report, path } = await newBoard('edited', { better: 'lower', min: 1, max: 9000 });
    await report('a', 1500);
    const { tag } = await call('GET', path);
    const changes = { title: 'Laps', format: 'time', max: null };
    expect((await asOperator('PATCH', '/edited', changes)).body).toMatchObject({
      ...changes,
      better: 'lower',
      min: 1,
    });
    expect((await call('GET', path, { tag })).body).toMatchObject({
      title: 'Laps',
      entries: [{ score: 1500, display: '1.500' }],
    });
  });

  test('never changes what stored scores mean', async () => {
    const { report, read } = await newBoard('meant');
    await report('a', 5);
    const changes = { better: 'lower', scoring: 'sum', decimals: 2, writers: 'players' };
    for (const [name, value] of Object.entries(changes)) {
      expect(refusalIn(await asOperator('PATCH', '/meant', { title: 'New', [name]: value }))).toBe(
        `409 ${name} board_not_empty`,
      );
    }
    expect(await read()).toMatchObject({ title: 'Maze', entries: [{ score: 5 }] });
    await asOperator('POST', '/meant/reset');
    await asOperator('PATCH', '/meant', changes);
    expect(await read()).toMatchObject({ better: 'lower', source: 'players', total: 0 });
  });

  test('turns away a score that was checked against the old settings', async () => {
    const { key, read } = await newBoard('raced');
    const opened = await boardWith({ store, verifiers: {} }, key, 'raced');
    await asOperator('PATCH', '/raced', { decimals: 3 });
    await expect(reportScore(store, opened, { player: 'a', score: 5 })).rejects.toThrow(
      'meanwhile',
    );
    expect((await read()).total).toBe(0);
  });

  test('is for the operator alone, and for no built-in board', async () => {
    const { key, path } = await newBoard('guarded');
    const answers = await Promise.all([
      call('PATCH', path, { token: key, body: { title: 'Mine' } }),
      call('POST', `${path}/reset`, { token: key }),
      asOperator('PATCH', '/guarded', { min: 2, max: 1 }),
      asOperator('PATCH', '/guarded', { format: 'time', max: -5 }),
      asOperator('PATCH', '/guarded', { format: 'time', unit: 'Seconds' }),
      asOperator('PATCH', '/guarded', { id: 'other' }),
      asOperator('PATCH', '/names', { title: 'Mine' }),
    ]);
    expect(answers.map(({ status }) => status)).toEqual([401, 401, 400, 400, 400, 400, 404]);

    await call('POST', '/v1/leaderboards/names', await join());
    expect((await asOperator('POST', '/names/reset')).status).toBe(404);
    expect((await asOperator('DELETE', '/names')).status).toBe(404);
    expect((await call('GET', '/v1/leaderboards/names')).body.total).toBe(1);
  });
});
