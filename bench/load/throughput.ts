/**
 * Requests a second of a 7-tile `/v1/words` under `wrk`, beside a bare Hono route that returns the
 * same bytes. Each runs on loopback in two ways: behind `wrangler dev`, and on workerd alone, where
 * no development proxy hides the difference.
 */
import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { median } from 'simple-statistics';
import { unstable_readConfig } from 'wrangler';
import { bundleWorker } from '../../scripts/bundle.ts';
import { UPLOADED_WORKER } from '../../scripts/steps/worker.ts';
import { loadLexicon, searchWords } from '../../src/library/index.ts';
import { racks } from '../inputs.ts';
import { modulesOf, type WorkerModule } from './modules.ts';

const FOLDER = '.cache/throughput';
const FIRST_PORT = 8931;
const BARE_ENTRY = `${FOLDER}/entry/bare.js`;
const ROUNDS = 5;
const MODULE_KINDS = { ESModule: 'esModule', Data: 'data', CompiledWasm: 'wasm' };

const lexicon = await loadLexicon('en');
const RACKS = { 'no blank': racks(200, 7), 'one blank': racks(200, 7, 1) };
const inputs = Object.values(RACKS).flat();
const answers = inputs.map((rack) => [rack, JSON.stringify(searchWords(lexicon, rack))]);

const BARE = `
  import { Hono } from 'hono';
  const answers = new Map(${JSON.stringify(answers)});
  const json = { 'Content-Type': 'application/json' };
  export default new Hono().get('/v1/words', (c) => c.body(answers.get(c.req.query('rack')), 200, json));`;

const scriptFor = (racks: string[]) => `
  local racks, turn = { ${racks.map((rack) => `"${rack}"`).join(', ')} }, 0
  request = function()
    turn = turn % #racks + 1
    return wrk.format("GET", "/v1/words?rack=" .. racks[turn])
  end`;

function alone(name: string, modules: WorkerModule[], port: number): string[] {
  mkdirSync(`${FOLDER}/${name}`);
  const listed = modules.map(({ type, path, contents }) => {
    writeFileSync(`${FOLDER}/${name}/${path}`, contents);
    return `(name = "${path}", ${MODULE_KINDS[type]} = embed "${path}")`;
  });
  const date = unstable_readConfig({}).compatibility_date;
  const config = `using W = import "/workerd/workerd.capnp";
    const config :W.Config = (
      sockets = [(name = "http", address = "127.0.0.1:${port}", http = (), service = "main")],
      services = [(name = "main", worker = (compatibilityDate = "${date}", modules = [${listed}]))]);`;
  writeFileSync(`${FOLDER}/${name}/config.capnp`, config);
  return ['node_modules/.bin/workerd', 'serve', `${FOLDER}/${name}/config.capnp`];
}

/** The project's own configuration serves both, so that both pass the same proxy and asset router. */
const behindWrangler = (entry: string, port: number) =>
  `node_modules/.bin/wrangler dev ${entry} --ip 127.0.0.1 --port ${port} --inspector-port 0 --log-level error --persist-to ${FOLDER}/${port}`.split(
    ' ',
  );

const urlOf = (port: number) => `http://127.0.0.1:${port}`;

async function serve([program, ...args]: string[], port: number, started: ChildProcess[]) {
  const env = { ...process.env, CLOUDFLARE_CF_FETCH_ENABLED: 'false' };
  started.push(spawn(program, args, { stdio: ['ignore', 'ignore', 'inherit'], env }));
  for (let tries = 0; tries < 300; tries++) {
    const response = await fetch(`${urlOf(port)}/v1/words?rack=${inputs[0]}`).catch(() => null);
    if ((await response?.text()) === answers[0][1]) return;
    await sleep(200);
  }
  throw new Error(`Nothing gave the right answer on port ${port}`);
}

function rate(port: number, seconds: number): number {
  const flags = ['-t1', '-c8', `-d${seconds}s`, '-s', `${FOLDER}/racks.lua`, urlOf(port)];
  const report = execFileSync('wrk', flags, { encoding: 'utf8' });
  if (report.includes('Non-2xx')) throw new Error(report);
  return Number(report.match(/Requests\/sec:\s*([\d.]+)/)?.[1]);
}

async function compare(title: string, ours: string[], bare: string[], port: number) {
  const started: ChildProcess[] = [];
  try {
    await serve(ours, port, started);
    await serve(bare, port + 1, started);
    const round = (seconds: number) => [rate(port, seconds), rate(port + 1, seconds)];
    for (const [kind, racks] of Object.entries(RACKS)) {
      writeFileSync(`${FOLDER}/racks.lua`, scriptFor(racks));
      round(4);
      const rounds = Array.from({ length: ROUNDS }, () => round(2));
      const [a, b] = [0, 1].map((side) => Math.round(median(rounds.map((rates) => rates[side]))));
      const share = Math.round(100 * median(rounds.map(([ours, bare]) => ours / bare)));
      console.log(`${title}, ${kind}: ${a} a second beside ${b}, which is ${share}%`);
    }
  } finally {
    for (const child of started) child.kill();
  }
}

export async function throughput(): Promise<void> {
  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(`${FOLDER}/entry`, { recursive: true });
  writeFileSync(BARE_ENTRY, BARE);
  const bare = modulesOf(await bundleWorker(BARE_ENTRY));

  const [direct, proxied] = [FIRST_PORT, FIRST_PORT + 2];
  await compare(
    'workerd alone',
    alone('ours', modulesOf(), direct),
    alone('bare', bare, direct + 1),
    direct,
  );
  await compare(
    'wrangler dev',
    behindWrangler(UPLOADED_WORKER, proxied),
    behindWrangler(BARE_ENTRY, proxied + 1),
    proxied,
  );
}
