import { execFile } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { startCloudflareApi } from '../support/cloudflare-api.ts';

test('one command makes the database, migrates it and uploads, and can be run again', async () => {
  const { url, account, stop } = await startCloudflareApi();
  const home = mkdtempSync(join(tmpdir(), 'tilewright-home-'));
  onTestFinished(() => {
    stop();
    rmSync(home, { recursive: true });
  });
  // With these, wrangler reads no real login and calls nothing but the stand-in.
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    CLOUDFLARE_API_BASE_URL: url,
    CLOUDFLARE_API_TOKEN: 'not-a-real-token',
    CLOUDFLARE_ACCOUNT_ID: 'not-a-real-account',
    WRANGLER_HIDE_BANNER: 'true',
    WRANGLER_SEND_ERROR_REPORTS: 'false',
  };
  const deploy = () => promisify(execFile)(process.execPath, ['scripts/deploy.ts'], { env });
  const config = readFileSync('wrangler.toml', 'utf8');

  account.failsImports = true;
  await expect(deploy()).rejects.toThrow('The import failed.');
  expect(account.uploads).toEqual([]);

  account.failsImports = false;
  const { stdout } = await deploy();
  const applied = readdirSync('src/server/migrations').map((name) => `Applied ${name}.`);
  expect(stdout).toContain(applied.join('\n'));
  expect(stdout).toContain('https://tilewright.example.workers.dev');
  expect(account).toMatchObject({
    databases: [{ name: 'tilewright' }],
    crons: [{ cron: '17 * * * *' }],
  });

  const [{ metadata, modules, tables }] = account.uploads;
  expect(metadata.bindings).toContainEqual({
    name: 'DB',
    type: 'd1',
    database_id: account.databases[0].uuid,
  });
  expect(tables.map(({ name }) => name)).toEqual(
    expect.arrayContaining(['change_tally', 'daily_writes']),
  );
  const hasMcp = async (name) => (await modules[name].text()).includes('tools/list');
  expect([await hasMcp(metadata.main_module), await hasMcp('mcp.js')]).toEqual([false, true]);
  expect(account.unknown).toEqual([]);
  expect(readFileSync('wrangler.toml', 'utf8')).toBe(config);
}, 180_000);
