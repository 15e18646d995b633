import { afterEach, describe, expect, test, vi } from 'vitest';
import { AssetCache } from '../../src/server/cloudflare/asset-cache.ts';
import { createApp } from '../../src/server/index.ts';
import { leaderboards } from '../../src/server/parts/leaderboards.ts';

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

describe('the cache of assets', () => {
  const fileOf = (bytes) => vi.fn(async () => new ArrayBuffer(bytes));
  const open = (file) => ({ file });

  test('loads a file once for eight requests at once', async () => {
    const [cache, read] = [new AssetCache(100), fileOf(10)];
    const values = await Promise.all(Array.from({ length: 8 }, () => cache.get('es', read, open)));
    expect([read.mock.calls.length, new Set(values).size]).toEqual([1, 1]);
  });

  test('drops the file that was used least lately', async () => {
    const cache = new AssetCache(100);
    const reads = { a: fileOf(40), b: fileOf(40), c: fileOf(40) };
    for (const name of 'abacab') await cache.get(name, reads[name], open);
    expect(Object.values(reads).map(({ mock }) => mock.calls.length)).toEqual([1, 2, 1]);
  });

  test('lets another request load, after one that failed or was cancelled', async () => {
    vi.useFakeTimers();
    const cache = new AssetCache(100);
    await expect(cache.get('es', () => Promise.reject(new Error('lost')), open)).rejects.toThrow();
    cache.get('es', () => new Promise(() => {}), open);
    const second = cache.get('es', fileOf(10), open);
    await vi.advanceTimersByTimeAsync(4_000);
    expect((await second).file.byteLength).toBe(10);
  });
});

test.each([
  ['Network connection lost.', 503, 'unavailable', '5'],
  ['D1 DB is overloaded. Too many requests queued.', 503, 'unavailable', '5'],
  ["Your account has exceeded D1's free tier daily row write limit.", 503, 'quota_spent', '3600'],
  ['Exceeded maximum DB size.', 507, 'storage_full', null],
  ['database or disk is full', 507, 'storage_full', null],
  ['no such column: nmae: SQLITE_ERROR', 500, 'internal', null],
  ['UNIQUE constraint failed: players.id: SQLITE_CONSTRAINT', 500, 'internal', null],
])('the database error "%s" is a %i %s', async (message, status, code, retryAfter) => {
  const log = vi.spyOn(console, 'error').mockImplementation(() => {});
  const database = {
    prepare: () => ({ bind() {} }),
    batch: () => Promise.reject(new Error(`D1_ERROR: ${message}`)),
  };
  const now = () => Date.parse('2026-12-25T23:00Z');
  const app = createApp({ parts: [leaderboards], database, now });
  const response = await app.request('/v1/leaderboards/names');
  expect(await response.json()).toMatchObject({ status, code });
  expect(response.headers.get('Retry-After')).toBe(retryAfter);
  expect(log.mock.calls[0][0].error).toContain(message);
});

test("the operator's secret is that of each request's own bindings", async () => {
  vi.spyOn(console, 'log').mockImplementation(() => {});
  vi.doMock('../../src/server/cloudflare/data.ts', () => ({ solverData: () => ({}) }));
  vi.doMock('../../src/server/cloudflare/warm-up.ts', () => ({ warmUp() {} }));
  const { default: worker } = await import('../../src/server/worker.ts');
  const DB = { prepare: () => ({ bind() {} }), batch: async () => [{ results: [{}] }] };
  const statusWith = async (secret, OPERATOR_SECRET = 'new') => {
    const init = { method: 'DELETE', headers: { Authorization: `Bearer ${secret}` } };
    const request = new Request('http://localhost/v1/leaderboards/names/entries/ada', init);
    return (await worker.fetch(request, { DB, RATE_LIMIT: 'off', OPERATOR_SECRET })).status;
  };
  expect(await statusWith('old', 'old')).toBe(204);
  expect([await statusWith('old'), await statusWith('new')]).toEqual([401, 204]);
});
