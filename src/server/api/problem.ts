import { z } from '@hono/zod-openapi';
import { HTTPException } from 'hono/http-exception';
import { InputError } from '../../engines/common/errors.ts';
import { Refusal } from '../refusal.ts';

/** Every `code` that an error can have, with its status and title. */
const PROBLEMS = {
  invalid_input: [400, 'Bad Request'],
  limit_exceeded: [400, 'Bad Request'],
  unauthorized: [401, 'Unauthorized'],
  forbidden: [403, 'Forbidden'],
  not_found: [404, 'Not Found'],
  method_not_allowed: [405, 'Method Not Allowed'],
  conflict: [409, 'Conflict'],
  body_too_large: [413, 'Content Too Large'],
  unsupported_media_type: [415, 'Unsupported Media Type'],
  rate_limited: [429, 'Too Many Requests'],
  internal: [500, 'Internal Server Error'],
  unavailable: [503, 'Service Unavailable'],
} as const;

export type ProblemCode = keyof typeof PROBLEMS;

/** Headers that tell a refused client what to do next. */
const ADVICE: Partial<Record<ProblemCode, Record<string, string>>> = {
  unauthorized: { 'WWW-Authenticate': 'Bearer' },
  unavailable: { 'Retry-After': '5' },
};

export const PROBLEM_TYPE = 'application/problem+json';

export const problemSchema = z
  .object({
    type: z.string(),
    title: z.string(),
    status: z.int(),
    detail: z.string().describe('The field at fault, and the cause.'),
    code: z.enum(Object.keys(PROBLEMS) as [ProblemCode]),
  })
  .openapi('Problem', { description: 'An RFC 9457 problem document.' });

export function problem(code: ProblemCode, detail: string, headers?: Record<string, string>) {
  const [status, title] = PROBLEMS[code];
  return new Response(JSON.stringify({ type: 'about:blank', title, status, detail, code }), {
    status,
    headers: { 'Content-Type': PROBLEM_TYPE, ...headers },
  });
}

/** The answer to anything that a handler throws. */
export function problemFor(error: Error, request: { method: string; path: string }): Response {
  if (error instanceof InputError && error.code !== 'corrupt_data') {
    return problem(error.code, error.message);
  }
  if (error instanceof HTTPException && error.status === 415) {
    return problem('unsupported_media_type', 'Content-Type: send the body as application/json');
  }
  if (error instanceof HTTPException && error.status === 400) {
    return problem('invalid_input', `body: ${error.message}`);
  }
  const { method, path } = request;
  if (error instanceof Refusal) {
    if (error.cause)
      console.error({ event: 'database_failed', method, path, error: `${error.cause}` });
    return problem(error.code, error.message, ADVICE[error.code]);
  }
  console.error({ event: 'request_failed', method, path, error: error.stack ?? error.message });
  return problem('internal', 'The server failed. The fault is ours, and it has been logged.');
}
