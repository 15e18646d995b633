import { DetailedError } from 'hono/client';
import { createClient } from '../../library/client.ts';

export const api = createClient(location.origin);

/** `await read(api.v1.words.$get({ query }))` is the typed answer. Any error status throws. */
export { parseResponse as read } from 'hono/client';

export interface Failure {
  /** A sentence for the visitor. */
  message: string;
  /** The HTTP status, if the server answered. */
  status?: number;
  /** Whether the same request might succeed later. */
  transient: boolean;
}

/** What to tell the visitor about anything that a request threw. */
export function failureOf(error: unknown): Failure {
  if (error instanceof DetailedError) {
    const status: number = error.statusCode;
    const message = error.detail?.data?.detail ?? `The server answered ${status}.`;
    return { message, status, transient: status >= 500 || status === 429 };
  }
  // This is how `fetch` says that there was no answer.
  if (error instanceof TypeError) {
    return { message: 'The server cannot be reached. Are you offline?', transient: true };
  }
  return { message: error instanceof Error ? error.message : String(error), transient: false };
}
