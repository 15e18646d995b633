import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { addCrowd, CROWDS, readingCosts } from '../../../bench/leaderboard/crowd.ts';
import { type LocalDatabase, openDatabase } from '../../../bench/leaderboard/database.ts';
import { pick, seededRandom } from '../../../src/engines/common/random.ts';
import { ranked } from '../../../src/engines/common/ranks.ts';
import { deleteExpired } from '../../../src/server/database/expiry.ts';
import { type Store, transact } from '../../../src/server/database/store.ts';
import { enter, playerAsEntrant } from '../../../src/server/leaderboards/entries.ts';
import { removePlayer } from '../../../src/server/leaderboards/moderation.ts';
import { builtInBoard } from '../../../src/server/leaderboards/settings.ts';
import { readStandings } from '../../../src/server/leaderboards/standings.ts';
import { deletePlayer } from '../../../src/server/players/players.ts';

let local: LocalDatabase;
let store: Store;
const clock = 0;

beforeAll(async () => {
  local = await openDatabase();
  await local.migrate();
  store = { database: local.database, now: () => clock };
});
beforeEach(() => local.run('DELETE FROM players'));
afterAll(() => local?.close());

const addPlayers = (ids) =>
  local.run(
    `INSERT INTO players VALUES ${ids.map((id) => `('${id}', '${id}', '${id}', 0, '${id}')`)}`,
  );

const DROP = builtInBoard('drop');
const result = (id, score, time) => enter(DROP, { score }, time, playerAsEntrant(id));
const read = (options) => readStandings(store, DROP, { period: 'all', ...options });

const brief = ({ entries }) => entries.map(({ rank, playerId, score }) => [rank, playerId, score]);

/** Neighbours of every size, on both sides of zero. */
const EDGES = [6, 12, 18, 30, 36, 48].flatMap((bits) =>
  [-1, 0, 1].flatMap((off) => [2 ** bits + off, off - 2 ** bits]),
);

test.each([
  ['those of games', [-129, -128, -65, -64, -63, -1, 0, 1, 63, 64, 65, 127, 128, 1575]],
  [
    'of any size',
    [...EDGES, -1, 0, 2 ** 49, 3 * 2 ** 30, Number.MAX_SAFE_INTEGER, Number.MIN_SAFE_INTEGER],
  ],
])(
  'pages and ranks equal a plain sort, through ties, better games and removals, with scores %s',
  async (_, scores) => {
    const random = seededRandom(1);
    const ids = Array.from({ length: 60 }, (_, i) => `p${100 + i}`);
    const games = Array.from({ length: 100 }, (_, i) => ({
      playerId: pick(ids, random),
      score: pick(scores, random),
      time: i >> 2,
    }));
    await addPlayers(ids);
    await transact(
      store,
      ...games.map(({ playerId, score, time }) => result(playerId, score, time)),
    );
    const best = new Map();
    for (const game of games) {
      if (game.score > (best.get(game.playerId)?.score ?? -Infinity)) best.set(game.playerId, game);
    }
    const [removed, deleted] = best.keys();
    await removePlayer(store, DROP, removed);
    await deletePlayer(store, { id: deleted, name: deleted });
    const left = [...best.values()].slice(2);
    left.sort((a, b) => a.time - b.time || a.playerId.localeCompare(b.playerId));
    const expected = brief({ entries: ranked(left) });

    for (const limit of [3, 7, 1000]) {
      const seen = [];
      let cursor: string | undefined;
      do {
        const page = await read({ limit, cursor });
        expect(page.total).toBe(expected.length);
        seen.push(...brief(page));
        cursor = page.next ?? undefined;
      } while (cursor);
      expect(seen).toEqual(expected);
    }
    const upward = [];
    for (let options = { around: expected.at(-1)[1], limit: 1 }; options.cursor !== null; ) {
      const page = await read(options);
      upward.unshift(...brief(page));
      options = { cursor: page.previous, limit: 4 };
    }
    expect(upward).toEqual(expected);
    for (const place of [0, 1, 2, 17, 30, expected.length - 1]) {
      const page = await read({ around: expected[place][1], limit: 5 });
      expect(brief(page)).toEqual(expected.slice(Math.max(0, place - 2)).slice(0, 5));
    }
    const absent = await read({ around: removed, limit: 5 });
    expect(brief(absent)).toEqual(expected.slice(0, 5));
  },
);

test('a cursor keeps its place when entries arrive above it', async () => {
  await addPlayers(['a', 'b', 'c']);
  await transact(store, result('a', 9, 0), result('b', 5, 0));
  const { next } = await read({ limit: 1 });
  await transact(store, result('c', 20, 1));
  expect(brief(await read({ cursor: next }))).toEqual([[3, 'b', 5]]);
});

test('the rows that D1 reads do not grow with the board', async () => {
  const costs = (size) =>
    Array.fromAsync(CROWDS, ({ board }) => readingCosts(local, board, size)).then((all) =>
      all.flatMap(Object.values),
    );
  await addCrowd(local, 0, 4_096);
  const small = await costs(4_096);
  await addCrowd(local, 4_096, 20_000);
  const large = await costs(20_000);
  large.forEach((rows, i) => {
    expect(rows).toBeGreaterThan(0);
    expect(rows).toBeLessThanOrEqual(Math.min(1_000, 2 * small[i]));
  });
  expect((await local.costOf(() => deleteExpired(store))).read).toBeLessThan(20);
  expect((await local.costOf(() => deletePlayer(store, { id: 'p7' }))).read).toBeLessThan(400);
});
