import { OpenAPIHono } from '@hono/zod-openapi';
import { TrieRouter } from 'hono/router/trie-router';
import release from '#built/release';
import { type Part, routersOf } from '../part.ts';
import { describeApi } from './openapi.ts';
import { problemFor } from './problem.ts';
import { healthRoutes } from './routes/health.ts';
import type { ApiEnv, Services } from './services.ts';

/** The routes of some parts in one router, which finds each request's path among its services. */
export function apiOf(parts: Part[]): OpenAPIHono<ApiEnv> {
  const getPath = (_: Request, options?: { env?: Partial<Services> }) => options?.env?.path ?? '/';
  // Hono's default router would first spend milliseconds on a regex that these paths do not suit.
  const api = new OpenAPIHono<ApiEnv>({ getPath, router: new TrieRouter() });
  for (const routes of new Set([...parts.flatMap(routersOf), healthRoutes])) api.route('/', routes);
  api.onError((error, c) => problemFor(error, c.req, c.env.log));

  let document: object | undefined;
  api.get('/openapi.json', (c) => {
    document ??= describeApi(api, release);
    const mount = new URL(c.req.url).pathname.replace(/\/[^/]*$/, '');
    return c.json({ ...document, ...(mount && { servers: [{ url: mount }] }) });
  });
  return api;
}
