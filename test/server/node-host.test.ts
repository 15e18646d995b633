/** `serve` replaces the global `Response` with a lighter one, which copies nothing that it is given. */
import { once } from 'node:events';
import { serve } from '@hono/node-server';
import { Hono } from 'hono';
import { expect, onTestFinished, test } from 'vitest';
import { createApp } from '../../src/server/index.ts';
import { data } from '../../src/server/node/data.ts';
import { solvers } from '../../src/server/parts/solvers.ts';

test("what a host adds to one answer's headers is in no other's, and each keeps its own body", async () => {
  const host = new Hono()
    .use(async (c, next) => {
      await next();
      c.res.headers.append('Set-Cookie', `rack=${c.req.query('rack')}`);
    })
    .route('/', createApp({ parts: [solvers], data }));
  const server = serve({ fetch: host.fetch, hostname: '127.0.0.1', port: 0 });
  onTestFinished(() => void server.close());
  await once(server, 'listening');

  const ask = async (rack) => {
    const response = await fetch(`http://127.0.0.1:${server.address().port}/v1/words?rack=${rack}`);
    return [response.headers.getSetCookie(), (await response.json()).words[0].word];
  };
  expect(await Promise.all(['ZOO', 'JAM', 'FOX'].map(ask))).toEqual([
    [['rack=ZOO'], 'ZOO'],
    [['rack=JAM'], 'JAM'],
    [['rack=FOX'], 'FOX'],
  ]);
});
