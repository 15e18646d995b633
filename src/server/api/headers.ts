import { createMiddleware } from 'hono/factory';
import type { ApiEnv } from './services.ts';

/** Lets any origin read an answer. The default is `no-store`, or Cloudflare could cache it. */
export const defaultHeaders = createMiddleware<ApiEnv>(async (c, next) => {
  await next();
  const { headers } = c.res;
  headers.set('Access-Control-Allow-Origin', '*');
  headers.set('Access-Control-Expose-Headers', 'ETag,Retry-After');
  headers.set('X-Content-Type-Options', 'nosniff');
  if (!headers.has('Cache-Control')) headers.set('Cache-Control', 'no-store');
});

/** For a GET whose answer follows from its URL, the code and the data. */
export const cacheable = createMiddleware<ApiEnv>(async (c, next) => {
  const tag = `"${c.env.data.manifest.version}"`;
  await next();
  if (c.res.status !== 200) return;
  if (c.req.header('If-None-Match')?.includes(tag)) c.res = new Response(null, { status: 304 });
  c.res.headers.set('ETag', tag);
  c.res.headers.set('Cache-Control', 'public, max-age=3600');
});
