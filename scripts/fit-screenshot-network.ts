/** Draws boards, fits the network that reads their squares, and writes its weights. It needs Python with PyTorch. */
import { execFileSync } from 'node:child_process';
import { open, rm } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { pMapIterable } from 'p-map';
import { Tinypool } from 'tinypool';
import { PATCH_CHANNELS, PATCH_SIDE } from '../src/engines/screenshot/patch.ts';
import { QUESTIONS } from '../src/engines/screenshot/questions.ts';
import { installFittingFonts } from './screenshots/fonts.ts';
import { write } from './step.ts';

const SAMPLES = '.cache/screenshots/samples.bin';
const JOB = '.cache/screenshots/job.json';
const FILE = 'src/engines/screenshot/fitted.ts';

const { values: flags } = parseArgs({
  options: {
    boards: { type: 'string', default: '28000' },
    epochs: { type: 'string', default: '3' },
    threads: { type: 'string', default: '1' },
    python: { type: 'string', default: 'python3' },
  },
});

async function drawSamples(): Promise<void> {
  installFittingFonts();
  const threads = availableParallelism();
  const filename = new URL('./screenshots/samples.ts', import.meta.url).href;
  const pool = new Tinypool({ filename, minThreads: threads, maxThreads: threads });
  const file = await open(SAMPLES, 'w');
  const seeds = Array.from({ length: Number(flags.boards) }, (_, seed) => seed);
  for await (const samples of pMapIterable(seeds, (seed) => pool.run(seed), {
    concurrency: 2 * threads,
  }))
    await file.write(samples);
  await Promise.all([file.close(), pool.destroy()]);
}

type Trained = {
  window: number;
  stride: number;
  padding: number;
  biases: number[];
  weights: number[][];
};

async function train(): Promise<Trained[]> {
  const questions = Object.values(QUESTIONS).map((answers) => answers.length);
  const shape = { side: PATCH_SIDE, channels: PATCH_CHANNELS, questions };
  await write(
    JOB,
    JSON.stringify({
      ...shape,
      samples: SAMPLES,
      epochs: Number(flags.epochs),
      threads: Number(flags.threads),
    }),
  );
  const printed = execFileSync(flags.python, ['scripts/screenshots/train.py', JOB], {
    stdio: ['ignore', 'pipe', 'inherit'],
    maxBuffer: Number.POSITIVE_INFINITY,
  });
  return JSON.parse(`${printed}`);
}

/** A weight is kept in one byte, as a share of its output's largest. */
function quantised({ weights, biases, ...shape }: Trained) {
  const scales = weights.map((row) => Math.max(...row.map(Math.abs)) / 127);
  const bytes = weights.flatMap((row, output) =>
    row.map((weight) => Math.round(weight / scales[output])),
  );
  const short = (numbers: number[]) => numbers.map((number) => Number(number.toPrecision(4)));
  return {
    ...shape,
    biases: short(biases),
    scales: short(scales),
    weights: Buffer.from(bytes).toString('base64'),
  };
}

await drawSamples();
const layers = (await train()).map(quantised);
await write(
  FILE,
  `/** Fitted by \`npm run screenshot:fit\`, which writes this file. network.ts says what it holds. */
export const LAYERS = ${JSON.stringify(layers, null, 2)};
`,
);
execFileSync('biome', ['format', '--write', FILE]);
await rm(SAMPLES);
