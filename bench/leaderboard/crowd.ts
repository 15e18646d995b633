/** Generated boards, and what it costs to read them. */
import assert from 'node:assert/strict';
import { leaderboardPage, type PageQuery } from '../../src/server/leaderboards/leaderboards.ts';
import type { LocalDatabase } from './database.ts';

/** The hard shapes, each on a board of its own. The score is SQL in `n`, the player's number. */
export const CROWDS: { shape: string; board: string; score: string }[] = [
  { shape: 'all tied', board: 'names', score: '20' },
  // The widest range that a game has is Yahtzee's, 5 to 1,575.
  { shape: '4,096 scores', board: 'drop', score: '(n * 1597) % 4096 - 2048' },
  { shape: 'all distinct', board: 'distinct', score: '(n * 2654435761) % 4294967296' },
  // From 0 to nearly the largest that a score can be.
  {
    shape: 'every size',
    board: 'sizes',
    score: 'iif(n < 64 * 9, ((n % 64) << (6 * (n / 64))) % (1 << 53), n * 9007199)',
  },
];

const STEP = 50_000;
const FRIENDS = 100;

/** Names are in no order of score, so the matches of a search lie all over the board. */
const NAME = "'Player ' || (n * 7919 % 1000003)";

/** Adds the players numbered from `from` up to `to`, each with an all-time entry on every board. */
export async function addCrowd({ run }: LocalDatabase, from: number, to: number): Promise<void> {
  for (let first = from; first < to; first += STEP) {
    const numbers = `WITH RECURSIVE numbers (n) AS (
      SELECT ${first} UNION ALL SELECT n + 1 FROM numbers WHERE n + 1 < ${Math.min(to, first + STEP)}
    )`;
    const entries = CROWDS.map(
      ({ board, score }) => `${numbers}
        INSERT INTO entries (player_id, board, generation, period, score, achieved_at, name, search_name)
        SELECT 'p' || n, '${board}', ifnull((SELECT generation FROM boards WHERE id = '${board}'), 0), 'all',
          ${score}, n, ${NAME}, lower(${NAME})
        FROM numbers;`,
    );
    await run(`${numbers}
      INSERT INTO players SELECT 'p' || n, ${NAME}, 'hash' || n, 0, lower(${NAME}) FROM numbers;
      ${entries.join('\n')}`);
  }
}

/** The most rows read by each kind of request, over players from all parts of the board. */
export async function readingCosts(local: LocalDatabase, board: string, size: number) {
  const store = { database: local.database, now: Date.now };
  const host = { store, verifiers: {}, boards: { [board]: { title: board, unit: 'points' } } };
  const read = (query: PageQuery) => leaderboardPage(host, board, query, Date.now());
  const cost = async (options: PageQuery) => (await local.costOf(() => read(options))).read;
  const worst = { firstPage: await cost({}), laterPage: 0, pageAround: 0, rank: 0 };

  for (const share of [0, 0.3, 0.7, 0.999]) {
    const around = `p${Math.floor(share * size)}`;
    const { entries, next, previous, total } = await read({ around, limit: 1 });
    const [[{ rank }]] = (
      await local.run(`SELECT count(*) + 1 AS rank FROM entries
        WHERE period = 'all' AND board = '${board}' AND generation = 0 AND hidden = 0 AND negated < ${-entries[0].score}`)
    ).map(({ results }) => results as { rank: number }[]);
    assert.deepEqual([entries[0].playerId, entries[0].rank, total], [around, rank, size]);
    worst.rank = Math.max(worst.rank, await cost({ around, limit: 1 }));
    worst.pageAround = Math.max(worst.pageAround, await cost({ around }));
    for (const cursor of [next, previous]) {
      if (cursor) worst.laterPage = Math.max(worst.laterPage, await cost({ cursor }));
    }
  }

  const players = Array.from({ length: FRIENDS }, (_, i) => `p${Math.floor((i * size) / FRIENDS)}`);
  const [search, friends] = [
    { name: 'player 1', limit: 100 },
    { players, limit: FRIENDS },
  ];
  for (const query of [search, friends]) assert.equal((await read(query)).entries.length, 100);
  return { ...worst, search: await cost(search), friends: await cost(friends) };
}
