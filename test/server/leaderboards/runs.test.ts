import { expect, test, vi } from 'vitest';
import { hostOn } from '../../../bench/leaderboard/host.ts';
import { DAY } from '../../../src/server/leaderboards/periods.ts';
import { fuzz } from '../../fuzz/fuzz.ts';
import { callOf } from '../../fuzz/requests.ts';
import { ROUTES } from '../../support/routes.ts';
import { brief, refusalIn, useBoards } from './boards.ts';

vi.spyOn(console, 'log').mockImplementation(() => {});

/** A run's score is the sum of its inputs, which must start with its seed. */
async function adder(seed, inputs) {
  if (inputs[0] !== seed) throw new Error('The secret of the maze is 42.');
  return inputs.slice(1).reduce((sum, step) => sum + step, 0);
}

const verifiers = {
  ...Object.fromEntries(['once', 'thrown', 'old', 'other', 'fuzzed'].map((id) => [id, adder])),
  timed: (_seed, _inputs, { elapsedMs }) => elapsedMs,
};
const { local, clock, store, call, asOperator, newBoard, join, rowsOf, sweep } = await useBoards({
  verifiers,
});

async function start(board, { token }) {
  const { status, body } = await call('POST', `${board.path}/runs`, { token });
  expect(status).toBe(201);
  const play = (...steps) => ({ run: body.run, inputs: [body.seed, ...steps] });
  return { ...body, play };
}

test('a run counts once, for its own player, at the score that the verifier gives', async () => {
  const [board, other] = [await newBoard('once', { scoring: 'sum' }), await newBoard('other')];
  const [ada, eve] = [await join(), await join('Eve')];
  const { play, seed } = await start(board, ada);
  expect((await start(board, ada)).seed).not.toBe(seed);

  const refused = await Promise.all([
    board.send(eve.token, play(9)),
    other.send(ada.token, play(9)),
    board.send(ada.token, { score: 9 }),
    board.send(ada.token, { ...play(1), score: 9 }),
    board.send(board.key, { player: 'a', score: 9 }),
  ]);
  expect(refused.map(refusalIn)).toEqual([
    '403 run other_players_run',
    '404 run no_such_run',
    '400 score field_not_taken',
    '400 score field_not_taken',
    '403 Authorization board_needs_token',
  ]);

  const copies = await Promise.all([1, 2, 3, 4].map(() => board.send(ada.token, play(2, 3))));
  copies.sort((a, b) => a.status - b.status);
  expect(copies[0].body).toEqual({ score: 5, rank: 1, best: 5, display: '5' });
  for (const { status, body } of copies.slice(1)) {
    expect([status, body.reason, body.values]).toEqual([409, 'run_spent', { score: 5 }]);
  }
  expect(await board.read()).toMatchObject({ source: 'verified', entries: [{ score: 5 }] });
});

test('a verifier that throws, or gives no fit score, costs that run alone', async () => {
  const [board, ada] = [await newBoard('thrown', { max: 100 }), await join()];
  const good = await start(board, ada);
  for (const [inputsOf, refusal] of [
    [() => [0.5], '400 inputs run_refused'],
    [() => null, '400 inputs run_refused'],
    [(seed) => [seed, 'text'], '400 inputs run_refused'],
    [(seed) => [seed, 101], '400 score number_too_large'],
  ]) {
    const { run, seed, play } = await start(board, ada);
    const answer = await board.send(ada.token, { run, inputs: inputsOf(seed) });
    expect(refusalIn(answer)).toBe(refusal);
    expect(JSON.stringify(answer.body)).not.toContain('secret');
    expect((await board.send(ada.token, play(1))).body).toMatchObject({ reason: 'run_spent' });
  }
  await board.send(ada.token, good.play(7));
  expect(brief(await board.read())).toEqual([[1, ada.id, 7]]);
});

test('a run expires after a day, and does not outlive a reset', async () => {
  const [board, ada] = [await newBoard('old'), await join()];
  const [early, late] = [await start(board, ada), await start(board, ada)];
  clock.now = Date.parse(late.expiresAt) - 1;
  await sweep();
  expect((await board.send(ada.token, early.play(1))).status).toBe(200);
  clock.now += 1;
  expect(refusalIn(await board.send(ada.token, late.play(9)))).toBe('409 run run_expired');
  clock.now += DAY;
  await sweep();
  expect(await rowsOf('SELECT * FROM runs')).toEqual([]);
  expect(refusalIn(await board.send(ada.token, late.play(9)))).toBe('409 run run_expired');

  const beforeReset = await start(board, ada);
  await asOperator('POST', '/old/reset');
  expect(refusalIn(await board.send(ada.token, beforeReset.play(9)))).toBe('404 run no_such_run');
});

test("a verifier can time a run by the server's clock", async () => {
  const [board, ada] = [await newBoard('timed', { unit: 'ms' }), await join()];
  const { play } = await start(board, ada);
  clock.now += 61_250;
  expect((await board.send(ada.token, play())).body.display).toBe('1:01.250');
});

test('a board never mixes scores that were verified with scores that were not', async () => {
  const [board, ada] = [await newBoard('late', { writers: 'players' }), await join()];
  await board.send(ada.token, { score: 999 });
  const verifying = hostOn(local, store.now, false, { late: adder });
  const sourceBy = async (host) => (await host('GET', board.path)).body.source;
  const startRun = () => verifying('POST', `${board.path}/runs`, ada);
  expect(await sourceBy(verifying)).toBe('players');
  expect(refusalIn(await startRun())).toBe('409 board board_of_other_source');

  await asOperator('POST', '/late/reset');
  expect([await sourceBy(verifying), await sourceBy(call)]).toEqual(['verified', 'players']);
  const { run, seed } = (await startRun()).body;
  await verifying('POST', `${board.path}/scores`, { ...ada, body: { run, inputs: [seed, 1] } });
  expect(refusalIn(await board.send(ada.token, { score: 999 }))).toBe(
    '409 board board_of_other_source',
  );
  expect(await sourceBy(call)).toBe('verified');
});

test('whatever is sent as a run gets 2xx or a 4xx problem', async () => {
  const [board, ada] = [await newBoard('fuzzed'), await join()];
  const route = ROUTES.find(({ path }) => path.endsWith('/scores'));
  const { run, inputs, metadata } = route.requestBody.content['application/json'].schema.properties;
  const schema = { properties: { run, inputs, metadata }, required: ['run', 'inputs'] };
  const asRun = { ...route, requestBody: { content: { 'application/json': { schema } } } };
  await fuzz(
    [100, 2_000],
    (random) => callOf(asRun, { run: ['RUN'], inputs: [['SEED', 1], ['SEED'], [[]]] }, random),
    async ({ body }) => {
      const { run, seed } = await start(board, ada);
      const text = body.replace('RUN', run).replace('"SEED"', seed);
      const { status } = await call('POST', `${board.path}/scores`, { ...ada, text });
      expect(status).toBeLessThan(500);
      return status === 200;
    },
  );
  const { run: id } = await start(board, ada);
  const nested = `${'['.repeat(40_000)}${']'.repeat(40_000)}`;
  const text = `{"run":"${id}","inputs":${nested},"metadata":{"a":${nested}}}`;
  expect(refusalIn(await call('POST', `${board.path}/scores`, { ...ada, text }))).toBe(
    '400 metadata unexpected',
  );
});
