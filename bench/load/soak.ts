/** Mixed load on a local server of its own, with its errors and its memory over time. */
import { setTimeout as sleep } from 'node:timers/promises';
import { print, progress, table } from 'tilewright-gate/terminal';
import { seededRandom } from '../../src/engines/common/random.ts';
import type { Send } from './call.ts';
import { HOSTS } from './hosts.ts';
import { playCrossword, playDrop, playYahtzee, readBoards, solve } from './visitors.ts';

/** They run side by side, and each has an equal share of the rate. */
const VISITORS = [solve, solve, solve, readBoards, playYahtzee, playDrop, playCrossword];
const SAMPLES = 20;

interface Options {
  host: keyof typeof HOSTS;
  minutes: number;
  rate: number;
}

export async function soak({ host, minutes, rate }: Options): Promise<void> {
  const server = await HOSTS[host]();
  const parts = Object.keys(await server.megabytes());
  const end = new AbortController();
  const errors: string[] = [];
  const rows: string[][] = [];
  let requests = 0;

  const send: Send = (call) => {
    end.signal.throwIfAborted();
    requests++;
    const pause = sleep((1000 * VISITORS.length) / rate);
    return server.send<never>(call).finally(() => pause);
  };
  const visiting = VISITORS.map(async (visit, seed) => {
    const random = seededRandom(seed);
    while (!end.signal.aborted) {
      await visit(send, random).catch((error) => {
        if (error !== end.signal.reason) errors.push(`${error}`);
      });
    }
  });

  try {
    for (let sample = 1; sample <= SAMPLES; sample++) {
      await sleep((minutes * 60_000) / SAMPLES);
      const memory = Object.values(await server.megabytes()).map((size) => size.toFixed(0));
      rows.push([`${(minutes * sample) / SAMPLES}`, `${requests}`, `${errors.length}`, ...memory]);
      progress(`${requests} requests, ${errors.length} errors, ${memory.join(' and ')} MB`);
    }
  } catch (error) {
    errors.push(`${error}`);
  } finally {
    end.abort();
    await Promise.all(visiting);
    await server.stop();
  }
  print(table(['>Minutes', '>Requests', '>Errors', ...parts.map((part) => `>${part}, MB`)], rows));
  for (const error of new Set(errors)) print(error);
  if (errors.length > 0) process.exitCode = 1;
}
