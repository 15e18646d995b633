import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openDatabase } from '../../bench/leaderboard/database.ts';
import { hostOn, OPERATOR } from '../../bench/leaderboard/host.ts';
import { importMigrations } from '../../scripts/migrations.ts';
import { wrangler } from '../../scripts/wrangler.ts';

test('a deployment imports each migration once, and wrangler knows that it has', async ({
  onTestFinished,
}) => {
  const folder = mkdtempSync(join(tmpdir(), 'tilewright-migrations-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const where = ['--local', '--persist-to', folder];
  expect(await importMigrations(where)).toEqual(readdirSync('src/server/migrations'));
  expect(await importMigrations(where)).toEqual([]);
  expect(await wrangler(['d1', 'migrations', 'list', 'DB', ...where], { quiet: true })).toContain(
    'No migrations to apply',
  );
}, 120_000);

test('a backup restores into an empty database, whose ranks then go on', async ({
  onTestFinished,
}) => {
  const [old, restored] = await Promise.all([openDatabase(), openDatabase()]);
  onTestFinished(() => Promise.all([old.close(), restored.close()]));
  await old.migrate();
  const board = { token: OPERATOR, body: { id: 'maze', title: 'Maze' } };
  const { key: token } = (await hostOn(old)('POST', '/v1/leaderboards', board)).body;
  const report = (database, score) =>
    hostOn(database)('POST', '/v1/leaderboards/maze/scores', {
      token,
      body: { player: score, score },
    });
  await report(old, 9);
  await restored.run(await old.backUp());
  expect((await report(restored, 5)).body.rank).toBe(2);
});
