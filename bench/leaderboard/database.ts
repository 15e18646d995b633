import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { D1Database, D1PreparedStatement } from '@cloudflare/workers-types';
import { getPlatformProxy, unstable_splitSqlQuery } from 'wrangler';
import type { Database } from '../../src/server/database/store.ts';

const ROOT = join(import.meta.dirname, '../..');
const MIGRATIONS = join(ROOT, 'src/server/migrations');

/** An empty D1 database in workerd, which adds up the rows that D1 says it read and wrote. */
export async function openDatabase() {
  process.env.CLOUDFLARE_CF_FETCH_ENABLED = 'false';
  const { env, dispose } = await getPlatformProxy<{ DB: D1Database }>({
    configPath: join(ROOT, 'wrangler.toml'),
    persist: false,
    remoteBindings: false,
  });
  const rows = { read: 0, written: 0 };
  const database: Database = {
    prepare: (text) => env.DB.prepare(text),
    async batch(statements) {
      const answers = await env.DB.batch(statements as D1PreparedStatement[]);
      for (const { meta } of answers) {
        rows.read += meta.rows_read;
        rows.written += meta.rows_written;
      }
      return answers;
    },
  };
  const run = (script: string) =>
    env.DB.batch(unstable_splitSqlQuery(script).map((text) => env.DB.prepare(text)));
  return {
    database,
    run,
    close: dispose,
    async migrate(applied: string[] = []) {
      for (const name of readdirSync(MIGRATIONS).sort()) {
        if (!applied.includes(name)) await run(readFileSync(join(MIGRATIONS, name), 'utf8'));
      }
    },
    async costOf(work: () => Promise<unknown>) {
      Object.assign(rows, { read: 0, written: 0 });
      await work();
      return { ...rows };
    },
  };
}

export type LocalDatabase = Awaited<ReturnType<typeof openDatabase>>;
