import { cpSync, readFileSync, rmSync } from 'node:fs';
import {
  bundleWorker,
  filesBeside,
  MCP_BUNDLE,
  MCP_ENTRY,
  sourcesOf,
  WORKER_ENTRY,
} from '../bundle.ts';
import { type Step, write } from '../step.ts';

export const WORKER_BUNDLE = 'data/worker.js';
export const UPLOADED_WORKER = 'data/upload/worker.js';

/** The bundle that is served, deployed and benchmarked. Its digest is the Worker's version. */
export const workerStep: Step = {
  name: "the Worker's bundle",
  inputs: [
    ...(await sourcesOf(import.meta.filename)),
    'scripts/without-openapi.ts',
    'src/**',
    'data/built-{migrations,rude-words,widget}.js',
    'tsconfig.json',
    'package{,-lock}.json',
  ],
  outputs: [WORKER_BUNDLE, `data/${MCP_BUNDLE}`],
  async run() {
    await write(WORKER_BUNDLE, await bundleWorker(WORKER_ENTRY));
    await write(`data/${MCP_BUNDLE}`, await bundleWorker(MCP_ENTRY));
  },
};

/** Wrangler uploads all the modules that it finds beside the Worker, so those get a folder. */
export const uploadStep: Step = {
  name: "the Worker's modules",
  inputs: ['scripts/steps/worker.ts', `data/{${MCP_BUNDLE},manifest.json,speed.json}`],
  outputs: [UPLOADED_WORKER],
  async run() {
    rmSync('data/upload', { recursive: true, force: true });
    for (const file of [...filesBeside(readFileSync(WORKER_BUNDLE, 'utf8')), 'worker.js']) {
      cpSync(`data/${file}`, `data/upload/${file}`);
    }
  },
};
