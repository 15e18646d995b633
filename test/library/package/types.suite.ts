import { cpSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { type Consumer, NODES, ROOT } from './consumer.ts';

export function typesSuite(consumer: Consumer) {
  /** With no Node types, and with the package's declarations checked too. */
  function typeErrors(fixture: string, ...flags: string[]) {
    cpSync(join(ROOT, fixture), join(consumer.dir, 'use.ts'));
    const tsc = join(ROOT, 'node_modules/typescript/bin/tsc');
    const strict = ['--noEmit', '--strict', '--skipDefaultLibCheck', '--target', 'es2022'];
    return consumer.run(process.execPath, [tsc, ...strict, ...flags, 'use.ts']);
  }

  test.each(['nodenext', 'preserve'])('the library has its types under %s', async (module) => {
    expect(
      await typeErrors('test/library/package/fixtures/library-use.ts', '--module', module),
    ).toBe('');
  });

  test('with hono beside it, the client has its types and runs', async () => {
    const hono = join(consumer.dir, 'node_modules/hono');
    cpSync(realpathSync(join(ROOT, 'node_modules/hono')), hono, { recursive: true });
    expect(await typeErrors('test/server/api/fixtures/client-use.ts', '--module', 'nodenext')).toBe(
      '',
    );

    const script = `
      import { createClient } from 'tilewright/client';
      const client = createClient('http://localhost', { fetch: async (url) => Response.json(url) });
      console.log(await (await client.v1.words.$get({ query: { rack: 'AB?' } })).json());`;
    const asked = await consumer.run(NODES[0], ['--input-type=module', '-e', script]);
    expect(asked).toBe('http://localhost/v1/words?rack=AB%3F\n');
  });
}
