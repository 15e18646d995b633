import { afterAll, beforeAll, expect, test } from 'vitest';
import { LIMITS } from '../../../src/engines/common/limits.ts';
import {
  findMoves,
  loadLexicon,
  parseBoard,
  parseGcg,
  reviewGcg,
} from '../../../src/library/index.ts';
import { CGP, ENDGAME, GCG, ONE_IN_THE_BAG, ROWS } from '../../engines/crossword/fixtures.ts';
import { runCli } from '../../support/cli.ts';
import { startHost } from '../../support/hosts.ts';

let server: Awaited<ReturnType<typeof startHost>>;
beforeAll(async () => {
  server = await startHost({ vars: { RATE_LIMIT: 'off' } });
});
afterAll(() => server?.stop());

async function answer(route, body) {
  const response = await fetch(`${server.url}/v1/board/${route}`, {
    method: 'POST',
    body: JSON.stringify(body),
    headers: { 'Content-Type': 'application/json' },
  });
  return response.json();
}

test('a board and its CGP have the moves that the library finds, page by page', async () => {
  const all = findMoves(await loadLexicon(), parseBoard(ROWS), 'OOOTMIL', { limit: 200 });
  const first = await answer('moves', { board: ROWS, rack: 'oootmil', limit: 100 });
  const second = await answer('moves', { cgp: CGP, limit: 100, cursor: first.next });
  expect({ ...second, moves: [...first.moves, ...second.moves] }).toEqual(all);
});

test('a request can bring its own layout, words and letter values', async () => {
  const page = await answer('moves', {
    cgp: '3/3/3 QQ/',
    rack: 'CAT',
    layout: { premiums: ['...', 'tD.', '...'] },
    dictionary: ['cat'],
    tileSet: 'contest',
  });
  expect(page).toMatchObject({ total: 1, moves: [{ at: '2A', word: 'CAT', score: 18 }] });
});

test("a dictionary gets the tiles of the position's language", async () => {
  const cgp = '3/3/3 UUR/ 0/0 0 ld dutch; premiums .../.../...;';
  const scoreWith = async (more) =>
    (await answer('moves', { cgp, dictionary: ['uur'], ...more })).moves[0].score;
  expect([await scoreWith({}), await scoreWith({ tileSet: 'en' })]).toEqual([10, 3]);
});

test("a position's options choose the language and the bonus", async () => {
  const cgp = `${Array(15).fill(15).join('/')} [CH]AQUETA/ 0/0 0 ld spanish; bb 10;`;
  const play = { cgp, at: '8H', word: '[CH]AQUETA' };
  expect(await answer('check', play)).toMatchObject({ valid: true, score: 42, leave: '' });
  expect((await answer('check', { ...play, lexicon: 'en' })).detail).toContain('the English tiles');
});

test('a check names the words that are not allowed', async () => {
  const play = await answer('check', { board: ROWS, at: '9H', word: 'AQ' });
  expect(play).toMatchObject({ valid: false, invalidWords: ['AQ', 'ALQ'], leave: null });
});

test('a review is the same as in the library', async () => {
  expect(await answer('review', { gcg: GCG })).toEqual(
    reviewGcg(await loadLexicon(), parseGcg(GCG), { rollouts: 40 }),
  );
});

test('more rollouts or nodes than a request may have are refused', async () => {
  expect(
    (await answer('simulate', { cgp: CGP, rollouts: LIMITS.requestRollouts + 1 })).detail,
  ).toContain('rollouts');
  expect(
    (await answer('endgame', { cgp: ENDGAME, nodes: LIMITS.requestNodes + 1 })).detail,
  ).toContain('nodes');
});

test.each([
  ['moves', { cgp: CGP }, [CGP]],
  ['check', { cgp: CGP, at: 'L7', word: '..OOT' }, [CGP, 'L7', '..OOT']],
  ['review', { gcg: GCG, rollouts: 20 }, ['-', '--rollouts', '20']],
  ['analyse', { cgp: CGP }, [CGP]],
  ['simulate', { cgp: CGP, rollouts: 100, seed: 1 }, [CGP, '--rollouts', '100', '--seed', '1']],
  [
    'infer',
    {
      board: ROWS,
      rack: 'OOOTMIL',
      lastMove: { exchange: 2 },
      otherRack: 'q',
      samples: 50,
      seed: 1,
    },
    [CGP, '--last-move', 'exchange 2', '--other-rack', 'Q', '--samples', '50', '--seed', '1'],
  ],
  ['pre-endgame', { cgp: ONE_IN_THE_BAG, nodes: 3_000 }, [ONE_IN_THE_BAG, '--nodes', '3000']],
  ['endgame', { cgp: ENDGAME }, [ENDGAME]],
  [
    'endgame',
    { cgp: ENDGAME, include: [{ pass: true }], nodes: 3_000 },
    [ENDGAME, '-i', 'pass', '--nodes', '3000'],
  ],
  ['move', { cgp: CGP, level: 'casual', seed: 1 }, [CGP, '--level', 'casual', '--seed', '1']],
])('board %s --json prints what the route answers', async (route, body, args) => {
  const { stdout } = await runCli(['board', route, ...args, '--json'], { stdin: GCG });
  expect(JSON.parse(stdout)).toEqual(await answer(route, body));
});

test.each([
  ['moves', { rack: 'A' }, 'board: give either a board or a cgp'],
  ['moves', { board: ROWS, cgp: CGP }, 'board: give either a board or a cgp'],
  ['moves', { board: ROWS }, 'rack: missing'],
  ['moves', { board: ROWS, rack: 'ABCDEFGH' }, 'rack: at most 7 tiles'],
  ['moves', { board: ROWS.with(3, '..'), rack: 'A' }, 'board, row 4: '],
  ['moves', { board: Array(9999).fill(1), rack: 'A' }, 'board'],
  ['moves', { cgp: CGP.replace('S3', 'S2') }, 'cgp, row 7: '],
  ['moves', { cgp: `${CGP} ld polish;` }, 'lexicon: the game is in "polish"'],
  ['moves', { cgp: CGP, layout: { premiums: [] } }, 'layout.premiums: '],
  ['moves', { cgp: CGP, racks: 'A' }, 'no field called "racks"'],
  ['check', { cgp: CGP, at: '1A', word: 'TO' }, 'word: it touches no tile'],
  [
    'simulate',
    { cgp: CGP, include: [{ at: '1A', word: 'TO' }] },
    'include: word: it touches no tile',
  ],
  ['simulate', { cgp: CGP, include: ['pass'] }, '{ at, word }'],
  ['simulate', { cgp: CGP, otherRack: 'QQ' }, 'the other rack is QQ'],
  ['infer', { cgp: CGP }, 'lastMove: missing'],
  [
    'infer',
    { cgp: CGP, lastMove: { at: '1A', word: 'TO' } },
    'lastMove: word: the board must show it',
  ],
  ['pre-endgame', { cgp: CGP }, 'it is no pre-endgame'],
  ['review', { gcg: `${GCG}>ada: oops` }, 'line 16: '],
  ['review', { gcg: GCG, layout: { bonus: -1 } }, 'layout.bonus: '],
])('bad input to %s is a 400 that names the cause: %#', async (route, body, detail) => {
  expect(await answer(route, body)).toMatchObject({
    status: 400,
    detail: expect.stringContaining(detail),
  });
});
