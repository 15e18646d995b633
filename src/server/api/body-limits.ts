import type { Context, MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { grouped, InputError, LIMITS } from '../../engines/common/index.ts';
import { overLimit, refusal } from '../reasons.ts';
import { Refusal } from '../refusal.ts';
import { admitBody } from './admission.ts';

export interface BodyLimit {
  bytes: number;
  /** Arrays, objects and fields. Only a large body can hold enough of them to matter. */
  jsonParts?: number;
}

/** For a name, a move, or no body at all. */
export const SMALL_BODY: BodyLimit = { bytes: LIMITS.gameBodyBytes };

/** For a Yahtzee scorecard or a whole game's turns, or words to define. */
export const MEDIUM_BODY: BodyLimit = { bytes: LIMITS.yahtzeeBodyBytes };

/** For a score, which may bring the inputs of a run. */
export const SCORE_BODY: BodyLimit = { bytes: LIMITS.scoreBodyBytes };

/** For a dictionary, a list of texts or a file. */
export const LARGE_BODY: BodyLimit = { bytes: LIMITS.bodyBytes, jsonParts: LIMITS.jsonParts };

export function describeLimit({ bytes, jsonParts }: BodyLimit): string {
  const parts = jsonParts ? `, and ${grouped(jsonParts)} JSON arrays, objects and fields` : '';
  return `At most ${grouped(bytes)} bytes${parts}.`;
}

/** A body fails to be read when its sender hangs up, which is no fault of the server's. */
export function asCutShort(error: unknown): never {
  const isRefusal = error instanceof Refusal || error instanceof InputError;
  throw isRefusal ? error : refusal('body', 'malformed_body');
}

export function enforceLimit({ bytes, jsonParts }: BodyLimit): MiddlewareHandler {
  const countBytes = bodyLimit({
    maxSize: bytes,
    onError() {
      throw new Refusal('body_too_large', 'body', 'too_many_bytes', { most: bytes });
    },
  });
  return async (c, next) => {
    await countBytes(c, async () => {}).catch(asCutShort);
    if (jsonParts) await checkLargeBody(c, jsonParts);
    await next();
  };
}

/** Hono keeps the body that this reads, for the validator or the handler. */
async function checkLargeBody(c: Context, jsonParts: number): Promise<void> {
  if (!/json/i.test(c.req.header('Content-Type') ?? '')) {
    return admitBody(c, (await c.req.arrayBuffer().catch(asCutShort)).byteLength);
  }
  const text = await c.req.text().catch(asCutShort);
  await admitBody(c, text.length);
  assertFewParts(text, jsonParts);
}

/**
 * `JSON.parse` makes 50 bytes and more of each `[`, `{` or field, so that 4 MB of them would fill
 * an isolate before any schema saw them. Strings and numbers cost little more than their text.
 */
function assertFewParts(json: string, most: number): void {
  let parts = 0;
  let inString = false;
  for (let i = 0; i < json.length; i++) {
    const char = json[i];
    if (char === '"') inString = !inString;
    else if (char === '\\') i++;
    else if (!inString && (char === '[' || char === '{' || char === ':')) parts++;
    if (parts > most) throw overLimit('body', 'too_many_json_parts', { most });
  }
}
