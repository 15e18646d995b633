import { resolve } from 'node:path';
import type { Step } from '../step.ts';

export const dashboardStep: Step = {
  name: 'the dashboard',
  inputs: ['dashboard/**', 'bench/history/*', 'src/web/theme.css', 'package{,-lock}.json'],
  outputs: ['site/dashboard/index.html'],
  async run() {
    const { buildDashboard } = await import('../../dashboard/build.ts');
    await buildDashboard({ outDir: resolve('site/dashboard'), dataDir: resolve('dashboard/data') });
  },
};
