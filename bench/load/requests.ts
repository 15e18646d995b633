/** Each route's CPU time in workerd: on a cold isolate, on a warm one, and at its worst. */
import { setTimeout as sleep } from 'node:timers/promises';
import { median, sum } from 'simple-statistics';
import { print, progress, table } from 'tilewright-gate/terminal';
import { ROUTES, type Route } from '../../test/support/routes.ts';
import type { Call, Send } from './call.ts';
import { startIsolates } from './isolates.ts';
import { FULL_BOARD, type Prepare, STORED } from './stored-requests.ts';
import { cpuMilliseconds } from './workerd.ts';
import { DICTIONARIES, WORST, withDictionary } from './worst-requests.ts';

const REPEATS = 7;
/** A request is not repeated once it has had this much CPU time in all. */
const BUDGET_MS = 500;

/** The route's example in the OpenAPI document. */
function exampleOf({ path, parameters = [], requestBody }: Route): Call {
  const query = new URLSearchParams();
  for (const { name, required, schema } of parameters) {
    if (path.includes(`{${name}}`)) path = path.replace(`{${name}}`, `${schema.example}`);
    else if (required) query.set(name, `${schema.example}`);
  }
  const [content] = Object.values(requestBody?.content ?? {});
  return { path: `${path}?${query}`, body: content?.schema.example as Call['body'] };
}

/** Other usual requests. The first use of data that is not in the bundle also pays for fetching it. */
const VARIANTS: Record<string, Call> = {
  'GET /v1/search, for a pattern': { path: '/v1/search?pattern=C??S?W??D' },
  'GET /v1/words, in Spanish': { path: '/v1/words?rack=TOINEM?&lexicon=es' },
  'POST /v1/wordle, the first guess': { path: '/v1/wordle', body: {} },
  'POST /v1/wordle, after a poor guess': {
    path: '/v1/wordle',
    body: { guesses: [{ word: 'FUZZY', colours: 'BBBBB' }] },
  },
  'POST /v1/wordle, eight letters in Spanish': {
    path: '/v1/wordle',
    body: { guesses: [{ word: 'KUKUXUKU', colours: 'BBBBBBBB' }], hard: true, lexicon: 'es' },
  },
  'POST /v1/yahtzee/advice, for a target': {
    path: '/v1/yahtzee/advice',
    body: { dice: '11666', rollsLeft: 2, target: 300 },
  },
  'POST /v1/yahtzee/advice, free-joker': {
    path: '/v1/yahtzee/advice',
    body: { dice: '11666', rollsLeft: 2, rules: 'free-joker' },
  },
};

/** A usual request, then any that may be the costliest. */
const requestsOf = (route: Route): Prepare[] =>
  STORED[route.name] ?? [() => exampleOf(route), WORST[route.name]].filter(Boolean);

const CASES = [
  ...ROUTES.map((route) => ({
    name: route.name,
    requests: requestsOf(route),
    takesDictionary: JSON.stringify(route).includes('"dictionary"'),
  })),
  ...Object.entries(VARIANTS).map(([name, call]) => ({
    name,
    requests: [() => call],
    takesDictionary: false,
  })),
];

/** The counter moves when the thread leaves the processor, so this waits for it to stand still. */
async function settledCpu(pid: number): Promise<number> {
  for (;;) {
    const before = cpuMilliseconds(pid);
    await sleep(20);
    if (cpuMilliseconds(pid) === before) return before;
  }
}

async function cpuOf(pid: number, send: Send, call: Call): Promise<number> {
  const before = await settledCpu(pid);
  await send(call);
  return (await settledCpu(pid)) - before;
}

/** Once an isolate has sent its first answer, workerd collects the start's garbage. This leaves that out. */
async function firstCpuOf(pid: number, send: Send, call: Call): Promise<number> {
  const before = await settledCpu(pid);
  await send(call);
  return cpuMilliseconds(pid) - before;
}

async function warmCpuOf(pid: number, send: Send, prepare: Prepare): Promise<number> {
  const times: number[] = [];
  while (times.length < REPEATS && sum(times) < BUDGET_MS) {
    times.push(await cpuOf(pid, send, await prepare(send)));
  }
  return median(times);
}

export async function requests({ filter = '', rounds }: { filter?: string; rounds: number }) {
  const routes = CASES.filter(({ name, requests }) => name.includes(filter) && requests.length > 0);
  const cold = routes.map((): number[] => []);
  const rows: string[][] = [];
  for (let round = 1; round <= rounds; round++) {
    const { pid, isolates, stop } = await startIsolates(routes.length + 1, FULL_BOARD);
    const [warm, ...fresh] = isolates;
    try {
      for (const [i, route] of routes.entries()) {
        progress(`round ${round} of ${rounds}: ${route.name}`);
        const [usual] = route.requests;
        // On Cloudflare too, other isolates have warmed the process and the database.
        await warm(await usual(warm));
        cold[i].push(await firstCpuOf(pid, fresh[i], await usual(warm)));
      }
      for (const [i, route] of round === rounds ? routes.entries() : []) {
        progress(`warm: ${route.name}`);
        const times: number[] = [];
        for (const prepare of route.requests) times.push(await warmCpuOf(pid, warm, prepare));
        const figures = [median(cold[i]), times[0], Math.max(...times)];
        if (route.takesDictionary) {
          const costs: number[] = [];
          for (const kind of Object.keys(DICTIONARIES) as (keyof typeof DICTIONARIES)[]) {
            costs.push(await warmCpuOf(pid, fresh[i], () => withDictionary(route.name, kind)));
          }
          figures.push(costs[0], Math.max(...costs));
        }
        rows.push([route.name, ...[0, 1, 2, 3, 4].map((at) => figures[at]?.toFixed(1) ?? '')]);
      }
    } finally {
      await stop();
    }
  }
  print(
    table(
      ['CPU time, ms', '>First', '>Usual', '>Worst', '>With en as a dictionary', '>With the worst'],
      rows,
    ),
  );
}
