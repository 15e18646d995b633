/** Calls a Tilewright server. */

import { type Command, Option } from 'commander';
import { InputError, printable } from '../engines/common/index.ts';
import * as option from './options.ts';
import { refusal } from './reasons.ts';

const PATIENCE_MS = 30_000;

export const OPERATOR = 'OPERATOR_SECRET';

export interface ServerFlags extends option.JsonFlag {
  server: string;
}

/** A command that calls a server, and can print its answer as JSON. */
export const serverCommand = (name: string, summary: string, example: string): Command =>
  option
    .command(name, summary, [example])
    .addOption(
      new Option('--server <url>', 'where Tilewright runs, with any path that it is mounted at')
        .env('TILEWRIGHT_SERVER')
        .default('http://localhost:8787'),
    )
    .addOption(option.json());

interface Sent {
  /** The environment variable that holds the bearer, as a flag would show in the list of processes. */
  secret?: string;
  body?: object;
}

function unanswered(server: string, error: Error): never {
  const cause = error.cause instanceof Error ? error.cause : error;
  throw refusal('server', 'server_not_answering', { server, cause: cause.message || cause.name });
}

/** The server's answer, if it is not a refusal. `path` is under `/v1`. */
async function answerTo(
  server: string,
  path: string,
  { secret, body, ...init }: Sent & Pick<RequestInit, 'method' | 'signal'>,
): Promise<Response> {
  if (!/^https?:\/\//i.test(server) || !URL.canParse(server))
    throw refusal('server', 'not_a_url', { server });
  const bearer = secret && process.env[secret]?.trim();
  if (secret && !/^[ -~]+$/.test(bearer ?? '')) throw refusal(secret, 'secret_not_set');
  const mount = new URL(server).pathname.replace(/(\/v1)?\/*$/, '');
  const response = await fetch(new URL(`${mount}/v1/${path}`, server), {
    ...init,
    headers: {
      'Content-Type': 'application/json',
      ...(bearer && { Authorization: `Bearer ${bearer}` }),
    },
    body: JSON.stringify(body),
    redirect: 'error',
  }).catch((error) => unanswered(server, error));
  if (response.ok) return response;
  const problem = await response.json().catch((error) => unanswered(server, error));
  const { detail = response.status, reason, values } = Object(problem);
  throw new InputError('server', printable(`${detail}`), 'invalid_input', { reason, values });
}

export async function callServer<Answer>(
  { server }: ServerFlags,
  method: string,
  path: string,
  sent: Sent = {},
): Promise<Answer> {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const response = await answerTo(server, path, { ...sent, method, signal });
  if (response.status === 204) return {} as Answer;
  return (await response.json().catch((error) => unanswered(server, error))) as Answer;
}

/** The body of a GET, piece by piece. It may be long, so it has no time limit of ours. */
export async function* streamFromServer({ server }: ServerFlags, path: string, secret: string) {
  const { body } = await answerTo(server, path, { secret });
  try {
    yield* body ?? [];
  } catch (error) {
    unanswered(server, error as Error);
  }
}
