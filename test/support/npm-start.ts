import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { type AddressInfo, connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const ROOT = join(import.meta.dirname, '../..');
const HOST = '127.0.0.1';
const START_TIMEOUT = 90_000;

interface Options {
  /** The Worker's variables, as `--var` sets them. */
  vars?: Record<string, string>;
  /** A built copy of the project to serve in place of this one. */
  root?: string;
}

/**
 * Runs the script behind `npm start`, with data of its own. That takes seconds, so use
 * `startServer` unless the test is about a crash or another build. `restart` kills the server
 * with SIGKILL, as a crash would, and starts it again on the same data and port.
 */
export async function npmStart({ vars = {}, root = ROOT }: Options = {}) {
  const data = mkdtempSync(join(tmpdir(), 'tilewright-server-'));
  const port = await freePort();
  const url = `http://${HOST}:${port}`;
  const flags = ['--ip', HOST, '--port', `${port}`, '--inspector-port', '0', '--persist-to', data];
  for (const [name, value] of Object.entries(vars)) flags.push('--var', `${name}:${value}`);

  let log = '';
  let group: number | undefined;
  const killGroup = () => {
    try {
      if (group) process.kill(-group, 'SIGKILL');
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ESRCH') throw error;
    }
    group = undefined;
  };
  const kill = async () => {
    if (!group) return;
    killGroup();
    while (await isListening(port)) await sleep(20);
  };
  const stop = async () => {
    await kill();
    process.off('exit', killGroup);
    rmSync(data, { recursive: true, force: true, maxRetries: 5 });
  };
  const restart = async () => {
    await kill();
    // A process group of its own lets one signal reach wrangler and workerd, and nothing else.
    const child = spawn(process.execPath, ['scripts/start.ts', '--built', ...flags], {
      cwd: root,
      detached: true,
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    group = child.pid;
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (log += text));
    const deadline = Date.now() + START_TIMEOUT;
    while (!(await isHealthy(url))) {
      if (child.exitCode !== null || Date.now() > deadline) {
        await stop();
        throw new Error(`The server did not start. Is the project built?\n${log}`);
      }
      await sleep(100);
    }
  };

  process.on('exit', killGroup);
  await restart();
  return { url, restart, stop };
}

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, HOST);
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

const isHealthy = (url: string) =>
  fetch(`${url}/health`, { signal: AbortSignal.timeout(5_000) }).then(
    (response) => response.text().then(() => response.ok),
    () => false,
  );

function isListening(port: number): Promise<boolean> {
  const socket = connect(port, HOST);
  return once(socket, 'connect')
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}
