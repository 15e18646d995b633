import { readFileSync } from 'node:fs';
import { parse } from 'smol-toml';
import { afterAll, expect, test } from 'vitest';
import { openDatabase } from '../../../bench/leaderboard/database.ts';
import { hostOn, OPERATOR } from '../../../bench/leaderboard/host.ts';
import { BINDINGS } from '../../../src/server/cloudflare/limits.ts';
import { deleteExpired } from '../../../src/server/database/expiry.ts';
import { DAY } from '../../../src/server/leaderboards/periods.ts';
import { WRITES_A_DAY } from '../../../src/server/limits/daily-writes.ts';
import { RATE_PERIOD_SECONDS, RATES } from '../../../src/server/limits/rates.ts';
import { renamePlayer } from '../../../src/server/players/players.ts';

const FREE_ROWS_A_DAY = 100_000;

const local = await openDatabase();
await local.migrate();
afterAll(local.close);

let clock = Date.parse('2027-01-06T23:00:00Z');
const counted = [];
const rateLimiter = (...count) => counted.push(count) > 0;
const call = hostOn(local, () => clock, { rateLimiter, playerWrites: 20 });
const join = async () => (await call('POST', '/v1/players', { body: { name: 'Ada' } })).body;
const rename = ({ token }, name) => call('PATCH', '/v1/players/me', { token, body: { name } });

test('a cap ends at midnight in UTC, and the sweep then deletes its count', async () => {
  const player = await join();
  await rename(player, 'A');
  await rename(player, 'B');
  expect((await rename(player, 'C')).body.values).toMatchObject({ retryAfter: 3600 });
  clock += 3_600_000;
  expect([(await rename(player, 'C')).status, (await rename(player, 'D')).status]).toEqual([
    200, 200,
  ]);

  const counts = async () => (await local.run('SELECT writes FROM daily_writes'))[0].results;
  const sweep = () => deleteExpired({ database: local.database, now: () => clock });
  await sweep();
  expect(await counts()).toEqual([{ writes: 20 }]);
  clock += DAY;
  await sweep();
  expect(await counts()).toEqual([]);
});

test('a write that was let in below the cap is undone if others have reached it since', async () => {
  const player = await join();
  const store = { database: local.database, now: () => clock, limits: { playerWrites: 10 } };
  await renamePlayer(store, player, 'First');
  await expect(renamePlayer(store, player, 'Second')).rejects.toThrow('10 writes a day');
  expect((await call('GET', '/v1/players/me', player)).body.name).toBe('First');
});

test("reports are limited by their board, and a wrong key by its sender's address", async () => {
  const board = { token: OPERATOR, body: { id: 'maze', title: 'Maze' } };
  const { key } = (await call('POST', '/v1/leaderboards', board)).body;
  counted.length = 0;
  for (const token of [key, 'wrong']) {
    await call('POST', '/v1/leaderboards/Maze/scores', { token, body: { player: 1, score: 1 } });
  }
  expect(counted).toEqual([
    ['reports', 'maze'],
    ['writes', ''],
  ]);
});

test("under the default caps, neither a player nor a key can write a free day's rows", async () => {
  const player = await join();
  await call('POST', '/v1/leaderboards/names', player);
  const { written: byRename } = await local.costOf(() => rename(player, 'Q'.repeat(30)));
  expect((byRename * WRITES_A_DAY.playerWrites) / 10).toBeLessThan(FREE_ROWS_A_DAY / 4);

  const board = { token: OPERATOR, body: { id: 'laps', title: 'Laps' } };
  const { key: token } = (await call('POST', '/v1/leaderboards', board)).body;
  const report = (score) =>
    call('POST', '/v1/leaderboards/laps/scores', { token, body: { player: 1, score } });
  const { written: byReport } = await local.costOf(() => report(61_250));
  expect(byReport * WRITES_A_DAY.keyWrites).toBeLessThan(FREE_ROWS_A_DAY);
});

test("Cloudflare's bindings have the limits that other hosts count in memory", () => {
  const { ratelimits } = parse(readFileSync('wrangler.toml', 'utf8'));
  for (const [allowance, limit] of Object.entries(RATES)) {
    const { simple } = ratelimits.find(({ name }) => name === BINDINGS[allowance]);
    expect({ ...simple }).toEqual({ limit, period: RATE_PERIOD_SECONDS });
  }
});

test("a key's bans count toward its cap, and lifting one is never refused", async () => {
  const capped = hostOn(local, () => clock, { keyWrites: 4 });
  const board = { token: OPERATOR, body: { id: 'bans', title: 'Bans' } };
  const { key: token } = (await capped('POST', '/v1/leaderboards', board)).body;
  await capped('POST', '/v1/leaderboards/bans/scores', { token, body: { player: 1, score: 1 } });
  const statuses = [];
  for (const method of ['PUT', 'DELETE', 'PUT']) {
    statuses.push((await capped(method, '/v1/leaderboards/bans/bans/1', { token })).status);
  }
  expect(statuses).toEqual([204, 204, 429]);
});
