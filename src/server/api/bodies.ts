/** How large and how intricate a request's body may be. */
import type { MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { grouped, InputError } from '../../engines/common/errors.ts';
import { LIMITS } from '../../engines/common/limits.ts';
import { problem } from './problem.ts';

const atMost = (bytes: number) =>
  bodyLimit({
    maxSize: bytes,
    onError: () => problem('body_too_large', `body: at most ${grouped(bytes)} bytes are allowed`),
  });

const large = atMost(LIMITS.bodyBytes);
const medium = atMost(LIMITS.yahtzeeBodyBytes);
const small = atMost(LIMITS.gameBodyBytes);

/** These take a dictionary, texts or a file. */
const TAKES_LISTS = /^\/v1\/(rack|judge|score|board|drop)\b/;

export const boundedBody: MiddlewareHandler = (c, next) => {
  const { path } = c.req;
  if (!TAKES_LISTS.test(path)) return (path.startsWith('/v1/yahtzee/') ? medium : small)(c, next);
  return large(c, async () => {
    // Hono keeps the text for the validator, which also reports a body that breaks off.
    if (/json/i.test(c.req.header('Content-Type') ?? '')) {
      assertFewParts(await c.req.text().catch(() => ''));
    }
    await next();
  });
};

/**
 * `JSON.parse` makes 50 bytes and more of each `[`, `{` or field, so that 4 MB of them would fill
 * an isolate before any schema saw them. Strings and numbers cost little more than their text.
 */
function assertFewParts(json: string): void {
  let parts = 0;
  let inString = false;
  for (let i = 0; i < json.length; i++) {
    const char = json[i];
    if (char === '"') inString = !inString;
    else if (char === '\\') i++;
    else if (!inString && (char === '[' || char === '{' || char === ':')) parts++;
    if (parts > LIMITS.jsonParts) {
      const cause = `at most ${grouped(LIMITS.jsonParts)} arrays, objects and fields are allowed`;
      throw new InputError('body', cause, 'limit_exceeded');
    }
  }
}
