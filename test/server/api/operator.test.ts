/** What protects a server's day, and what its operator can see and delete. */
import { afterAll, beforeAll, expect, test } from 'vitest';
import { runCli } from '../../support/cli.ts';
import { startHost } from '../../support/hosts.ts';
import { anyMove, caller } from '../play/play.ts';

const OPERATOR_SECRET = 'a-secret';
const vars = { OPERATOR_SECRET, PLAYER_WRITES_A_DAY: '80', KEY_WRITES_A_DAY: '3' };

let server: Awaited<ReturnType<typeof startHost>>;
let call: ReturnType<typeof caller>;
beforeAll(async () => {
  server = await startHost({ vars });
  call = caller(server.url);
});
afterAll(() => server?.stop());

const post = (path, token, body) => call('POST', `/v1/${path}`, { token, body });
const join = async (name) => (await post('players', undefined, { name })).body;
const operator = (line) =>
  runCli(['operator', ...line.split(' ')], {
    env: { TILEWRIGHT_SERVER: server.url, OPERATOR_SECRET },
  });

function expectCapped({ status, headers, body }, values) {
  expect({ status, body }).toMatchObject({
    status: 429,
    body: { reason: 'daily_writes_spent', values },
  });
  const opensAt = Date.now() + 1000 * Number(headers.get('Retry-After'));
  expect(Math.abs(opensAt - new Date().setUTCHours(24, 0, 0, 0))).toBeLessThan(60_000);
}

test('pruning keeps unfinished games and those on a leaderboard, and the counts follow', async () => {
  const { token } = await join('Ada');
  const start = async (setup) => (await post('games', token, setup)).body;
  const move = async ({ id, version }, move) =>
    (await post(`games/${id}/moves`, token, { version, move })).body;
  const unfinished = await start({ game: 'yahtzee' });
  let ranked = await start({ game: 'yahtzee' });
  while (!ranked.finished) ranked = await move(ranked, anyMove(ranked));
  const resign = async () =>
    move(await start({ game: 'crossword', opponent: 'beginner' }), { resign: true });
  const resigned = [await resign(), await resign()];

  const usage = async () => JSON.parse((await operator('usage --json')).stdout);
  expect(await usage()).toMatchObject({
    players: 1,
    games: 4,
    unfinishedGames: 1,
    entries: 4,
    busiestToday: [{ kind: 'player', writes: 50 }],
  });
  expect((await usage()).bytes).toBeGreaterThan(40_000);
  expect((await operator('prune --older-than 1')).stdout).toBe('Deleted 0 games.\n');
  expect((await operator('prune --older-than 0 --dry-run')).stdout).toBe(
    '2 games could be deleted.\n',
  );
  expect((await operator('prune --older-than 0 --limit 1')).stdout).toMatch(
    /^Deleted 1 game\. Run it again/,
  );
  const statuses = () =>
    Promise.all(
      [unfinished, ranked, ...resigned].map(
        async ({ id }) => (await call('GET', `/v1/games/${id}`)).status,
      ),
    );
  expect(await statuses()).toEqual([200, 200, 404, 200]);
  await operator('prune --older-than 0');
  expect(await statuses()).toEqual([200, 200, 404, 404]);
  expect((await operator('usage')).stdout).toMatch(
    /^1 player, .*\n2 games, 1 of them unfinished\n4 leaderboard entries\n/,
  );
  expect((await call('GET', '/v1/operator/usage', { token })).status).toBe(401);
  expect((await post('operator/prune', token, { olderThanDays: 0 })).status).toBe(401);
});

test('a player past the cap can only read and delete, and others play on', async () => {
  const [{ token }, other] = [await join('Bo'), await join('Cy')];
  const rename = (name) => call('PATCH', '/v1/players/me', { token, body: { name } });
  const { body: game } = await post('games', token, { game: 'yahtzee' });
  for (let n = 0; n < 7; n++) expect((await rename(`Bo ${n}`)).status).toBe(200);

  const values = { writer: 'player', most: 80 };
  expectCapped(await rename('Bob'), values);
  expectCapped(await post('games', token, { game: 'yahtzee' }), values);
  expectCapped(
    await post(`games/${game.id}/moves`, token, { version: 0, move: { keep: [] } }),
    values,
  );
  expect((await call('GET', '/v1/players/me', { token })).body).toEqual({
    id: game.playerId,
    name: 'Bo 6',
  });
  expect((await post('games', other.token, { game: 'yahtzee' })).status).toBe(201);
  expect((await call('DELETE', '/v1/players/me', { token })).status).toBe(204);
});

test("a key's cap counts only the reports that change its board, and a new key starts afresh", async () => {
  const { key } = (await post('leaderboards', OPERATOR_SECRET, { id: 'maze', title: 'Maze' })).body;
  const report = (score, name = 'Di', token = key) =>
    post('leaderboards/maze/scores', token, { player: 'u1', name, score });
  for (const score of [5, 5, 4, 3, 6, 1]) expect((await report(score)).status).toBe(200);
  expect((await report(1, 'Dee')).status).toBe(200);
  expectCapped(await report(7), { writer: 'key', most: 3 });
  const { body: usage } = await call('GET', '/v1/operator/usage', { token: OPERATOR_SECRET });
  expect(usage).toMatchObject({ boards: 1, appPlayers: 1 });
  expect(usage.busiestToday).toContainEqual({ kind: 'board', id: 'maze', writes: 3 });

  const { body: renewed } = await post('leaderboards/maze/key', OPERATOR_SECRET);
  expect((await report(7, 'Dee', renewed.key)).body).toEqual({ rank: 1, best: 7, display: '7' });
});

test('writes that race do not pass a cap', async () => {
  const [{ token }, board] = [await join('Ed'), { id: 'race', title: 'Race' }];
  const { key } = (await post('leaderboards', OPERATOR_SECRET, board)).body;
  const tally = async (send) => {
    const answers = await Promise.all(Array.from({ length: 20 }, (_, n) => send(n)));
    return Object.groupBy(answers, ({ body }) => body.reason ?? 'made');
  };
  const games = await tally(() => post('games', token, { game: 'yahtzee' }));
  expect([games.made.length, games.daily_writes_spent.length]).toEqual([8, 12]);
  expect((await call('GET', '/v1/players/me/games', { token })).body.games).toHaveLength(8);
  const reports = await tally((n) =>
    post('leaderboards/race/scores', key, { player: n, score: n }),
  );
  expect([reports.made.length, reports.daily_writes_spent.length]).toEqual([3, 17]);
  expect((await call('GET', '/v1/leaderboards/race')).body.total).toBe(3);
});
