/**
 * The fixtures are a database that the release e3190ad wrote, from `wrangler d1 export`, and what that
 * release answered about it. Never regenerate them: add another pair for a new format.
 */
import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../../bench/leaderboard/database.ts';
import { hostOn, OPERATOR } from '../../../bench/leaderboard/host.ts';
import { searchName } from '../../../src/server/leaderboards/search-name.ts';
import { anyMove } from '../play/play.ts';

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');
const { savedAt, keys, oldKeys, tokens, listed, games, pages } = JSON.parse(
  fixture('release-e3190ad.json'),
);

/** `more` is SQL that the released database runs before it is migrated. */
async function migrated(more = '') {
  const local = await openDatabase();
  onTestFinished(local.close);
  await local.run(fixture('release-e3190ad.sql') + more);
  await local.migrate();
  const clock = { now: Date.parse(savedAt) };
  const call = hostOn(local, () => clock.now);
  const read = async (path) => (await call('GET', `/v1/leaderboards/${path}`)).body;
  return { local, clock, call, read };
}

test('its boards, keys, entries and games open whole, and go on', async () => {
  const { clock, call, read } = await migrated();
  for (const { at, path, answer } of pages) {
    clock.now = Date.parse(at);
    expect((await call('GET', path)).body, `${path} at ${at}`).toMatchObject(answer);
  }
  clock.now = Date.parse(savedAt);
  expect((await call('GET', '/v1/leaderboards', { token: OPERATOR })).body).toMatchObject(listed);

  const laps = await read('laps');
  expect(laps.entries.map(({ display }) => display)).toEqual(
    expect.arrayContaining(['-0.001', '9.500', '2:01.007', '1:02:03.004']),
  );
  expect((await read('laps?name=οδυσσευς')).entries).toMatchObject([{ playerId: 'u5' }]);
  const bestOfMonth = laps.entries.filter(({ achievedAt }) => achievedAt >= '2026-12');
  const month = await read('laps?period=month');
  for (const { rank: _, ...entry } of bestOfMonth) {
    expect(month.entries).toContainEqual(expect.objectContaining(entry));
  }
  expect(month.entries.every(({ achievedAt }) => achievedAt >= '2026-12')).toBe(true);

  const report = (id, token) =>
    call('POST', `/v1/leaderboards/${id}/scores`, { token, body: { player: 'new', score: 100 } });
  for (const [id, key] of Object.entries(keys)) {
    const { total, entries, better } = await read(id);
    const above = entries.filter(({ score }) => (better === 'lower' ? score < 100 : score > 100));
    expect((await report(id, key)).body.rank).toBe(above.length + 1);
    expect((await read(id)).total).toBe(total + 1);
  }
  for (const [id, key] of Object.entries(oldKeys)) expect((await report(id, key)).status).toBe(401);

  for (const game of games) {
    const { body } = await call('GET', `/v1/games/${game.id}`);
    expect(body).toMatchObject({ ...game, state: { ...game.state, ranked: true } });
    if (game.finished) continue;
    const move = {
      token: tokens[game.playerId],
      body: { version: game.version, move: anyMove(game) },
    };
    expect((await call('POST', `/v1/games/${game.id}/moves`, move)).status).toBe(200);
  }
});

test('a large board keeps its ranks, and one that was being deleted is gone', async () => {
  const { read, call, local } = await migrated(`
    WITH RECURSIVE n (i) AS (VALUES (1) UNION SELECT i + 1 FROM n WHERE i < 900)
    INSERT INTO players SELECT 'empty:' || i, 'P' || i, 'empty:' || i, 0 FROM n;
    INSERT INTO entries (player_id, board, period, score, achieved_at)
    SELECT id, 'empty', 'all', (substr(id, 7) + 1) / 2 - 200, 0 FROM players WHERE id LIKE 'empty:%';
    UPDATE boards SET key_hash = NULL WHERE id = 'coins';`);
  const { entries, total } = await read('empty?name=p7&limit=100');
  expect([total, entries.length]).toEqual([900, 100]);
  for (const { rank, score } of entries) expect(rank).toBe(2 * (250 - score) + 1);

  await call('POST', '/v1/leaderboards', { token: OPERATOR, body: { id: 'coins', title: 'New' } });
  expect((await read('coins')).total).toBe(0);
  expect((await local.run("SELECT 1 FROM entries WHERE board = 'coins'"))[0].results).toEqual([]);
});

test('the migration folds every letter of a name as a search does', async () => {
  const letters = Array.from({ length: 0x2000 }, (_, code) => String.fromCharCode(code)).filter(
    (letter) => /[\p{L}\p{M}]/u.test(letter) && letter === letter.normalize('NFKC'),
  );
  const names = [...letters.join('').match(/.{1,30}/g), '𐐀 👩‍🚀 É', 'Plain NAME'];
  const rows = names.map((name, i) => `('x${i}', '${name}', 'x${i}', 0)`);
  const { local } = await migrated(`INSERT INTO players VALUES ${rows};`);
  const [{ results }] = await local.run('SELECT name, search_name FROM players');
  expect(results.length).toBeGreaterThan(names.length);
  for (const { name, search_name } of results) expect(search_name).toBe(searchName(name));
});
