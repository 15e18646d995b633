/** A server of either kind on loopback, with a database of its own, for a test under load. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { type Send, sender } from './call.ts';
import { startIsolates } from './isolates.ts';
import { isolateMegabytes, residentMegabytes } from './workerd.ts';

export interface Host {
  send: Send;
  /** What each part of it holds now, by the part's name. */
  megabytes(): Promise<Record<string, number>>;
  stop(): Promise<void>;
}

export const HOSTS = { workerd: startWorkerd, node: startNode };

async function startWorkerd(): Promise<Host> {
  const { pid, inspector, isolates, stop } = await startIsolates(1);
  const megabytes = async () => ({
    Isolate: await isolateMegabytes(inspector),
    Process: residentMegabytes(pid),
  });
  return { send: isolates[0], megabytes, stop };
}

async function startNode(): Promise<Host> {
  const folder = mkdtempSync(join(tmpdir(), 'tilewright-soak-'));
  const server = spawn(
    process.execPath,
    ['dist/cli/main.js', 'serve', '--port', '0', '--data', folder],
    {
      env: { ...process.env, RATE_LIMIT: 'off' },
      stdio: ['ignore', 'pipe', 'inherit'],
    },
  );
  const ended = once(server, 'close');
  const url = await new Promise<string>((resolve, reject) => {
    // Every line is read, so that the server never waits to write one.
    createInterface({ input: server.stdout }).on('line', (line) => {
      if (line.includes('"listening"')) resolve(JSON.parse(line).url);
    });
    ended.then(() => reject(new Error('The server ended before it listened.')));
  });
  return {
    send: sender(url),
    megabytes: async () => ({ Process: residentMegabytes(server.pid as number) }),
    async stop() {
      server.kill();
      await ended;
      rmSync(folder, { recursive: true });
    },
  };
}
