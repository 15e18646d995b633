/** The Worker's bundle in many isolates of one workerd, each with a socket of its own. */
import { globSync, readFileSync } from 'node:fs';
import { convertV4MiniflareOptions, Miniflare, Response } from 'miniflare';
import { unstable_readConfig, unstable_splitSqlQuery } from 'wrangler';
import { sender } from './call.ts';
import { modulesOf } from './modules.ts';
import { ownWorkerd } from './workerd.ts';

export const OPERATOR_SECRET = 'the-operator-of-this-benchmark';

/**
 * `wrangler dev` has one isolate, behind a router and a proxy that would be timed with it. Here
 * nothing stands in front, and Node serves the assets. The isolates share one database.
 */
export async function startIsolates(count: number, seed = '') {
  // Left alone, a local workerd has no memory limit. Past this one, it dies.
  process.env.MINIFLARE_WORKERD_V8_FLAGS = '--max-old-space-size=96 --max-semi-space-size=8';
  const worker = {
    compatibilityDate: unstable_readConfig({}).compatibility_date,
    modules: modulesOf(),
    bindings: { RATE_LIMIT: 'off', OPERATOR_SECRET },
    d1Databases: { DB: 'tilewright' },
    serviceBindings: {
      ASSETS: ({ url }: { url: string }) =>
        new Response(readFileSync(`site${new URL(url).pathname}`)),
    },
    unsafeInspectorProxy: true,
    unsafeDirectSockets: [{ host: '127.0.0.1' }],
  };
  const workers = Array.from({ length: count }, (_, i) => ({ ...worker, name: `isolate-${i}` }));
  const runtime = new Miniflare(
    convertV4MiniflareOptions({
      workers,
      cf: false,
      inspectorPort: 0,
      handleStructuredLogs: ({ level, message }) => {
        if (level === 'error') console.error(message);
      },
    }),
  );
  const database = await runtime.getD1Database('DB');
  const migrations = globSync('src/server/migrations/*').sort();
  const sql = [...migrations.map((path) => readFileSync(path, 'utf8')), seed].join('\n');
  await database.batch(unstable_splitSqlQuery(sql).map((text) => database.prepare(text)));
  const urls = await Promise.all(workers.map(({ name }) => runtime.unsafeGetDirectURL(name)));
  const inspector = new URL(workers[0].name, await runtime.getInspectorURL());
  return {
    pid: ownWorkerd(),
    inspector,
    isolates: urls.map(sender),
    stop: () => runtime.dispose(),
  };
}
