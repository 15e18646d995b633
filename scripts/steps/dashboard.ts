import { resolve } from 'node:path';
import { sourcesOf } from '../bundle.ts';
import type { Step } from '../step.ts';

/** This step, and the page's script and styles, which also import from outside dashboard/. */
const ENTRIES = [import.meta.filename, 'dashboard/main.tsx', 'dashboard/style.css'];
const SOURCES = (await Promise.all(ENTRIES.map(sourcesOf))).flat();

export const dashboardStep: Step = {
  name: 'the dashboard',
  inputs: [...SOURCES, 'dashboard/**', 'tsconfig.json', 'package{,-lock}.json'],
  outputs: ['site/dashboard/index.html'],
  async run() {
    const { buildDashboard } = await import('../../dashboard/build.ts');
    await buildDashboard({ outDir: resolve('site/dashboard'), dataDir: resolve('dashboard/data') });
  },
};
