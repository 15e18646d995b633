import { cpSync, readFileSync, rmSync } from 'node:fs';
import { RULE_NAMES } from '../../src/engines/yahtzee/rules.ts';
import { lexiconFile, strategyFile } from '../../src/library/catalog.ts';
import { deployedLexicons } from '../deployed-lexicons.ts';
import { type Step, write } from '../step.ts';
import { pagesStep } from './pages.ts';

/** The static assets. Each step imports its tools only when it runs, as most runs have no work. */
export const siteSteps: Step[] = [
  {
    name: "the Worker's data",
    inputs: ['data/manifest.json'],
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
  },
  {
    name: 'the OpenAPI document',
    inputs: ['data/manifest.json', 'package.json'],
    outputs: ['site/openapi.json'],
    async run() {
      const { openApiDocument } = await import('../../src/server/api/openapi.ts');
      const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
      await write('site/openapi.json', JSON.stringify(openApiDocument(version)));
    },
  },
  pagesStep,
];
