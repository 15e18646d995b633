import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';

test("the built client's types know the routes, and catch mistakes", () => {
  const tsc = 'node_modules/typescript/bin/tsc';
  const flags = '--ignoreConfig --noEmit --strict --skipLibCheck --module nodenext'.split(' ');
  const args = [tsc, ...flags, 'test/server/api/fixtures/client-use.ts'];
  const { status, stdout } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  expect({ status, stdout }).toEqual({ status: 0, stdout: '' });
});
