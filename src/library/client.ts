import { type ClientRequestOptions, hc } from 'hono/client';
import type { EveryRoute } from '../server/parts/every-part.ts';
import { fitsInPath, pathSegment } from './path-segment.ts';

/** A typed client for a Tilewright server: `client.v1.words.$get({ query: { rack } })`. */
export const createClient = (baseUrl: string, options?: ClientRequestOptions) =>
  escapingParams(hc<EveryRoute>(baseUrl, options));

type Params = Record<string, string>;

/** Hono's client puts a parameter in the path as it is, where `bob#2` would name the player `bob`. */
function escapingParams<Client extends object>(client: Client): Client {
  return new Proxy(client, {
    get(target, key) {
      const next = Reflect.get(target, key);
      return typeof next === 'function' ? escapingParams(next) : next;
    },
    apply(send, self, [request, ...rest]) {
      const safe = request?.param ? { ...request, param: escaped(request.param) } : request;
      return Reflect.apply(send as () => unknown, self, [safe, ...rest]);
    },
  });
}

const escaped = (params: Params): Params =>
  Object.fromEntries(
    Object.entries(params).map(([name, given]) => {
      const text = `${given ?? ''}`;
      if (fitsInPath(text)) return [name, pathSegment(text)];
      throw new RangeError('An id or a word cannot be empty, and needs more than dots.');
    }),
  );
