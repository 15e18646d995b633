/** A host with its rate limits on, and its database in the test's reach. */
import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { LIMITS } from '../../../src/engines/common/limits.ts';
import { gameSchema, hintSchema } from '../../../src/server/api/game-schemas.ts';
import { createApp } from '../../../src/server/index.ts';
import { leaderboards } from '../../../src/server/parts/leaderboards.ts';
import { startOpenHost } from '../../support/hosts.ts';
import { anyMove, caller, replayedScore } from '../play/play.ts';

const OPERATOR_SECRET = 'the operator knows this';

let host: Awaited<ReturnType<typeof startOpenHost>>;
let call: ReturnType<typeof caller>;
beforeAll(async () => {
  host = await startOpenHost({ OPERATOR_SECRET });
  call = caller(host.url);
});
afterAll(() => host?.stop());

const get = async (path) => (await call('GET', path)).body;
const post = (path, { token }, body?) => call('POST', path, { token, body });
const join = async (name) => (await post('/v1/players', {}, { name })).body;
const start = async (player, setup = { game: 'yahtzee' }) =>
  (await post('/v1/games', player, setup)).body;
const send = (player, { id, version }, move) =>
  post(`/v1/games/${id}/moves`, player, { version, move });
const entriesOf = async ({ id }, board, period = 'all') => {
  const { entries } = await get(`/v1/leaderboards/${board}?period=${period}`);
  return entries.filter(({ playerId }) => playerId === id);
};

async function finish(player, game) {
  while (!game.finished) game = (await send(player, game, anyMove(game))).body;
  expect(gameSchema().parse(game)).toEqual(game);
  return game;
}

async function expectRefusal(answer, status, detail) {
  expect(await answer).toMatchObject({ status, body: { detail: expect.stringContaining(detail) } });
}

describe('games', () => {
  test('Yahtzee is played to its review, and shows on every period at once', async () => {
    const ada = await join('Ada');
    const game = await finish(ada, await start(ada));
    const score = await replayedScore(game);
    const { review, totals } = game.state;
    expect([review.score, totals.grand, game.playerName]).toEqual([score, score, 'Ada']);
    const mistakes = expect.closeTo(review.mistakes, 1);
    for (const period of ['day', 'week', 'all']) {
      expect(await entriesOf(ada, 'yahtzee', period)).toMatchObject([
        { name: 'Ada', score, mistakes, gameId: game.id, hinted: false },
      ]);
    }
    expect(await get(`/v1/games/${game.id}`)).toEqual(game);
    await expectRefusal(send(ada, game, { keep: [] }), 409, 'the game is over');
    await expectRefusal(post(`/v1/games/${game.id}/hint`, ada), 409, 'the game is over');
  });

  test('Word Drop is ranked against the expert alone, and a hint marks the entry', async () => {
    const bo = await join('Bo');
    const casual = await start(bo, { game: 'drop', opponent: 'Casual' });
    expect(casual.state).toMatchObject({ ranked: false, moves: [] });
    await finish(bo, casual);
    expect(await entriesOf(bo, 'drop')).toEqual([]);

    const opened = await start(bo, { game: 'drop', opponent: 'expert', computerFirst: true });
    const opening = Array(4).fill({ side: 'opening', score: 0 });
    expect(opened.state.moves).toMatchObject([...opening, { side: 'computer' }]);
    const { body: hint } = await post(`/v1/games/${opened.id}/hint`, bo);
    expect(hintSchema().parse(hint)).toEqual(hint);
    const [{ letter, column, score }] = hint.moves;
    const { body: moved } = await send(bo, opened, { letter: letter.toLowerCase(), column });
    expect(moved).toMatchObject({ hinted: true, state: { score } });
    const game = await finish(bo, moved);
    expect(await entriesOf(bo, 'drop')).toMatchObject([
      { score: await replayedScore(game), hinted: true },
    ]);
  });

  test('of racing moves exactly one wins', async () => {
    const cy = await join('Cy');
    const game = await start(cy);
    const boxes = Object.keys(game.state.options);
    const answers = await Promise.all(boxes.map((category) => send(cy, game, { category })));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, ...Array(12).fill(409)]);
    const winner = answers.find(({ status }) => status === 200);
    expect(await get(`/v1/games/${game.id}`)).toEqual(winner.body);
  });

  test("a start that is repeated with its key makes one game, which is no other player's", async () => {
    const [eve, other] = [await join('Eve'), await join('Flo')];
    const setup = { game: 'crossword', opponent: 'beginner' };
    const keyed = ({ token }, key, body = setup) =>
      call('POST', '/v1/games', { token, body, headers: { 'Idempotency-Key': key } });
    const [first, ...repeats] = await Promise.all([1, 2, 3].map(() => keyed(eve, 'one')));
    expect(first.body.id).toMatch(/^\w{8}-\w{4}-8\w{3}-[89ab]\w{3}-\w{12}$/);
    expect(repeats).toMatchObject(Array(2).fill({ status: 201, body: first.body }));
    expect((await call('GET', '/v1/players/me/games', eve)).body.games).toHaveLength(1);

    const others = [keyed(eve, 'two'), keyed(other, 'one'), keyed(eve, 'one', { game: 'yahtzee' })];
    const ids = [first, ...(await Promise.all(others))].map(({ body }) => body.id);
    expect(new Set(ids).size).toBe(4);
    for (const key of ['', 'k'.repeat(LIMITS.shortText + 1)]) {
      await expectRefusal(keyed(eve, key), 400, 'Idempotency-Key: ');
    }
  });

  test('only its own player discards a game, and only while it is unfinished', async () => {
    const [gil, other] = [await join('Gil'), await join('Hu')];
    const discard = ({ token }, { id }) => call('DELETE', `/v1/games/${id}`, { token });
    const game = await start(gil);
    await expectRefusal(discard({}, game), 401, 'Bearer TOKEN');
    await expectRefusal(discard(other, game), 403, "another player's");
    expect((await discard(gil, game)).status).toBe(204);
    await expectRefusal(discard(gil, game), 404, 'there is no game');
    await expectRefusal(send(gil, game, { keep: [] }), 404, 'there is no game');

    const resigned = await start(gil, { game: 'crossword', opponent: 'beginner' });
    await send(gil, resigned, { resign: true });
    await expectRefusal(discard(gil, resigned), 409, 'only an unfinished one can be discarded');
    expect(await get(`/v1/games/${resigned.id}`)).toMatchObject({ finished: true });
  });

  test('a refused request names its cause and changes nothing', async () => {
    const [di, other] = [await join('Di'), await join('Ed')];
    const dice = await start(di);
    const drop = await start(di, { game: 'drop', opponent: 'greedy' });
    const keep = { keep: [] };
    for (const [answer, status, detail] of [
      [send({}, dice, keep), 401, 'Bearer TOKEN'],
      [send({ token: 'tw_wrong' }, dice, keep), 401, 'no player has this token'],
      [send(other, dice, keep), 403, "another player's"],
      [post(`/v1/games/${dice.id}/hint`, other), 403, "another player's"],
      [send(di, { id: "' OR 1 --", version: 0 }, keep), 404, 'there is no game'],
      [send(di, { ...dice, version: 3 }, keep), 409, 'at 0, not 3'],
      [send(di, dice, { keep: [7] }), 400, 'keep: there is no 7'],
      [send(di, dice, { keep: [], category: 'ones' }), 400, 'is { keep } or { category }'],
      [send(di, dice, { letter: 'A', column: 1 }), 400, 'is { keep } or { category }'],
      [send(di, dice, { category: '__proto__' }), 400, 'category'],
      [send(di, dice, { category: 'ones', dice: [1, 1, 1, 1, 1] }), 400, 'no field called "dice"'],
      [send(di, drop, { letter: 'A', column: '1' }), 400, 'move.column: expected a number'],
      [send(di, dice, { keep: [], column: 1 }), 400, 'is { keep } or { category }'],
      [send(di, drop, keep), 400, 'is { letter, column }'],
      [send(di, drop, { letter: 'A', column: 8 }), 400, 'column'],
      [send(di, drop, { letter: '?', column: 1 }), 400, 'letter'],
      [post('/v1/games', di, { game: 'drop' }), 400, 'opponent: missing'],
      [
        post('/v1/games', di, { game: 'yahtzee', opponent: 'expert' }),
        400,
        'no field called "opponent"',
      ],
      [post('/v1/players', {}, { name: 'a\u202eb' }), 400, 'name: U+202E'],
      [post('/v1/players', {}, { name: 'x'.repeat(LIMITS.gameBodyBytes) }), 413, '2,000 bytes'],
      [post('/v1/leaderboards/names', di, { score: 999 }), 400, 'takes no fields'],
      [post('/v1/leaderboards/yahtzee', di, { score: 999 }), 405, 'use GET'],
      [call('DELETE', '/v1/players/me?dryRun=1', di), 400, 'takes no parameters'],
      [call('GET', '/v1/leaderboards/chess'), 404, 'not one of yahtzee'],
      [call('GET', '/v1/leaderboards/drop?cursor=1'), 400, 'cursor'],
      [call('GET', '/v1/leaderboards/drop?period=year'), 400, 'period'],
      [call('GET', '/v1/leaderboards/drop?task=x'), 400, 'only the speed board'],
      [call('GET', '/embed/drop?colour=red'), 400, 'no parameter called "colour"'],
      [call('GET', '/badge/drop.png'), 404, '.svg'],
    ]) {
      await expectRefusal(answer, status, detail);
    }
    for (const game of [dice, drop]) expect(await get(`/v1/games/${game.id}`)).toEqual(game);
  });
});

describe('players', () => {
  test("the names board follows a player's name, and is entered once", async () => {
    const zoe = await join('Zoë');
    const rename = (name) => call('PATCH', '/v1/players/me', { ...zoe, body: { name } });
    await rename('Zoë Q');
    expect(await entriesOf(zoe, 'names')).toEqual([]);
    const { body: entry } = await post('/v1/leaderboards/names', zoe);
    expect(entry).toMatchObject({ name: 'Zoë Q', score: 22, playerId: zoe.id });
    expect((await post('/v1/leaderboards/names', zoe, {})).body).toEqual(entry);
    expect((await rename(' Al ')).body).toEqual({ id: zoe.id, name: 'Al' });
    expect(await entriesOf(zoe, 'names', 'day')).toMatchObject([{ name: 'Al', score: 2 }]);
  });

  test('no token is stored or logged, and deleting a player leaves nothing', async () => {
    const everything = async () =>
      JSON.stringify(
        await host.sql(`SELECT id || name || token_hash FROM players
          UNION ALL SELECT player_id || record FROM games
          UNION ALL SELECT player_id FROM entries UNION ALL SELECT writer FROM daily_writes`),
      );
    const fay = await join('Fay');
    await start(fay);
    await post('/v1/leaderboards/names', fay);
    const stored = await everything();
    expect(stored).toContain(fay.id);
    expect(stored).not.toContain(fay.token);
    expect((await call('DELETE', '/v1/players/me', fay)).status).toBe(204);
    expect(await everything()).not.toContain(fay.id);
    await expectRefusal(post('/v1/games', fay, { game: 'yahtzee' }), 401, 'no player');
    await expect.poll(host.logs).toContain('player_deleted');
    expect(host.logs()).not.toContain('tw_');
  });

  test('the operator removes an entry with the secret, and nobody can while none is set', async () => {
    const gus = await join('Gus');
    await post('/v1/leaderboards/names', gus);
    const path = `/v1/leaderboards/names/entries/${gus.id}`;
    await expectRefusal(call('DELETE', path, gus), 401, "not the operator's secret");
    for (const operatorSecret of [undefined, '']) {
      const request = { method: 'DELETE', headers: { Authorization: `Bearer ${operatorSecret}` } };
      const app = createApp({ parts: [leaderboards], database: () => undefined, operatorSecret });
      const closed = await app.request(path, request);
      expect(closed.status).toBe(403);
    }
    expect(await entriesOf(gus, 'names', 'week')).toHaveLength(1);
    expect((await call('DELETE', path, { token: OPERATOR_SECRET })).status).toBe(204);
    expect(await entriesOf(gus, 'names', 'week')).toEqual([]);
    await expectRefusal(call('DELETE', path, { token: OPERATOR_SECRET }), 404, 'not on names');
  });
});

describe('other sites', () => {
  test('a name stays text in the badge', async () => {
    await post('/v1/leaderboards/names', await join('<script>"ZZZZ"&</script>'));
    const { headers, body } = await call('GET', '/badge/names.svg?period=week');
    expect(headers.get('Content-Type')).toContain('image/svg+xml');
    expect(body).toContain(
      'Names this week: &lt;script&gt;&quot;ZZZZ&quot;&amp;&lt;/script&gt; · 60',
    );
    expect(body).not.toContain('<script');
  });

  test('the embedded page passes its options on as text, and may be framed', async () => {
    const { headers, body } = await call('GET', '/embed/drop?limit=5&theme=Dark&around="><img>');
    expect(body).toContain('board="drop" limit="5" around="&quot;&gt;&lt;img&gt;" theme="dark">');
    expect(headers.get('Content-Security-Policy')).toContain("default-src 'none'");
    expect(headers.get('Content-Security-Policy')).not.toMatch(/frame-ancestors|unsafe/);
  });

  test('the OpenAPI document says which routes take a token', async () => {
    const { components, paths } = await get('/openapi.json');
    expect(components.securitySchemes.player).toMatchObject({ type: 'http', scheme: 'bearer' });
    expect(paths['/v1/games/{id}/moves'].post.security).toEqual([{ player: [] }]);
    expect(paths['/v1/games/{id}'].get.security).toEqual([{}, { player: [] }]);
  });
});

describe('running it', () => {
  test('while a table is missing, solvers answer, and games own up and keep their state', async () => {
    const hal = await join('Hal');
    const game = await start(hal);
    await host.sql('ALTER TABLE players RENAME TO away');
    for (const answer of [
      send(hal, game, { category: 'chance' }),
      post('/v1/players', {}, { name: 'Ivy' }),
      call('GET', `/v1/games/${game.id}`),
    ]) {
      await expectRefusal(answer, 500, 'The fault is ours');
      expect((await answer).headers.get('Retry-After')).toBeNull();
    }
    expect((await get('/v1/words?rack=TOINEMA')).total).toBeGreaterThan(50);
    expect((await post('/v1/yahtzee/advice', {}, {})).body.expected).toBeCloseTo(254.5877, 3);
    expect(await get('/v1/leaderboards/speed')).toMatchObject({
      tasks: JSON.parse(readFileSync('data/speed.json', 'utf8')).map(({ name }) => name),
    });
    await host.sql('ALTER TABLE away RENAME TO players');
    expect(await get(`/v1/games/${game.id}`)).toEqual(game);
    expect((await send(hal, game, { category: 'chance' })).body.version).toBe(1);
  });

  test('the hourly job deletes abandoned games', async () => {
    const { id } = await start(await join('Jo'));
    const idle = `UPDATE games SET created_at = 0, moved_at = 0 WHERE id = '${id}' RETURNING id`;
    expect(await host.sql(idle)).toEqual([{ id }]);
    await host.sweep();
    expect(await host.sql(idle)).toEqual([]);
  });

  test('a flood of sign-ups gets 429, while games and solvers go on', async () => {
    const kit = await join('Kit');
    const signUp = () => post('/v1/players', {}, { name: 'Flood' });
    let answer = await signUp();
    // Twice the limit, as the minute may turn meanwhile.
    for (let tries = 0; tries < 60 && answer.status === 201; tries++) answer = await signUp();
    expect([answer.body.code, answer.headers.get('Retry-After')]).toEqual(['rate_limited', '60']);
    expect((await start(kit)).version).toBe(0);
    expect((await call('GET', '/v1/words?rack=TEA')).status).toBe(200);
  });
});
