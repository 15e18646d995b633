/**
 * The same folder is served under the site and alone on static hosts, where a link to `/` would
 * lead nowhere. Only the site has its API's description beside `/dashboard/`.
 */
export async function isUnderSite(): Promise<boolean> {
  if (new URL('.', location.href).pathname !== '/dashboard/') return false;
  const response = await fetch('/openapi.json', { method: 'HEAD' }).catch(() => undefined);
  // Some hosts answer every unknown path with a page.
  return Boolean(response?.ok && response.headers.get('content-type')?.includes('json'));
}
