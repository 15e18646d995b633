import { afterAll, expect, test } from 'vitest';
import { runCli } from '../support/cli.ts';
import { startServer } from '../support/server.ts';

const OPERATOR_SECRET = 'a-secret';
const server = await startServer({ vars: { OPERATOR_SECRET } });
afterAll(server.stop);

const run = (line, env = {}) =>
  runCli(['leaderboard', ...line.split(' ')], {
    env: { TILEWRIGHT_SERVER: server.url, OPERATOR_SECRET, ...env },
  });

test("an app's board is made, scored, shown, rekeyed and deleted", async () => {
  const TILEWRIGHT_KEY = (await run('create maze --title Maze --unit ms --better lower')).stdout
    .trim()
    .split('\n')[1];
  const asApp = (line) => run(line, { TILEWRIGHT_KEY });
  await asApp('report maze u1 Ada 9500');
  expect((await asApp('report maze u2 Zoë 61250')).stdout).toBe(
    'Their entry is 1:01.250, at rank 2.\n',
  );
  expect((await run('show maze')).stdout).toMatch(
    /^Maze, as its app reported it\nRank +Time +Name\n +1 +9\.500 +Ada\n +2 +1:01\.250 +Zoë\n2 players/,
  );
  expect((await run('show maze --name zoe --period month')).stdout).toMatch(
    /^Maze \(This month\).*\nRank +Time +Name +Id\n +2 +1:01\.250 +Zoë +u2\n/,
  );
  await run('ban maze u2');
  expect((await run('export maze')).stdout).toMatch(/^rank,.*\r\n1,u1,Ada,9500,9\.500,.*\r\n$/);
  await run('unban maze u2', { TILEWRIGHT_KEY, OPERATOR_SECRET: '' });
  expect((await asApp('remove maze u1')).status).toBe(0);
  expect((await run('list')).stdout).toMatch(/maze +Maze +ms +lower +1 +reported/);
  expect((await run('reset maze')).stdout).toBe('Emptied maze.\n');
  const edited = await run('edit maze --scoring sum --decimals 1 --min none --max 99.5 --json');
  expect(JSON.parse(edited.stdout)).toMatchObject({
    title: 'Maze',
    scoring: 'sum',
    min: null,
    max: 99.5,
  });
  expect(JSON.parse((await run('key maze --json')).stdout)).toEqual({
    id: 'maze',
    key: expect.stringMatching(/^twb_/),
  });
  expect((await asApp('report maze u1 Ada 1')).stderr).toContain('no board has this key');
  expect((await run('delete maze')).stdout).toBe('Deleted maze.\n');
});

test.concurrent.each([
  ['list', { OPERATOR_SECRET: '' }, 'OPERATOR_SECRET: set this environment variable'],
  ['list', { OPERATOR_SECRET: 'wrong' }, "not the operator's secret"],
  ['report maze u1 Ada 1,500', {}, 'score: expected a number such as'],
  ['show absent', {}, '"absent" is not one of'],
  ['export absent', {}, 'error: server: board: "absent" is not one of'],
  ['remove maze ..', {}, 'id: it cannot be empty, and needs more than dots'],
  ['show names --server localhost', {}, 'is not a URL'],
])('leaderboard %s with %j is refused', async (line, env, message) => {
  expect(await run(line, env)).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});
