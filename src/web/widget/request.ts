/** The server that this script came from. One with no site may be mounted under any path. */
export const SERVER = HAS_SITE
  ? new URL(import.meta.url).origin
  : import.meta.url.replace(/\/[^/?#]*([?#].*)?$/, '');

export const SCORE_IS_KEPT = 'Your score is kept, and will be sent.';

const TIMEOUT_MS = 8_000;

/** What the server says of a request that it refuses. */
export interface Problem {
  detail: string;
  explanation?: string;
  reason?: string;
  values?: Record<string, unknown>;
}

/** The answer as JSON text; or why the server refuses the request; or why there is no answer for now. */
export type Answer = { text: string } | { refusal: Problem } | { outage: string };

/**
 * `path` is under `/v1`, and every answer to it has the field `expected`. The browser keeps the last
 * answer to a GET and sends its `ETag`, so an unchanged board is not sent again.
 */
export async function request(path: string, expected: string, init?: RequestInit): Promise<Answer> {
  const connection = new AbortController();
  const { signal } = connection;
  const timer = setTimeout(() => connection.abort(), TIMEOUT_MS);
  try {
    const response = await fetch(`${SERVER}/v1/${path}`, { ...init, signal });
    const text = await response.text();
    // This throws on a page that is not the server's, such as a proxy's.
    const body = JSON.parse(text);
    if (response.ok && body[expected]) return { text };
    if (response.status === 429) return { outage: 'Too many requests for now.' };
    if (response.status < 429 && body.detail) return { refusal: body };
  } catch (error) {
    if (signal.aborted) return { outage: 'The server is not answering.' };
    if (error instanceof TypeError) return { outage: 'Offline.' };
  } finally {
    clearTimeout(timer);
  }
  return { outage: 'The leaderboard is unavailable.' };
}

/** Waits after so many failed tries: 2 s, doubling up to 5 minutes, or until the connection is back. */
export const pause = (tries: number) =>
  new Promise((resolve) => {
    setTimeout(resolve, Math.min(2_000 * 2 ** tries, 300_000));
    addEventListener('online', resolve, { once: true });
  });
