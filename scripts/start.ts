/** Builds the site unless `--built` comes first, migrates the local database, and serves. Other arguments go to `wrangler dev`. */
import { parseArgs } from 'node:util';
import { LOCAL_STATE, migrateLocally } from './local-server.ts';
import { runScript, wrangler } from './wrangler.ts';

const isBuilt = process.argv[2] === '--built';
const args = process.argv.slice(isBuilt ? 3 : 2);
const { values } = parseArgs({
  args,
  strict: false,
  options: { 'persist-to': { type: 'string' } },
});

await Promise.all([
  isBuilt || runScript('scripts/build.ts', ['site']),
  migrateLocally(String(values['persist-to'] ?? LOCAL_STATE)),
]);
await wrangler(['dev', ...args]);
