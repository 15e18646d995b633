import { cpSync, rmSync } from 'node:fs';
import { RULE_NAMES } from '../../src/engines/yahtzee/rules.ts';
import { DAILY_FILE, indexedFile, servedTables, strategyFile } from '../../src/library/catalog.ts';
import { sourcesOf } from '../bundle.ts';
import { deployedLexicons } from '../deployed-lexicons.ts';
import type { Step } from '../step.ts';
import { MEANINGS_PARTS } from './meanings.ts';

/** The data that is not in the Worker's bundle. The manifest changes whenever any of it does. */
export const workerDataStep: Step = {
  name: "the Worker's data",
  inputs: [...(await sourcesOf(import.meta.filename)), 'data/manifest.json', 'data/solved/*'],
  outputs: ['site/data'],
  async run() {
    rmSync('site/data', { recursive: true, force: true });
    for (const { name, path } of deployedLexicons()) {
      if (name !== 'en') cpSync(path, `site/data/${indexedFile(name)}`);
    }
    for (const file of [...MEANINGS_PARTS, DAILY_FILE]) cpSync(`data/${file}`, `site/data/${file}`);
    for (const table of servedTables(RULE_NAMES)) {
      const file = strategyFile(table.rules, table);
      if (file !== strategyFile('official')) cpSync(`data/${file}`, `site/data/${file}`);
    }
  },
};
