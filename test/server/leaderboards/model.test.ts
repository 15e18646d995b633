/** The tallies and their bands, beside a plain list of scores. */
import { expect, test } from 'vitest';
import { pick, seededRandom } from '../../../src/engines/common/random.ts';
import { ranked } from '../../../src/engines/common/ranks.ts';
import { brief, useBoards } from './boards.ts';

const { asOperator, newBoard, addCrowd, rowsOf, local } = await useBoards();

test.each([
  ['small', (i) => ((i * 7919) % 4000) - 2000, '(i * 7919) % 4000 - 2000'],
  ['huge', (i) => (((i * 7919) % 2003) - 1001) * 2 ** 43, '((i * 7919) % 2003 - 1001) * (1 << 43)'],
  ['falling', (i) => -i * 1e9, '-i * 1000000000'],
])('ranks equal a plain sort as bands of %s scores split and empty', async (id, scoreOf, asSql) => {
  const random = seededRandom(2);
  const { report, read } = await newBoard(id, { scoring: 'latest' });
  const scores = new Map(Array.from({ length: 3000 }, (_, i) => [`${i + 1}`, scoreOf(i + 1) + 0]));
  const banned = new Set();
  const bands = async () => (await rowsOf(`SELECT 1 FROM bands WHERE board = '${id}'`)).length;
  await addCrowd(id, 'all', scores.size, asSql);
  const bandsWhenFull = await bands();

  // Taking out the lower half empties whole bands, into whose ranges later scores then fall.
  const middle = [...scores.values()].sort((a, b) => a - b)[scores.size / 2];
  await local.run(`DELETE FROM entries WHERE board = '${id}' AND score < ${middle}`);
  for (const [player, score] of scores) if (score < middle) scores.delete(player);
  expect(await bands()).toBeLessThan(bandsWhenFull);

  const shown = () =>
    ranked(
      [...scores]
        .filter(([player]) => !banned.has(player))
        .map(([playerId, score]) => ({ playerId, score })),
    );
  for (let step = 0; step < 60; step++) {
    const player = `${1 + random(3200)}`;
    const action = pick(['report', 'report', 'report', 'ban', 'unban', 'remove'], random);
    if (action === 'report') {
      scores.set(player, scoreOf(1 + random(3200)) + 0);
      const { body } = await report(player, scores.get(player), `P${player}`);
      expect(body.rank).toBe(1 + shown().filter(({ score }) => score > body.best).length);
    } else if (action === 'remove') {
      scores.delete(player);
      await asOperator('DELETE', `/${id}/entries/${player}`);
    } else {
      const who = action === 'ban' ? player : ([...banned][0] ?? player);
      banned[action === 'ban' ? 'add' : 'delete'](who);
      await asOperator(action === 'ban' ? 'PUT' : 'DELETE', `/${id}/bans/${who}`);
    }
  }

  const inAnyOrder = (entries) => brief({ entries }).map(String).sort();
  async function everyPage(query) {
    const entries = [];
    for (let cursor = ''; cursor !== null; ) {
      const page = await read(`?${new URLSearchParams({ ...query, ...(cursor && { cursor }) })}`);
      expect(page.total).toBe(shown().length);
      entries.push(...page.entries);
      cursor = page.next;
    }
    return entries;
  }
  expect(inAnyOrder(await everyPage({ limit: 97 }))).toEqual(inAnyOrder(shown()));
  expect(inAnyOrder(await everyPage({ name: 'p', limit: 100 }))).toEqual(inAnyOrder(shown()));
});
