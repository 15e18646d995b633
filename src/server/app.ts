import { type Context, Hono, type Next } from 'hono';
import { cors } from 'hono/cors';
import { cloneRawRequest } from 'hono/request';
import { apiOf } from './api/api.ts';
import { withDefaultHeaders } from './api/headers.ts';
import { problemFor } from './api/problem.ts';
import { isQueryHandler, type QueryHandler } from './api/query-route.ts';
import { type AppOptions, checkOptions } from './options.ts';
import { Refusal } from './refusal.ts';
import { Setup } from './setup.ts';

export type App<Env extends object = object> = Hono<{ Bindings: Env }> & {
  /** Deletes abandoned games and runs, and cuts old periods down to their best. Call it every hour. */
  sweep(env?: Env): Promise<void>;
};

const METHODS = ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'];

// `cors` copies each response, so it serves only preflights. `withDefaultHeaders` covers the rest.
const preflight = cors({ maxAge: 86_400 });

/**
 * A Hono app with the parts that are given. It can be served alone, or mounted in another under any
 * path. It hands the API its own requests, and lets all others pass.
 */
export function createApp<Env extends object = object>(options: AppOptions<Env>): App<Env> {
  checkOptions(options);
  const api = apiOf(options.parts);
  const setup = new Setup(options, api.fetch);
  const shortcuts = shortcutsOf(api.routes);
  const hasRoute = (method: string, path: string) =>
    api.router.match(method === 'HEAD' ? 'GET' : method, path)[0].length > 0;

  async function answer(c: Context, path: string): Promise<Response> {
    // The host's own middleware may have read the body.
    const request = c.req.raw.bodyUsed ? await cloneRawRequest(c.req) : c.req.raw;
    return withDefaultHeaders(await api.fetch(request, setup.servicesFor(c, path)));
  }

  async function refuse(c: Context, error: Error): Promise<Response> {
    const permission = c.req.method === 'OPTIONS' && (await preflight(c, async () => {}));
    return withDefaultHeaders(permission || problemFor(error, c.req, setup.log));
  }

  function dispatch(c: Context, path: string, next: Next) {
    const { req } = c;
    const { method } = req;
    const handler = method === 'GET' && shortcuts.get(path);
    if (handler) {
      return handler({ req, env: setup.servicesFor(c, path) }).catch((error) => refuse(c, error));
    }
    if (hasRoute(method, path)) return answer(c, path);
    const allowed = METHODS.filter((each) => hasRoute(each, path)).flatMap((each) =>
      each === 'GET' ? [each, 'HEAD'] : each,
    );
    if (allowed.length === 0) return next();
    return refuse(
      c,
      new Refusal('method_not_allowed', 'method', 'wrong_method', { method, allowed }),
    );
  }

  const app = new Hono<{ Bindings: Env }>();
  for (const [shape, depth] of shapesOf(api.routes)) {
    app.all(shape, (c, next) => dispatch(c, lastSegments(c.req.path, depth), next));
  }
  app.notFound((c) =>
    refuse(c, new Refusal('not_found', 'path', 'no_such_route', { path: c.req.path })),
  );
  return Object.assign(app, { sweep: (env?: Env) => setup.sweep(env as Env) });
}

/** The quickest routes, by path. A second router and context would cost as much as their solvers do. */
function shortcutsOf(routes: { path: string; handler: object }[]): Map<string, QueryHandler> {
  return new Map(
    routes.flatMap(({ path, handler }) =>
      isQueryHandler(handler) && !path.includes(':') ? [[path, handler]] : [],
    ),
  );
}

/**
 * A few patterns that cover all the routes, such as `/v1/:a/:b`, each with its number of segments.
 * That number tells a path from the prefix before it, whichever copy of Hono the host has.
 */
function shapesOf(routes: { path: string }[]): Map<string, number> {
  const segments = routes.map(({ path }) => path.split('/').slice(1));
  return new Map(
    segments.map(([first, ...rest]) => [
      `/${first}${rest.map((_, at) => `/:tilewright${at}`).join('')}`,
      1 + rest.length,
    ]),
  );
}

function lastSegments(path: string, count: number): string {
  let start = path.length;
  for (let left = count; left > 0; left--) start = path.lastIndexOf('/', start - 1);
  return path.slice(start);
}
