import { describe, expect, test } from 'vitest';
import { OPERATOR } from '../../../bench/leaderboard/host.ts';
import { boardWith } from '../../../src/server/leaderboards/access.ts';
import { removePlayer } from '../../../src/server/leaderboards/moderation.ts';
import { DAY } from '../../../src/server/leaderboards/periods.ts';
import { reportScore } from '../../../src/server/leaderboards/reports.ts';
import { brief, useBoards } from './boards.ts';

const { local, clock, store, call, asOperator, newBoard, rowsOf, sweep, addCrowd } =
  await useBoards();
let boards = 0;

describe("an app's own board", () => {
  test("keeps each player's best by day, week and all time, where lower may be better", async () => {
    const { report, read } = await newBoard('times', { unit: 'ms', better: 'Lower' });
    expect((await report('a', 900)).body).toEqual({ rank: 1, best: 900, display: '0.900' });
    expect((await report(7, 0, 'Zoë')).body).toEqual({ rank: 1, best: 0, display: '0.000' });
    clock.now += DAY;
    expect((await report('a', 2 ** 53 - 1)).body).toEqual({ rank: 2, best: 900, display: '0.900' });
    expect(await read()).toMatchObject({
      board: 'times',
      title: 'Maze',
      unit: 'ms',
      source: 'reported',
      better: 'lower',
      total: 2,
    });
    expect(brief(await read('?period=week'))).toEqual([
      [1, '7', 0],
      [2, 'a', 900],
    ]);
    expect(brief(await read('?period=day'))).toEqual([[1, 'a', 2 ** 53 - 1]]);
    expect(brief(await read('?around=a&limit=1'))).toEqual([[2, 'a', 900]]);
    expect((await call('GET', '/v1/leaderboards/drop')).body).toMatchObject({
      title: 'Word Drop',
      source: 'server',
    });
  });

  test('takes the same score twice without writing a row, and a new name at once', async () => {
    const { report, read } = await newBoard('twice');
    await report('a', 5);
    expect((await local.costOf(() => report('a', 5))).written).toBe(0);
    await report('a', 1, '  Ada   King ');
    expect((await read()).entries).toMatchObject([{ name: 'Ada King', score: 5 }]);
  });

  test.each([
    ['x'.repeat(34), 'x'.repeat(30), 'at most 30 characters'],
    ['👩‍🚀'.repeat(40), '👩‍🚀'.repeat(30), 'at most 30 characters'],
    ['Ada\n\u202eKing', 'Ada King', 'U+000A'],
    ['FUCK', 'Unnamed player', 'obscene'],
    ['...', 'Unnamed player', 'needs a letter'],
    [null, 'Unnamed player', 'needs a letter'],
  ])('keeps the score of %j, under %j', async (name, shown, cause) => {
    const { report, read } = await newBoard(`named-${++boards}`);
    expect((await report('a', 5, name)).body).toEqual({
      rank: 1,
      best: 5,
      display: '5',
      name: shown,
      warnings: [expect.stringContaining(cause)],
    });
    expect((await read()).entries).toMatchObject([{ name: shown, score: 5 }]);
  });

  test('keeps the earlier name where the new one cannot be shown', async () => {
    const { report } = await newBoard('renamed');
    await report('a', 5, 'Ada');
    expect((await report('a', 6, 'sh1t')).body).toMatchObject({ best: 6, name: 'Ada' });
  });

  test('takes no write whose key was checked before the board was made anew', async () => {
    const opened = await boardWith(
      { store, verifiers: {} },
      (await newBoard('anew', { better: 'lower' })).key,
      'anew',
    );
    await asOperator('DELETE', '/anew');
    const anew = await newBoard('anew');
    await anew.report('b', 1);
    await expect(
      reportScore(store, opened, { player: 'a', name: 'Ada', score: 900 }),
    ).rejects.toThrow('nothing was written');
    await expect(removePlayer(store, opened, 'b')).rejects.toThrow('is not on anew');
    expect(brief(await anew.read())).toEqual([[1, 'b', 1]]);
  });

  test("pages through ids of any text, which stay the app's own", async () => {
    const { report, read, path, key } = await newBoard('ids');
    const ids = ['a.b:c', '~x', 'é/ü?', "'; --", '1.2.3'];
    for (const [i, id] of ids.entries()) await report(id, -i);
    const seen = [];
    for (
      let page = await read('?limit=1');
      ;
      page = await read(`?${new URLSearchParams({ limit: 1, cursor: page.next })}`)
    ) {
      seen.push(page.entries[0].playerId);
      if (!page.next) break;
    }
    expect(seen).toEqual(ids);
    for (const id of ids)
      expect(
        (await call('DELETE', `${path}/players/${encodeURIComponent(id)}`, { token: key })).status,
      ).toBe(204);
    expect((await read()).total).toBe(0);
  });

  test('is opened by its own key, which opens nothing else and is stored only as a hash', async () => {
    const [one, other] = [await newBoard('one'), await newBoard('other')];
    const { body: player } = await call('POST', '/v1/players', { body: { name: 'Bo' } });
    await other.report('a', 1);
    const statuses = await Promise.all([
      other.report('a', 2, 'Ada', one.key),
      call('DELETE', `${other.path}/players/a`, { token: one.key }),
      call('POST', '/v1/leaderboards/yahtzee/scores', {
        token: one.key,
        body: { player: 'a', name: 'A', score: 1 },
      }),
      ...[player.token, OPERATOR, 'other:a'].map((token) => one.report('a', 1, 'Ada', token)),
      ...[one.key, 'other:a'].map((token) => call('GET', '/v1/players/me', { token })),
      call('DELETE', one.path, { token: one.key }),
      call('POST', `${one.path}/key`, { token: one.key }),
      call('GET', '/v1/leaderboards', { token: one.key }),
    ]);
    expect(statuses.map(({ status }) => status)).toEqual([403, 403, 403, ...Array(8).fill(401)]);
    expect(JSON.stringify(await rowsOf('SELECT * FROM boards'))).not.toContain(one.key.slice(4));

    const { key } = (await asOperator('POST', '/one/key')).body;
    expect([
      (await one.report('a', 1)).status,
      (await one.report('a', 1, 'Ada', key)).status,
    ]).toEqual([401, 200]);
    expect((await asOperator('GET', '')).body.boards).toContainEqual(
      expect.objectContaining({
        id: 'one',
        title: 'Maze',
        unit: 'points',
        better: 'higher',
        total: 1,
      }),
    );
    expect((await asOperator('DELETE', '/one/entries/a')).status).toBe(204);
  });

  test.each([
    ['deleted', 'DELETE', ''],
    ['reset', 'POST', '/reset'],
  ])('is empty at once when %s, and its old entries are swept', async (id, method, route) => {
    const [old, neighbour] = [await newBoard(id), await newBoard(`${id}-2`)];
    await Promise.all([old.report('zz', 1), neighbour.report('a', 1)]);
    await addCrowd(id, 'all', 2500);
    const { tag } = await call('GET', old.path);
    expect((await asOperator(method, `/${id}${route}`)).status).toBe(204);
    const after = [await call('GET', old.path, { tag }), await old.report('zz', 0)];
    expect(after.map(({ status }) => status)).toEqual(route ? [200, 200] : [404, 401]);

    const { report, read } = route ? old : await newBoard(id);
    await report('zz', 0);
    await report('1', 7);
    const stored = () => rowsOf(`SELECT 1 FROM entries WHERE board = '${id}'`);
    expect((await stored()).length).toBeGreaterThan(500);
    await sweep();
    expect([(await stored()).length, await rowsOf('SELECT * FROM discarded')]).toEqual([8, []]);
    expect([(await read()).total, brief(await read())]).toEqual([
      2,
      [
        [1, '1', 7],
        [2, 'zz', 0],
      ],
    ]);
    expect((await neighbour.read()).total).toBe(1);
  });

  test('refuses what it cannot take, by name', async () => {
    const { report } = await newBoard('strict');
    const refusals = await Promise.all([
      ...[
        { id: 'Yahtzee' },
        { id: 'STRICT' },
        { id: 'a:b' },
        { title: ' ' },
        { unit: '\u202e' },
        { better: 'less' },
      ].map((fields) => asOperator('POST', '', { id: 'fine', title: 'Fine', ...fields })),
      report('..', 1),
      report('a', 1.5),
      report('a', 2 ** 53),
    ]);
    expect(refusals.map(({ status, body }) => `${status} ${body.detail.split(':')[0]}`)).toEqual([
      '409 id',
      '409 id',
      '400 id',
      '400 title',
      '400 unit',
      '400 better',
      '400 player',
      '400 score',
      '400 score',
    ]);
  });

  test('has a badge and a frame, which keep its text as text and say that it is reported', async () => {
    const { report } = await newBoard('shown', { title: '<b>&', unit: '"' });
    await report('a', 312, 'שרה');
    const { body: badge } = await call('GET', '/badge/Shown.svg');
    expect(badge).toContain('>&lt;b&gt;&amp; (reported)<');
    expect(badge).toContain('>\u2068שרה\u2069 · 312 &quot;<');
    expect([
      (await call('GET', '/embed/shown')).status,
      (await call('GET', '/embed/absent')).status,
    ]).toEqual([200, 404]);
  });
});

test('a badge takes a parameter that it does not know, and names its period', async () => {
  const { report } = await newBoard('lap', { title: 'Lap', unit: 'ms' });
  await report('a', 121_007);
  expect((await call('GET', '/badge/lap.svg?v=2&period=week')).body).toContain(
    'aria-label="Lap this week (reported): Ada · 2:01.007"',
  );
});

test('a frame that is refused shows a sentence', async () => {
  const framed = (path) => call('GET', path, { accept: 'text/html' });
  expect(await framed('/embed/gone')).toMatchObject({
    status: 404,
    body: expect.stringMatching(/<p>This leaderboard cannot be shown. board: &quot;gone&quot;/),
  });
  expect(await framed('/embed/names?limit=0')).toMatchObject({
    status: 400,
    body: expect.stringContaining('limit: '),
  });
});

describe('watching a board', () => {
  test('costs one row while it is unchanged, with or without a copy', async () => {
    const [{ report, path }, empty] = [await newBoard('still'), await newBoard('empty')];
    await report('a', 1);
    for (const url of [
      path,
      `${path}?period=day&around=a`,
      '/badge/still.svg',
      empty.path,
      '/v1/leaderboards/crossword',
    ]) {
      const { tag } = await call('GET', url);
      const { read } = await local.costOf(async () =>
        expect(await call('GET', url, { tag })).toEqual({ status: 304, tag, body: '' }),
      );
      expect(read).toBeLessThanOrEqual(1);
    }
    expect((await local.costOf(() => call('GET', path))).read).toBe(1);
  });

  test('shows every change at once', async () => {
    const { report, path, key } = await newBoard('moving');
    const url = `${path}?period=day`;
    let { tag } = await call('GET', url);
    for (const [change, names] of [
      [() => report('a', 1), ['Ada 1']],
      [() => report('b', 2, 'Bo'), ['Bo 2', 'Ada 1']],
      [() => report('a', 3), ['Ada 3', 'Bo 2']],
      [() => report('a', 0, 'Al'), ['Al 3', 'Bo 2']],
      [() => call('DELETE', `${path}/players/a`, { token: key }), ['Bo 2']],
      [() => (clock.now += DAY), []],
    ]) {
      await change();
      const answer = await call('GET', url, { tag });
      expect(answer.body.entries.map(({ name, score }) => `${name} ${score}`)).toEqual(names);
      tag = answer.tag;
    }
  });
});

describe("a player's games", () => {
  test('are listed newest first, by pages, and a move writes one row', async () => {
    const {
      body: { token, id },
    } = await call('POST', '/v1/players', { body: { name: 'Bo' } });
    const get = async (path) => (await call('GET', `/v1/players/me${path}`, { token })).body;
    const start = async (body) => (await call('POST', '/v1/games', { token, body })).body.id;
    const play = (game, move) =>
      call('POST', `/v1/games/${game}/moves`, { token, body: { version: 0, move } });
    const ids = [
      await start({ game: 'yahtzee' }),
      await start({ game: 'crossword', opponent: 'club' }),
      await start({ game: 'drop', opponent: 'easy' }),
    ];
    expect((await local.costOf(() => play(ids[0], { keep: [] }))).written).toBe(1);
    await play(ids[1], { resign: true });

    expect(await get('')).toEqual({ id, name: 'Bo' });
    const first = await get('/games?limit=2');
    const { games, next } = await get(`/games?limit=2&cursor=${first.next}`);
    expect(
      [...first.games, ...games].map(({ id, game, finished }) => [id, game, finished]),
    ).toEqual([
      [ids[2], 'drop', false],
      [ids[1], 'crossword', true],
      [ids[0], 'yahtzee', false],
    ]);
    expect([next, (await get('/games?finished=false')).games.length]).toEqual([null, 2]);
    await local.run(`WITH RECURSIVE n (i) AS (VALUES (1) UNION SELECT i + 1 FROM n WHERE i < 200)
      INSERT INTO games SELECT i, '${id}', 0, 1, '{"game":"drop"}', 0, i, i, 1, 0 FROM n`);
    expect((await local.costOf(() => get('/games?finished=false'))).read).toBeLessThan(20);
    clock.now += 31 * DAY;
    expect((await get('/games?limit=1')).games).toMatchObject([{ id: ids[1] }]);
  });
});
