import { type ClientRequestOptions, hc } from 'hono/client';
import type { app } from '../server/api/app.ts';

/** A typed client for a Tilewright server: `client.v1.words.$get({ query: { rack } })`. */
export const createClient = (baseUrl: string, options?: ClientRequestOptions) =>
  hc<typeof app>(baseUrl, options);
