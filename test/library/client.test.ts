import * as fc from 'fast-check';
import { Hono } from 'hono';
import { expect, test } from 'vitest';
import { createClient } from '../../src/library/client.ts';
import { holds } from '../support/properties.ts';

const echo = new Hono().put('/games/v1/leaderboards/:board/bans/:player', (c) =>
  c.json({ ...c.req.param(), token: c.req.header('Authorization') }),
);
const client = createClient('http://localhost/games', { fetch: echo.request });
const ban = client.v1.leaderboards[':board'].bans[':player'];

test('any text in a path reaches the server as it was given', async () => {
  const telling = fc.constantFrom('bob#2', 'a?b=c', '../../maze', '%41', '100%', ':player', '...');
  const text = fc
    .oneof(telling, fc.string({ unit: 'grapheme', minLength: 1 }))
    .filter((each) => each !== '.' && each !== '..');
  await holds(
    fc.asyncProperty(text, text, async (board, player) => {
      const signed = { headers: { Authorization: 'key' } };
      const response = await ban.$put({ param: { board, player } }, signed);
      expect(await response.json()).toEqual({ board, player, token: 'key' });
    }),
  );
});

test('an address is escaped as a request is', () => {
  const { href } = ban.$url({ param: { board: 'maze', player: 'bob#2' } });
  expect(href).toBe('http://localhost/games/v1/leaderboards/maze/bans/bob%232');
});

test.each(['', '.', '..', undefined, null])(
  '%j, which names no player, is never sent',
  (player) => {
    expect(() => ban.$put({ param: { board: 'maze', player } })).toThrow(RangeError);
  },
);
