import type { RouteConfig } from '@hono/zod-openapi';
import { type BodyLimit, describeLimit, enforceLimit } from './body-limits.ts';

interface Declared {
  /** Generated clients name their methods by it, so it may never change. */
  operationId: string;
  bodyLimit?: BodyLimit;
}

/** Any request but a GET can carry a body, even to a route that reads none. */
type Limited = { method: 'get' } | { bodyLimit: BodyLimit };

/**
 * Declares a route, in place of zod-openapi's `createRoute`. Its `bodyLimit` is enforced before its
 * other middleware, and stated in the OpenAPI document.
 */
export function operation<
  Path extends string,
  Route extends RouteConfig & { path: Path } & Declared & Limited,
>(route: Route): Route {
  const { bodyLimit, middleware = [], request, ...rest } = route;
  if (!bodyLimit) return route;
  const body = request?.body && { ...request.body, description: describeLimit(bodyLimit) };
  const limited: RouteConfig = {
    ...rest,
    'x-max-body-bytes': bodyLimit.bytes,
    middleware: [enforceLimit(bodyLimit), middleware].flat(),
    request: { ...request, body },
  };
  // The handler's types follow from the route as it was declared.
  return limited as Route;
}
