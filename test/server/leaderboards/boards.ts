import { afterAll, expect } from 'vitest';
import { openDatabase } from '../../../bench/leaderboard/database.ts';
import { hostOn, OPERATOR } from '../../../bench/leaderboard/host.ts';
import { deleteExpired } from '../../../src/server/database/expiry.ts';

export const brief = ({ entries }) =>
  entries.map(({ rank, playerId, score }) => [rank, playerId, score]);

/** The status, the field and the reason of a refusal. */
export const refusalIn = ({ status, body }) => `${status} ${body.field} ${body.reason}`;

/** The API on a D1 database of this file's own, with a clock that the tests move. */
export async function useBoards({ verifiers = {}, limits = false } = {}) {
  const local = await openDatabase();
  await local.migrate();
  afterAll(local.close);
  const clock = { now: Date.parse('2027-01-06T12:00:00Z') };
  const store = { database: local.database, now: () => clock.now };
  const call = hostOn(local, store.now, limits, verifiers);
  const asOperator = (method, path, body?) =>
    call(method, `/v1/leaderboards${path}`, { token: OPERATOR, body });

  async function newBoard(id, fields = {}) {
    const { status, body } = await asOperator('POST', '', { id, title: 'Maze', ...fields });
    expect([status, body.id]).toEqual([201, id]);
    const path = `/v1/leaderboards/${id}`;
    const send = (token, body) => call('POST', `${path}/scores`, { token, body });
    return {
      path,
      key: body.key,
      send,
      report: (player, score, name = 'Ada', token = body.key) =>
        send(token, { player, name, score }),
      read: async (query = '') => (await call('GET', path + query)).body,
    };
  }

  return {
    local,
    clock,
    store,
    call,
    asOperator,
    newBoard,
    join: async (name = 'Ada') => (await call('POST', '/v1/players', { body: { name } })).body,
    rowsOf: async (query) => (await local.run(query))[0].results,
    sweep: () => deleteExpired(store),
    /** Gives players 1 to `count` an entry in one period. `score` is SQL in `i`, the player's number. */
    addCrowd: (id, period, count, score = 'i') =>
      local.run(`WITH RECURSIVE n (i) AS (VALUES (1) UNION SELECT i + 1 FROM n WHERE i < ${count})
        INSERT INTO entries (player_id, board, generation, period, score, achieved_at, name, search_name)
        SELECT '${id}:' || i, id, generation, '${period}', ${score}, 0, 'P' || i, 'p' || i
        FROM n, boards WHERE id = '${id}'`),
  };
}
