import { globSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const LAYERS = [
  'rules',
  'board',
  'game',
  'formats',
  'equity',
  'moves',
  'analysis',
  'simulation',
  'endgame',
  'pre-endgame',
  'players',
  'review',
];

test.each(LAYERS)('%s imports only from the folders before it', (layer) => {
  const files = globSync(`src/engines/crossword/${layer}/*.ts`);
  const allowed = ['constants', 'reasons', ...LAYERS.slice(0, LAYERS.indexOf(layer))];
  expect(files).not.toEqual([]);
  for (const file of files) {
    for (const [, source] of readFileSync(file, 'utf8').matchAll(/from '\.\.\/([\w-]+)/g))
      expect(allowed, file).toContain(source);
  }
});
