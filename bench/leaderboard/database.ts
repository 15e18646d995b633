import { join } from 'node:path';
import type { D1Result } from '@cloudflare/workers-types';
import { convertV4MiniflareOptions, Miniflare } from 'miniflare';
import { unstable_readConfig, unstable_splitSqlQuery } from 'wrangler';
import { migrate } from '../../src/server/database/migrate.ts';
import type { Database, Sql } from '../../src/server/database/store.ts';

const ROOT = join(import.meta.dirname, '../..');

/** Runs a batch in one request. Through Miniflare's proxy, each `prepare` and `bind` would be a request. */
const BATCH_WORKER = `export default {
  async fetch(request, { DB }) {
    const statements = (await request.json()).map(({ text, values }) => DB.prepare(text).bind(...values));
    return DB.batch(statements).then(
      (answers) => Response.json(answers),
      (error) => new Response(error.message, { status: 500 }),
    );
  },
}`;

/** An empty D1 database in workerd, which adds up the rows that D1 says it read and wrote. */
export async function openDatabase() {
  const runtime = new Miniflare(
    convertV4MiniflareOptions({
      compatibilityDate: unstable_readConfig({ config: join(ROOT, 'wrangler.toml') })
        .compatibility_date,
      modules: [{ type: 'ESModule', path: 'batch.js', contents: BATCH_WORKER }],
      d1Databases: ['DB'],
      cf: false,
    }),
  );
  const url = await runtime.ready;
  async function batch(statements: unknown[]): Promise<D1Result[]> {
    const response = await fetch(url, { method: 'POST', body: JSON.stringify(statements) });
    if (!response.ok) throw new Error(await response.text());
    return response.json();
  }
  const rows = { read: 0, written: 0 };
  const database: Database = {
    prepare: (text) => ({ bind: (...values): Sql => ({ text, values }) }),
    async batch(statements) {
      const answers = await batch(statements);
      for (const { meta } of answers) {
        rows.read += meta.rows_read;
        rows.written += meta.rows_written;
      }
      return answers;
    },
  };
  const run = (script: string) =>
    batch(unstable_splitSqlQuery(script).map((text) => ({ text, values: [] })));
  return {
    database,
    run,
    close: () => runtime.dispose(),
    migrate: () => migrate(database),
    /** The SQL that `wrangler d1 export --local` writes. */
    async backUp(): Promise<string> {
      const dump = (await runtime.getD1Database('DB')).prepare(
        'PRAGMA miniflare_d1_export(?,?,?);',
      );
      return (await dump.bind(false, false).raw<string[]>())[0].join('\n');
    },
    async costOf(work: () => Promise<unknown>) {
      Object.assign(rows, { read: 0, written: 0 });
      await work();
      return { ...rows };
    },
  };
}

export type LocalDatabase = Awaited<ReturnType<typeof openDatabase>>;
