import type { RouteConfig, z } from '@hono/zod-openapi';
import type { HonoRequest } from 'hono';
import { cacheable, withDefaultHeaders } from './headers.ts';
import { queryParser, type Sent } from './query-parser.ts';
import { router } from './router.ts';
import type { Services } from './services.ts';

interface QueryRoute extends RouteConfig {
  operationId: string;
  method: 'get';
  request: { query: z.ZodObject; params?: z.ZodObject };
  responses: {
    200: { description: string; content: { 'application/json': { schema: z.ZodType } } };
  };
}

type AnswerOf<Route extends QueryRoute> = z.output<
  Route['responses'][200]['content']['application/json']['schema']
>;

/** Never called: it gives a route the type that zod-openapi would, for the client. */
const declared = <Route extends QueryRoute>(route: Route) => router().openapi(route, null as never);

/** An answer, or its JSON in UTF-8. */
type Solved<Route extends QueryRoute> = AnswerOf<Route> | Uint8Array<ArrayBuffer>;

/** It needs no more of a context than this, and its responses have all their headers. */
export type QueryHandler = (c: { req: HonoRequest; env: Services }) => Promise<Response>;

const queryHandlers = new WeakSet<object>();

export const isQueryHandler = (handler: object): handler is QueryHandler =>
  queryHandlers.has(handler);

/**
 * A GET whose answer follows from its query, the code and the data, and so may be cached. These are
 * the quickest solvers, and zod-openapi's layers of middleware would cost more than they do. So one
 * handler parses, solves and answers.
 */
export function queryRoute<Path extends string, Route extends QueryRoute & { path: Path }>(
  route: Route,
  solve: (
    query: z.output<Route['request']['query']>,
    services: Services,
    request: HonoRequest,
  ) => Solved<Route> | Promise<Solved<Route>>,
  /** An answer that came by chance, or by the clock, is not cached. */
  {
    isFleeting,
  }: {
    isFleeting?(answer: AnswerOf<Route>, query: z.output<Route['request']['query']>): boolean;
  } = {},
) {
  const parse = queryParser<Route['request']['query']>(route.request.query);
  const handler: QueryHandler = async ({ req, env }) => {
    const query = parse(req.queries() as Sent);
    const answer = await solve(query, env, req);
    if (isFleeting?.(answer as AnswerOf<Route>, query))
      return withDefaultHeaders(Response.json(answer));
    const json = answer instanceof Uint8Array ? answer : JSON.stringify(answer);
    return cacheable(json, env.version, req.raw.headers.get('If-None-Match'));
  };
  queryHandlers.add(handler);
  const app = router();
  app.openAPIRegistry.registerPath(route);
  app.get(route.path.replace(/\{(\w+)\}/g, ':$1'), handler);
  return app as ReturnType<typeof declared<Route>>;
}
