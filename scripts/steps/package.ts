import { execFileSync } from 'node:child_process';
import { chmodSync, readFileSync, rmSync } from 'node:fs';
import { LEXICONS } from '../../src/library/catalog.ts';
import { sourcesOf } from '../bundle.ts';
import { type Step, write } from '../step.ts';

const CONFIG = 'scripts/tsconfig.package.json';

/** The client's types come from the API, so that is compiled too. `files` leaves it unpacked. */
export const packageStep: Step = {
  name: 'the library and the CLI',
  inputs: [
    'src/!(web)/**',
    'tsconfig.json',
    CONFIG,
    'package-lock.json',
    ...(await sourcesOf(import.meta.filename)),
  ],
  outputs: ['dist/library/index.js', 'dist/cli/main.js'],
  async run() {
    rmSync('dist', { recursive: true, force: true });
    const tsc = 'node_modules/typescript/bin/tsc';
    execFileSync(process.execPath, [tsc, '-p', CONFIG], { stdio: 'inherit' });
    chmodSync('dist/cli/main.js', 0o755);
    await write('dist/NOTICES.txt', notices());
  },
};

/** The lexicons are compiled from others' lists, whose licences must go wherever they do. */
function notices(): string {
  const each = Object.entries(LEXICONS).map(([name, { source }]) => {
    const licence = readFileSync(`node_modules/${source}/license`, 'utf8');
    return `The ${name} lexicon is compiled from the npm package ${source}.\n\n${licence}`;
  });
  return each.join('\n\n');
}
