/** What the server imports as `#built/NAME`, since a Worker cannot read a file. */
import { readdirSync, readFileSync } from 'node:fs';
import { sourcesOf } from '../bundle.ts';
import { type Step, write } from '../step.ts';
import { bundleWidget } from './pages.ts';

export const MIGRATIONS = 'src/server/migrations';

const SOURCES = await sourcesOf(import.meta.filename);

export const modulePath = (name: string) => `data/built-${name}.js`;

export const writeModule = (name: string, value: unknown) =>
  write(modulePath(name), `export default ${JSON.stringify(value)};\n`);

const moduleStep = (name: string, inputs: string[], make: () => unknown): Step => ({
  name: `the server's ${name}`,
  inputs: [...SOURCES, ...inputs],
  outputs: [modulePath(name)],
  run: async () => writeModule(name, await make()),
});

/** A batch takes one statement at a time. */
async function migrations() {
  const { unstable_splitSqlQuery: split } = await import('wrangler');
  return readdirSync(MIGRATIONS)
    .sort()
    .map((name) => ({ name, statements: split(readFileSync(`${MIGRATIONS}/${name}`, 'utf8')) }));
}

export const serverModuleSteps = [
  moduleStep(
    'release',
    ['package.json'],
    () => JSON.parse(readFileSync('package.json', 'utf8')).version,
  ),
  moduleStep('migrations', [`${MIGRATIONS}/*`], migrations),
  moduleStep('rude-words', ['package-lock.json'], async () =>
    (await import('../rude-words.ts')).rudeWords(),
  ),
  moduleStep('widget', ['src/{web,engines/common}/**', 'package-lock.json'], () =>
    bundleWidget({ hasSite: false }),
  ),
];
