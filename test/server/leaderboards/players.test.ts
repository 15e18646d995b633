import { describe, expect, test } from 'vitest';
import { OPERATOR } from '../../../bench/leaderboard/host.ts';
import { DAY } from '../../../src/server/leaderboards/periods.ts';
import { brief, refusalIn, useBoards } from './boards.ts';

const { clock, call, asOperator, newBoard, join, rowsOf } = await useBoards();

const names = ({ entries }) => entries.map(({ rank, name }) => `${rank} ${name}`);

describe('a board whose players send their own scores', () => {
  test("takes a score for the token's player, and for no other", async () => {
    const { send, read, key } = await newBoard('open', { writers: 'players' });
    const [ada, bo] = [await join('Ada'), await join('Bo')];
    await send(ada.token, { score: 5 });
    const answers = await Promise.all([
      send(bo.token, { score: 9, player: ada.id }),
      send(bo.token, { score: 9, name: 'Eve' }),
      send(bo.token, { run: 'x', inputs: [] }),
      send(bo.token, {}),
      send(key, { player: ada.id, name: 'Eve', score: 9 }),
      send(ada.id, { score: 9 }),
      call('POST', '/v1/leaderboards/open/runs', bo),
      call('POST', '/v1/leaderboards/yahtzee/scores', { ...bo, body: { score: 9 } }),
    ]);
    expect(answers.map(refusalIn)).toEqual([
      '400 player field_not_taken',
      '400 name field_not_taken',
      '400 run field_not_taken',
      '400 score missing',
      '403 Authorization board_needs_token',
      '401 Authorization unknown_token',
      '400 board board_not_verified',
      '403 board board_takes_no_scores',
    ]);
    expect(await read()).toMatchObject({
      source: 'players',
      entries: [{ playerId: ada.id, name: 'Ada', score: 5 }],
    });
  });

  test("follows a player's new name and their deletion, which an app's player of the same id does not", async () => {
    const [open, keyed] = [
      await newBoard('mine', { writers: 'players' }),
      await newBoard('theirs'),
    ];
    const ada = await join('Ada');
    await open.send(ada.token, { score: 5, id: 'first' });
    await keyed.report(ada.id, 5, 'Imposter');
    await call('PATCH', '/v1/players/me', { ...ada, body: { name: 'Zoë' } });
    expect([names(await open.read('?name=zoe')), names(await keyed.read())]).toEqual([
      ['1 Zoë'],
      ['1 Imposter'],
    ]);
    await call('DELETE', '/v1/players/me', ada);
    expect([(await open.read()).total, (await keyed.read()).total]).toEqual([0, 1]);
    expect(await rowsOf(`SELECT * FROM receipts WHERE player_id = '${ada.id}'`)).toEqual([]);
  });
});

describe('a ban', () => {
  test('hides old and new entries in every period, outlasts a removal, and can be lifted', async () => {
    const { report, read, path, key } = await newBoard('fair');
    await Promise.all([report('cheat', 900, 'Eve'), report('ada', 5)]);
    clock.now += DAY;
    const ban = (method, token = key) => call(method, `${path}/bans/cheat`, { token });
    const { tag } = await call('GET', path);
    expect([(await ban('PUT')).status, (await ban('PUT', OPERATOR)).status]).toEqual([204, 204]);
    expect(brief((await call('GET', path, { tag })).body)).toEqual([[1, 'ada', 5]]);

    expect((await report('cheat', 999, 'Eve')).body).toMatchObject({ best: 999, banned: true });
    for (const query of ['', '?period=yesterday', '?around=cheat', '?players=cheat,ada']) {
      expect(await read(query)).toMatchObject({ total: 1, entries: [{ rank: 1, name: 'Ada' }] });
    }
    expect([names(await read('?name=e')), names(await read('?period=day'))]).toEqual([[], []]);
    expect((await asOperator('GET', '/fair/bans')).body).toMatchObject({
      bans: [{ playerId: 'cheat', name: 'Eve' }],
      next: null,
    });

    await ban('DELETE');
    expect(brief(await read('?period=yesterday'))[0]).toEqual([1, 'cheat', 900]);
    expect(brief(await read())[0]).toEqual([1, 'cheat', 999]);

    await ban('PUT');
    await call('DELETE', `${path}/players/cheat`, { token: key });
    await asOperator('POST', '/fair/reset');
    await report('cheat', 999);
    expect((await read()).total).toBe(0);
  });

  test('holds on a built-in board, and on that board alone', async () => {
    const [eve, open] = [await join('Eve'), await newBoard('other', { writers: 'players' })];
    await call('POST', '/v1/leaderboards/names', eve);
    expect(refusalIn(await asOperator('PUT', '/names/bans/Eve'))).toBe('404 player no_such_player');
    await asOperator('PUT', `/names/bans/${eve.id}`);
    await open.send(eve.token, { score: 1 });
    expect(refusalIn(await call('POST', '/v1/leaderboards/names', eve))).toBe(
      '403 Authorization banned',
    );
    expect((await call('GET', '/v1/leaderboards/names')).body.total).toBe(0);
    expect((await open.read()).total).toBe(1);
  });

  test("needs the operator's secret or the board's own key", async () => {
    const [{ path }, stranger] = [await newBoard('kept'), await newBoard('stranger')];
    const tokens = [undefined, 'wrong', (await join()).token, stranger.key];
    for (const [method, route] of [
      ['PUT', '/bans/a'],
      ['DELETE', '/bans/a'],
      ['GET', '/bans'],
      ['GET', '/export'],
    ]) {
      const answers = await Promise.all(
        tokens.map((token) => call(method, path + route, { token })),
      );
      expect(answers.map(({ status }) => status)).toEqual([401, 401, 401, 403]);
    }
  });
});

describe('finding players', async () => {
  const { report, read } = await newBoard('crowd', { better: 'lower' });
  const crowd = [
    'Zoë',
    'Ada',
    'ZOLTÁN',
    'zo%',
    'Zp',
    'Łukasz',
    'Οδυσσεύς',
    'Ярослав',
    'Zoë',
    '太郎',
  ];
  for (const [i, name] of crowd.entries()) await report(i === 1 ? 'a,b' : i, i, name);
  const find = (query) => read(`?${new URLSearchParams(query)}`);

  test.each([
    ['zo', ['1 Zoë', '3 ZOLTÁN', '4 zo%', '9 Zoë']],
    [' ZOE\u0308 ', ['1 Zoë', '9 Zoë']],
    ['zoltan', ['3 ZOLTÁN']],
    ['zo%', ['4 zo%']],
    ['z_', []],
    ['luk', ['6 Łukasz']],
    ['ΟΔΥΣ', ['7 Οδυσσεύς']],
    ['яр', ['8 Ярослав']],
    ['太', ['10 太郎']],
  ])('by the name %j gives each their rank on the whole board', async (name, found) => {
    const page = await find({ name });
    expect([page.total, names(page)]).toEqual([10, found]);
  });

  test('by name pages through every match once', async () => {
    const first = await find({ name: 'zo', limit: 2 });
    const second = await find({ name: 'zo', limit: 2, cursor: first.next });
    expect([names(first), names(second), second.next]).toEqual([
      ['1 Zoë', '4 zo%'],
      ['3 ZOLTÁN', '9 Zoë'],
      null,
    ]);
    expect((await find({ name: 'ada', cursor: first.next })).field).toBe('cursor');
  });

  test('among friends ranks those alone', async () => {
    const players = ' 8, 3,nobody,,"a,b",3';
    expect(await find({ players })).toMatchObject({ total: 3, next: null });
    expect(names(await find({ players }))).toEqual(['1 Ada', '2 zo%', '3 Zoë']);
    expect(names(await find({ players, around: '8', limit: 1 }))).toEqual(['3 Zoë']);
    expect((await find({ players: '', limit: '1,000' })).total).toBe(0);
    expect((await find({ players: '"a,b' })).field).toBe('players');
    expect((await find({ players: Array(201).fill(1) })).field).toBe('players');
  });
});
