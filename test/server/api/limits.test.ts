import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { describe, expect, test } from 'vitest';
import { requestOf } from '../../../bench/load/call.ts';
import { WORST, withDictionary } from '../../../bench/load/worst-requests.ts';
import { LIMITS } from '../../../src/engines/common/limits.ts';
import { grouped } from '../../../src/engines/common/text.ts';
import { ROUTES } from '../../support/routes.ts';
import { fetchSolver } from '../../support/solver-api.ts';

const headers = { 'Content-Type': 'application/json' };

describe('a body with no declared length is read no further than its stated limit', () => {
  const writes = ROUTES.filter(({ method }) => method !== 'GET');
  test.for(writes.map((route) => [route.name, route] as const))('%s', async ([, route]) => {
    const takesLists = /"(dictionary|texts|text\/plain)"/.test(JSON.stringify(route.requestBody));
    const isMedium = route.tags.includes('Yahtzee') || route.path === '/v1/define';
    const small = isMedium ? LIMITS.yahtzeeBodyBytes : LIMITS.gameBodyBytes;
    const usual = takesLists ? LIMITS.bodyBytes : small;
    const limit = route.path.endsWith('/scores') ? LIMITS.scoreBodyBytes : usual;
    expect(route['x-max-body-bytes']).toBe(limit);
    if (route.requestBody) expect(route.requestBody.description).toContain(grouped(limit));

    const spaces = new Uint8Array(limit / 4).fill(32);
    let sent = 0;
    const body = new ReadableStream({
      pull(endless) {
        sent += spaces.length;
        endless.enqueue(spaces);
      },
    });
    const init = { method: route.method, headers, body, duplex: 'half' };
    const response = await fetchSolver(route.path, init);
    expect(await response.json()).toMatchObject({
      status: 413,
      detail: `body: at most ${grouped(limit)} bytes are allowed`,
    });
    expect(sent).toBeLessThan(2 * limit);
  });
});

test('brackets and colons in strings are not parts of the JSON', async () => {
  const texts = ['\\', `"${'[{:'.repeat(300)}`, '[{:'.repeat(300)];
  const body = JSON.stringify({ texts });
  expect((await fetchSolver('/v1/score/rank', { method: 'POST', headers, body })).status).toBe(200);
});

test('the heaviest bodies fit in a heap of 56 MB, with as much again of typed arrays', async () => {
  const { stdout } = await promisify(execFile)(process.execPath, [
    '--max-old-space-size=56',
    '--max-semi-space-size=4',
    `${import.meta.dirname}/fixtures/heavy-requests.ts`,
  ]);
  const lines = stdout
    .trim()
    .split('\n')
    .map((line) => line.split(' '));
  expect(Math.max(...lines.map(([, , megabytes]) => Number(megabytes)))).toBeLessThanOrEqual(56);
  expect(lines.map(([name, code]) => `${name} ${code}`)).toEqual([
    'nesting limit_exceeded',
    'objects limit_exceeded',
    'fields limit_exceeded',
    'strings limit_exceeded',
    'lines invalid_input',
    'index ok',
    'graph limit_exceeded',
    'lineGraph limit_exceeded',
    'moves ok',
  ]);
}, 180_000);

describe('the budget of work', () => {
  async function send(call, isAdmitted = true) {
    const counted = [];
    const admits = async (allowance) => counted.push(allowance) && isAdmitted;
    const response = await fetchSolver(call.path, requestOf(call), admits);
    return { status: response.status, text: await response.text(), counted };
  }

  test.each([
    'rack/best',
    'wordle',
    'grid/words',
    'board/moves',
    'board/check',
    'drop/score',
    'drop/move',
    'drop/analyse',
  ])("has room for all of English as the dictionary of %s's worst request", async (route) => {
    const answer = await send(withDictionary(`POST /v1/${route}`, 'real'));
    expect(answer).toMatchObject({ status: 200, counted: ['heavy requests'] });
  });

  test('has room for 20,000 contest cases, and for 199 passes that hold both blanks', async () => {
    const cases = await send({
      path: '/v1/judge',
      body: `20000\n${'0\nAEINR??\n1\n1\n'.repeat(20_000)}`,
    });
    expect(cases).toMatchObject({ status: 200, text: '0\n'.repeat(20_000) });
    const gcg = `>a: AEINRST 8D STAINER +66 66\n${'>a: AERST?? - +0 66\n'.repeat(199)}`;
    expect(await send({ path: '/v1/board/review', body: { gcg } })).toMatchObject({
      status: 200,
      counted: [],
    });
  });

  test.each(['review', 'analyse', 'simulate', 'infer', 'pre-endgame', 'endgame', 'move'])(
    'has room for the worst board/%s',
    async (route) => {
      expect(await send(WORST[`POST /v1/board/${route}`]())).toMatchObject({ status: 200 });
    },
  );

  test('has room for an endgame that lists the most moves', async () => {
    const { path, body } = WORST['POST /v1/board/endgame']();
    const most = { ...body, limit: LIMITS.requestEndgameMoves };
    expect(await send({ path, body: most })).toMatchObject({ status: 200 });
  });

  test('has room for the worst simulation with a dictionary in which every letter follows every other', async () => {
    const answer = await send(withDictionary('POST /v1/board/simulate', 'wide'));
    expect(answer).toMatchObject({ status: 200 });
  });

  test('refuses the worst contest, and says why', async () => {
    const { text } = await send(WORST['POST /v1/judge']());
    expect(JSON.parse(text)).toMatchObject({
      code: 'limit_exceeded',
      detail: expect.stringMatching(/^request: it needs more work/),
    });
  });

  test('rate-limits a small request only once it proves heavy', async () => {
    const analyse = (effort) => ({
      path: '/v1/drop/analyse',
      body: { grid: [], hand: 'AEINRSTLO', effort },
    });
    expect(await send(analyse(1), false)).toMatchObject({ status: 200, counted: [] });
    expect(await send(analyse(100), false)).toMatchObject({ status: 429 });
  });
});

test('the manual states every limit as it is', () => {
  const manual = readFileSync(new URL('../../../docs/limits.md', import.meta.url), 'utf8');
  const rows = manual.matchAll(/^\|.*\| +([\d,]+) \| `(\w+)` +\|$/gm);
  const stated = Array.from(rows, ([, value, name]) => [name, Number(value.replaceAll(',', ''))]);
  expect(Object.fromEntries(stated)).toEqual(LIMITS);
});
