/** The whole server on Node: what `tilewright serve` runs. */
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener, type HttpBindings } from '@hono/node-server';
import { type Context, Hono, type Next } from 'hono';
import { withDefaultHeaders } from '../api/headers.ts';
import { problemFor } from '../api/problem.ts';
import { migrate } from '../database/migrate.ts';
import { createApp, type Verifiers } from '../index.ts';
import { addressOf } from '../limits/rates.ts';
import { type LimitVariables, limitsFrom } from '../limits/settings.ts';
import { everyPart } from '../parts/every-part.ts';
import { mcp } from '../parts/mcp.ts';
import { solvers } from '../parts/solvers.ts';
import { refusal } from '../reasons.ts';
import { data } from './data.ts';
import { logAsJson as log } from './log.ts';
import { siteRoutes } from './site.ts';
import { startSolverThreads } from './solver-threads.ts';
import { openDatabase } from './sqlite.ts';

export interface ServeOptions {
  port: number;
  host: string;
  /** The folder of the database. */
  data: string;
  trustProxy?: boolean;
  verifiers?: Verifiers;
}

const SWEEP_MS = 3_600_000;
/** Requests that are under way get this long to end. Most supervisors kill a process after 10 s. */
const GRACE_MS = 8_000;
const SPEED_FILE = new URL('../../../data/speed.json', import.meta.url);

/** The nearest proxy adds the last address. Those before it are whatever the sender claimed. */
const addressBehindProxy = (c: Context) =>
  c.req.header('X-Forwarded-For')?.split(',').at(-1)?.trim() || addressOf(c);

/** It gives the function that stops the server. After a failure, nothing is left running. */
export async function serve(
  options: ServeOptions,
  variables: LimitVariables & { OPERATOR_SECRET?: string },
): Promise<() => Promise<void>> {
  const limits = limitsFrom(variables);
  const database = await openDatabase(options.data);
  const threads = startSolverThreads();
  const api = createApp({
    parts: everyPart(JSON.parse(readFileSync(SPEED_FILE, 'utf8'))).map((part) =>
      part === solvers || part === mcp ? threads.inThreads(part) : part,
    ),
    data,
    database,
    isMigrated: true,
    operatorSecret: variables.OPERATOR_SECRET,
    verifiers: options.verifiers,
    limits,
    address: options.trustProxy ? addressBehindProxy : addressOf,
    log,
  });
  const app = new Hono<{ Bindings: HttpBindings }>()
    .use(logRequest)
    .use(refuseCredentials)
    .route('/', siteRoutes())
    .onError((error, c) => withDefaultHeaders(problemFor(error, c.req, log)))
    .notFound((c) => api.fetch(c.req.raw, c.env));
  const server = createServer(getRequestListener(app.fetch));
  const sweep = () =>
    api.sweep().catch((error) => log({ event: 'sweep_failed', error: `${error}` }));
  const sweeps = setInterval(sweep, SWEEP_MS);

  async function stop(): Promise<void> {
    clearInterval(sweeps);
    await drain(server);
    await Promise.all([threads.stop(), database.close()]);
  }

  try {
    for (const migration of await migrate(database)) log({ event: 'migrated', migration });
    await sweep();
    await once(server.listen(options.port, options.host), 'listening');
  } catch (error) {
    await stop();
    throw error;
  }
  const { address, family, port } = server.address() as AddressInfo;
  log({
    event: 'listening',
    url: `http://${family === 'IPv6' ? `[${address}]` : address}:${port}`,
  });
  return () => stop().then(() => log({ event: 'stopped' }));
}

async function logRequest(c: Context, next: Next): Promise<void> {
  const startedAt = performance.now();
  await next();
  const [{ method, path }, ms] = [c.req, Math.round(performance.now() - startedAt)];
  log({ event: 'request', method, path, status: c.res.status, ms });
}

/** HTTP forbids a user name in a request's target, and no `Request` can be made with one. */
function refuseCredentials(c: Context, next: Next): Promise<void> {
  if (!/^\w+:\/\/[^/]*@/.test(c.req.url)) return next();
  throw refusal('path', 'unexpected', { wanted: 'an address with no user name' });
}

/** Takes no more requests, and waits for those that are under way. */
async function drain(server: Server): Promise<void> {
  // A connection that is kept alive must be closed as soon as its last answer has gone.
  const idle = setInterval(() => server.closeIdleConnections(), 50);
  const late = setTimeout(() => server.closeAllConnections(), GRACE_MS);
  await new Promise((closed) => server.close(closed));
  clearInterval(idle);
  clearTimeout(late);
}
