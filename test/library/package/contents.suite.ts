import { globSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { publint } from 'publint';
import { expect, test } from 'vitest';
import { DATA_SOURCES } from '../../../scripts/notices.ts';
import {
  compactFile,
  DAILY_FILE,
  LEXICONS,
  lexiconFile,
  MEANINGS_FILE,
  strategyFile,
} from '../../../src/library/catalog.ts';
import { type Consumer, ROOT } from './consumer.ts';

export const DATA_FILES = [
  ...Object.keys(LEXICONS).map(lexiconFile),
  compactFile('en'),
  DAILY_FILE,
  MEANINGS_FILE,
  ...['official', 'free-joker', 'plain'].map((rules) => strategyFile(rules)),
].sort();

export function contentsSuite(consumer: Consumer) {
  const read = (path: string) => readFileSync(join(consumer.installed, path), 'utf8');

  test('passes publint', async () => {
    const options = { pkgDir: consumer.installed, pack: false, level: 'warning' } as const;
    expect((await publint(options)).messages).toEqual([]);
  });

  test('passes attw', async () => {
    const attw = join(ROOT, 'node_modules/.bin/attw');
    const flags = ['--profile', 'esm-only', '--format', 'json', '--no-definitely-typed'];
    const report = await consumer.run(process.execPath, [attw, consumer.tarball, ...flags]);
    expect(JSON.parse(report).analysis.types).toEqual({ kind: 'included' });
  });

  test('imports just its own files and the packages that it declares', async () => {
    const { metafile } = await build({
      absWorkingDir: consumer.installed,
      entryPoints: ['dist/**/*.js'],
      bundle: true,
      format: 'esm',
      splitting: true,
      packages: 'external',
      external: ['*.bin'],
      metafile: true,
      write: false,
      outdir: 'unused',
    });
    const imported = Object.values(metafile.inputs)
      .flatMap(({ imports }) => imports.filter(({ external }) => external))
      .flatMap(({ path }) => path.match(/^(@[\w.-]+\/)?\w[\w.-]*(?=\/|$)/)?.[0] ?? []);
    const { dependencies } = JSON.parse(read('package.json'));
    const declared = Object.keys(dependencies);
    expect(new Set(imported)).toEqual(new Set(declared));
  });

  test('has the built-in data with its licences, and nothing that only a deployment has', () => {
    expect(
      globSync('!(kernel-*|built-*|speed.json)', { cwd: join(consumer.installed, 'data') }).sort(),
    ).toEqual(DATA_FILES);
    for (const source of Object.keys(DATA_SOURCES)) {
      expect(read('dist/NOTICES.txt')).toContain(source);
    }
    const leftOut = ['src', 'site/{data,tables}', 'dist/web', 'dist/server/worker.js'];
    expect(globSync(leftOut, { cwd: consumer.installed })).toEqual([]);
  });

  test('is under 17 MB', () => {
    expect(statSync(consumer.tarball).size).toBeLessThan(17e6);
  });

  test('the lockfile names no registry', () => {
    expect(readFileSync(join(ROOT, 'package-lock.json'), 'utf8')).not.toMatch(/"resolved": "\w+:/);
  });
}
