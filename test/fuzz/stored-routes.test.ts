import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { pick } from '../../src/engines/common/random.ts';
import { CATEGORIES } from '../../src/engines/yahtzee/boxes.ts';
import { startHost } from '../support/hosts.ts';
import { isStored, ROUTES } from '../support/routes.ts';
import { fuzz, TIMEOUT } from './fuzz.ts';
import { type Call, callOf, type Known, succeeded } from './requests.ts';

const SECRET = 'a-secret-for-the-fuzzer';
/** Where a call names these, the player's own are put in as it is sent, so that calls are seeded. */
const KNOWN: Known = {
  id: ['YAHTZEE', 'DROP', 'CROSSWORD'],
  playerId: ['PLAYER'],
  around: ['PLAYER'],
  board: ['names', 'names', 'yahtzee', 'drop', 'speed', 'OWN', 'OWN'],
  file: ['names.svg', 'OWN.svg'],
  cursor: ['12.1700000000000.PLAYER', '~-9.1.PLAYER', '1', '1700000000000.1'],
  period: ['all', 'day', 'Last week', 'month:2026-12', 'week:2026-12-21', 'day:2026-02-30'],
  players: ['PLAYER', 'u42,"a,b",'],
  version: [0],
  move: [
    { keep: [] },
    { category: 'chance' },
    { letter: 'A', column: 4 },
    { at: '8H', word: 'AT' },
    { exchange: 'E' },
    { pass: true },
  ],
  category: [...CATEGORIES],
  letter: ['A', 'q'],
};

const OWN_BOARD = [{ board: ['OWN'], player: ['u42'] }];
/** Values that go together. Drawn apart, they would seldom make a request that these routes accept. */
const MATCHED: Record<string, Known[]> = {
  'POST /v1/games/{id}/moves': [
    { id: ['YAHTZEE'], move: [{ keep: [] }, { category: 'chance' }] },
    { id: ['DROP'], move: [{ letter: 'A', column: 4 }] },
    { id: ['CROSSWORD'], move: [{ at: '8H', word: 'AT' }, { exchange: 'E' }, { pass: true }] },
  ],
  'POST /v1/leaderboards': [{ id: Array.from({ length: 1000 }, (_, i) => `board-${i}`) }],
  'POST /v1/leaderboards/{board}/scores': OWN_BOARD,
  'POST /v1/leaderboards/{board}/key': OWN_BOARD,
  'DELETE /v1/leaderboards/{board}': OWN_BOARD,
  'PATCH /v1/leaderboards/{board}': OWN_BOARD,
  'POST /v1/leaderboards/{board}/reset': OWN_BOARD,
  'GET /v1/leaderboards/{board}/bans': OWN_BOARD,
  'PUT /v1/leaderboards/{board}/bans/{player}': OWN_BOARD,
  'GET /v1/leaderboards/{board}/export': OWN_BOARD,
  'DELETE /v1/leaderboards/{board}/players/{player}': OWN_BOARD,
  'DELETE /v1/leaderboards/{board}/entries/{playerId}': [{ board: ['names'] }],
};

let server: Awaited<ReturnType<typeof startHost>>;
beforeAll(async () => {
  server = await startHost({ vars: { RATE_LIMIT: 'off', OPERATOR_SECRET: SECRET } });
});
afterAll(() => server?.stop());

const send = ({ path, headers, ...init }: Call, token: string) =>
  fetch(server.url + path, { ...init, headers: { ...headers, Authorization: `Bearer ${token}` } });

/** A player with an entry on a board, a new game of each kind, and a board of their own. */
async function newPlayer() {
  const post = async (path: string, body: object, token = '') => {
    const headers = { 'Content-Type': 'application/json' };
    const response = await send(
      { path, method: 'POST', headers, body: JSON.stringify(body) },
      token,
    );
    expect(response.ok).toBe(true);
    return (await response.json()) as { id: string; token: string; key: string };
  };
  const { id, token } = await post('/v1/players', { name: 'Ada' });
  await post('/v1/leaderboards/names', {}, token);
  const yahtzee = await post('/v1/games', { game: 'yahtzee' }, token);
  const drop = await post('/v1/games', { game: 'drop', opponent: 'greedy' }, token);
  const crossword = await post('/v1/games', { game: 'crossword', opponent: 'expert' }, token);
  const { key } = await post('/v1/leaderboards', { id, title: 'Own' }, SECRET);
  await post(`/v1/leaderboards/${id}/scores`, { player: 'u42', name: 'Ada', score: 1 }, key);
  const ids: Record<string, string> = {
    PLAYER: id,
    YAHTZEE: yahtzee.id,
    DROP: drop.id,
    CROSSWORD: crossword.id,
    OWN: id,
  };
  const named = (path: string) =>
    path.replace(/PLAYER|YAHTZEE|DROP|CROSSWORD|OWN/g, (at) => ids[at]);
  return { bearers: { player: token, operator: SECRET, app: key }, named };
}

describe('a route of stored games answers 2xx or a 4xx problem', { timeout: TIMEOUT }, () => {
  // Neither host has a verifier here, so runs are fuzzed in leaderboards/runs.test.ts.
  const routes = ROUTES.filter(isStored).filter(({ path }) => !path.endsWith('/runs'));
  test.for(routes.map((route) => [route.name, route] as const))('%s', async ([, route]) => {
    const [role = 'player'] = (route.security ?? []).flatMap(Object.keys);
    const usesUp = route.method === 'DELETE' || route.path.endsWith('/moves');
    let player = await newPlayer();
    await fuzz(
      route.parameters?.length || route.requestBody ? [40, 150] : [1, 10],
      (random) => {
        const matched = random(5) ? pick(MATCHED[route.name] ?? [{}], random) : {};
        return callOf(route, { ...KNOWN, ...matched }, random);
      },
      async (call) => {
        const path = player.named(call.path);
        const ok = await succeeded(await send({ ...call, path }, player.bearers[role]));
        if (ok && usesUp) player = await newPlayer();
        return ok;
      },
    );
  });
});
