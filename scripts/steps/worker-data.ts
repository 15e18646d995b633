import { cpSync, rmSync } from 'node:fs';
import { RULE_NAMES } from '../../src/engines/yahtzee/rules.ts';
import { lexiconFile, strategyFile } from '../../src/library/catalog.ts';
import { sourcesOf } from '../bundle.ts';
import { deployedLexicons } from '../deployed-lexicons.ts';
import type { Step } from '../step.ts';

/** The data that is not in the Worker's bundle. The manifest changes whenever any of it does. */
export const workerDataStep: Step = {
  name: "the Worker's data",
  inputs: [...(await sourcesOf(import.meta.filename)), 'data/manifest.json'],
  outputs: ['site/data'],
  async run() {
    rmSync('site/data', { recursive: true, force: true });
    for (const { name, path } of deployedLexicons()) {
      if (name !== 'en') cpSync(path, `site/data/${lexiconFile(name)}`);
    }
    for (const rules of RULE_NAMES) {
      const file = strategyFile(rules);
      if (rules !== 'official') cpSync(`data/${file}`, `site/data/${file}`);
    }
  },
};
