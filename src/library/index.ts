/** The library's entry for Node, which reads the package's data from disk. */
import { readFile } from 'node:fs/promises';
import { lexiconFile } from './catalog.ts';
import { loaders } from './loaders.ts';
import { solveOnce } from './solve-once.ts';

export * from './solvers.ts';

export const { loadDaily, loadLexicon, loadMeanings, loadStrategy } = loaders(
  lexiconFile,
  (file) => readFile(new URL(`../../data/${file}`, import.meta.url)),
  solveOnce,
);
