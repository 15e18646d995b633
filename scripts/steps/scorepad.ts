import { globSync, readFileSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { RULE_NAMES } from '../../src/engines/yahtzee/rules.ts';
import { servedTables, strategyFile } from '../../src/library/catalog.ts';
import { digest, type Step, write } from '../step.ts';
import { bundleServiceWorker, drawIcons } from '../web-app.ts';
import { bundle, pagesStep, SCOREPAD, TABLE_SOURCES } from './pages.ts';

const ICON_SIZES = [180, 192, 512];

const TABLES = servedTables(RULE_NAMES);

/** Cloudflare does not compress binary assets, so the scorepad's tables are served gzipped. */
export const tablesStep: Step = {
  name: "the scorepad's tables",
  inputs: ['scripts/steps/scorepad.ts', ...TABLE_SOURCES, 'data/solved/*'],
  outputs: ['site/tables'],
  async run() {
    rmSync('site/tables', { recursive: true, force: true });
    for (const { name, rules, targets } of TABLES) {
      const table = readFileSync(`data/${strategyFile(rules, { targets })}`);
      await write(`site/tables/${digest(TABLE_SOURCES)}/${name}.gz`, gzipSync(table));
    }
  },
};

/** The service worker lists the page's files, so it changes, and browsers update it, when any of them does. */
function offlineFiles() {
  return globSync([
    'site/scorepad/{index.html,manifest.webmanifest,assets/*.{js,css}}',
    'site/favicon.svg',
  ])
    .sort()
    .map((path) => ({
      url: path.replaceAll('\\', '/').replace(/^site|index\.html$/g, ''),
      revision: digest([path]),
    }));
}

/** A service worker serves only the Web Workers under its own path, so the scorepad has assets of its own. */
export const scorepadStep: Step = {
  name: 'the scorepad',
  inputs: ['scripts/steps/scorepad.ts', ...pagesStep.inputs],
  outputs: ['site/scorepad/index.html', 'site/scorepad/service-worker.js'],
  async run() {
    rmSync('site/scorepad', { recursive: true, force: true });
    await bundle({ input: resolve(SCOREPAD) }, 'scorepad/assets');
    await drawIcons('src/web/scorepad/icon.svg', 'site/scorepad', ICON_SIZES);
    const define = { FILES: JSON.stringify(offlineFiles()) };
    await bundleServiceWorker('src/web/scorepad/service-worker.ts', 'site/scorepad', define);
  },
};
