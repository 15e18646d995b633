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

/** Copying ready-made headers costs a third of what setting them does. */
let ready: { version: string; tag: string; headers: Headers } | undefined;

/** For an answer that follows from its URL and the `version` of the code and the data. */
export function cacheable(
  json: string | Uint8Array<ArrayBuffer>,
  version: string,
  ifNoneMatch: string | null,
): Response {
  if (ready?.version !== version) {
    const tag = `"${version}"`;
    const own = { 'Content-Type': 'application/json', 'Cache-Control': 'public, max-age=3600' };
    ready = { version, tag, headers: new Headers({ ...ALWAYS, ...own, ETag: tag }) };
  }
  const { tag, headers } = ready;
  if (ifNoneMatch?.includes(tag)) return new Response(null, { status: 304, headers });
  return new Response(json, { headers });
}
