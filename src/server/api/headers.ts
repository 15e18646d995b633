/** Lets any origin read an answer. */
const ALWAYS = {
  'Access-Control-Allow-Origin': '*',
  'Access-Control-Expose-Headers': 'ETag,Retry-After',
  'X-Content-Type-Options': 'nosniff',
};

/** The default is `no-store`, so that nothing keeps a response that was not meant to be kept. */
export function withDefaultHeaders(response: Response): Response {
  const { headers } = response;
  for (const [name, value] of Object.entries(ALWAYS)) headers.set(name, value);
  if (!headers.has('Cache-Control')) headers.set('Cache-Control', 'no-store');
  return response;
}

const CACHEABLE = {
  ...ALWAYS,
  'Content-Type': 'application/json',
  'Cache-Control': 'public, max-age=3600',
};

/** For an answer that follows from its URL and the `version` of the code and the data. */
export function cacheable(
  json: string | Uint8Array<ArrayBuffer>,
  version: string,
  ifNoneMatch: string | null,
): Response {
  // On Node a response keeps the headers that it is given, and a host may add a cookie. So none are shared.
  const headers = { ...CACHEABLE, ETag: `"${version}"` };
  if (ifNoneMatch?.includes(headers.ETag)) return new Response(null, { status: 304, headers });
  return new Response(json, { headers });
}
