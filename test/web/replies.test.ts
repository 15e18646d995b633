import { afterAll, expect, test, vi } from 'vitest';
import { refusal } from '../../src/engines/common/reasons.ts';

vi.stubGlobal('location', { origin: 'http://localhost' }).stubGlobal('HAS_SITE', true);
const { request } = await import('../../src/web/widget/request.ts');
const { api, failureOf, read } = await import('../../src/web/shell/api.ts');
afterAll(() => vi.unstubAllGlobals());

const JSON_TYPE = 'application/json';

const replyWith = (status, type, body) =>
  vi.stubGlobal(
    'fetch',
    async () => new Response(body, { status, headers: { 'Content-Type': type } }),
  );
const ask = () => read(api.v1.lexicons.$get({ query: {} }));

test.each([
  ['a sign-in page', 200, 'text/html', '<h1>Sign in</h1>'],
  ['a proxy’s refusal', 401, 'text/html', '<h1>Sign in</h1>'],
  ['no body', 200, JSON_TYPE, null],
  ['an empty body', 200, JSON_TYPE, ''],
  ['JSON that is cut short', 200, JSON_TYPE, '{"total":3,"wor'],
  ['null', 200, JSON_TYPE, 'null'],
])('%s can be tried again, on a page and in the widget', async (_, status, type, body) => {
  replyWith(status, type, body);
  expect(await ask().catch(failureOf)).toEqual({
    message: expect.stringContaining('could not be read'),
    transient: true,
  });
  expect(await request('leaderboards/drop', 'entries')).toEqual({ outage: expect.any(String) });
});

test('a fault reads the same from the server as from an engine in the page', async () => {
  const error = refusal('texts[0]', 'missing', { wanted: 'a name' });
  const failure = {
    message: 'Names, name 1: missing; give a name',
    field: 'texts',
    transient: false,
  };
  expect(failureOf(error)).toEqual(failure);
  replyWith(400, 'application/problem+json', JSON.stringify(error.toFault()));
  expect(await ask().catch(failureOf)).toEqual({ ...failure, status: 400 });
});

test('the server’s own refusal, and its answer with no content, are read as they are', async () => {
  replyWith(404, 'application/problem+json', '{"detail":"No such game."}');
  expect(await ask().catch(failureOf)).toMatchObject({ status: 404, transient: false });
  replyWith(204, JSON_TYPE, null);
  expect(await ask()).toBeUndefined();
});
