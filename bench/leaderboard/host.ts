import { createApp, type Limits, type Verifiers } from '../../src/server/index.ts';
import { data } from '../../src/server/node/data.ts';
import { everyPart } from '../../src/server/parts/every-part.ts';
import type { LocalDatabase } from './database.ts';

export const OPERATOR = 'the-operator';

interface Sent {
  token?: string;
  body?: object;
  /** A body as it is, in place of one to be written as JSON. */
  text?: string;
  tag?: string | null;
  accept?: string;
}

/** Calls the API in this process, on a database that counts its rows. */
export function hostOn(
  { database }: LocalDatabase,
  now = Date.now,
  limits: Limits | false = false,
  verifiers: Verifiers = {},
) {
  const parts = everyPart();
  const app = createApp({
    parts,
    data,
    database,
    isMigrated: true,
    now,
    limits,
    verifiers,
    operatorSecret: OPERATOR,
  });
  return async (method: string, path: string, sent: Sent = {}) => {
    const { token, body, tag, accept = '*/*' } = sent;
    const headers = {
      Accept: accept,
      'Content-Type': 'application/json',
      ...(token && { Authorization: `Bearer ${token}` }),
      ...(tag && { 'If-None-Match': tag }),
    };
    const response = await app.request(path, {
      method,
      headers,
      body: sent.text ?? JSON.stringify(body),
    });
    const text = await response.text();
    const isJson = text !== '' && response.headers.get('Content-Type')?.includes('json');
    return {
      status: response.status,
      tag: response.headers.get('ETag'),
      body: isJson ? JSON.parse(text) : text,
    };
  };
}
