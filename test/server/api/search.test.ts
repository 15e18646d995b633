import { afterAll, beforeAll, expect, test } from 'vitest';
import { runCli } from '../../support/cli.ts';
import { startHost } from '../../support/hosts.ts';
import { caller } from '../play/play.ts';

const EMPTY = `${Array(15).fill(15).join('/')} CLUMP/`;

let server: Awaited<ReturnType<typeof startHost>>;
let call: ReturnType<typeof caller>;
beforeAll(async () => {
  server = await startHost({ vars: { RATE_LIMIT: 'off' } });
  call = caller(server.url);
});
afterAll(() => server?.stop());

test.each([
  ['/v1/search?pattern=c?o??w??d', ['search', 'c?o??w??d'], 'CROSSWORD'],
  [
    '/v1/search?only=tilesw&include=w&notAt=1:w,2:x&minLength=6&common=true&sort=random&seed=3',
    'search --only tilesw -i w --not-at 1:w --not-at 2:x --min-length 6 -c --sort random --seed 3'.split(
      ' ',
    ),
    'SWEETEST',
  ],
  [
    '/v1/search?pattern=?oche&singleLetters=true&lexicon=es',
    ['search', '?oche', '--single-letters', '-l', 'es'],
    'NOCHE',
  ],
  [['/v1/check', { words: ['“qi”', 'za.'] }], ['check', '“qi”, za.'], '{"valid":true'],
  ['/v1/words/went', ['define', 'went'], '"baseForm":"GO"'],
  ['/v1/words/a%C3%B1o?lexicon=es', ['define', 'año', '-l', 'es'], '"word":"AÑO","valid":true'],
  [
    '/v1/words?rack=wizard?&common=true&lexicon=en-full',
    ['words', 'wizard?', '-c', '-l', 'en-full'],
    'WIZARDS',
  ],
  [
    ['/v1/check', { words: ['qi', 'qj'] }],
    ['check', 'qi', 'qj'],
    '{"valid":false,"words":[{"word":"QI","valid":true',
  ],
  [['/v1/define', { words: ['went', 'Qi', 'qj'] }], ['define', 'went,Qi', 'qj'], 'life force'],
  [
    ['/v1/wordle', { guesses: [{ word: 'crane', colours: '⬛🟨🟩⬛⬛' }], hard: true }],
    ['wordle', 'crane', 'bygbb', '--hard'],
    '"candidates":["ALARM",',
  ],
  [['/v1/grid/words', { grid: ['tea', 's[qu]i'] }], ['grid', 'tea', 's[qu]i'], '"QUIETS"'],
  ['/v1/daily/bee?date=2027-01-01', ['daily', 'bee', '--date', '2027-01-01'], '"AMBIENT"'],
  [
    '/v1/words?rack=wizard?&base=true&defined=true&sort=frequency',
    ['words', 'wizard?', '--base', '--defined', '--sort', 'frequency'],
    '"frequency":63',
  ],
  [
    ['/v1/board/moves', { cgp: EMPTY, preset: 'Words-With-Friends' }],
    ['board', EMPTY, '--preset', 'words-with-friends'],
    '"at":"8D","word":"CLUMP","score":32',
  ],
])('%j answers as the CLI does', async (request, args, part) => {
  const { body } =
    typeof request === 'string'
      ? await call('GET', request)
      : await call('POST', request[0], { body: request[1] });
  expect(JSON.stringify(body)).toContain(part);
  expect(JSON.parse((await runCli([...args, '--json'])).stdout)).toEqual(body);
});

test('a shuffle is cached only if it was given its seed', async () => {
  const cacheOf = async (query) =>
    (await call('GET', `/v1/search?sort=random${query}`)).headers.get('Cache-Control');
  expect([await cacheOf(''), await cacheOf('&seed=1')]).toEqual([
    'no-store',
    'public, max-age=3600',
  ]);
});

test("a daily puzzle is today's unless it is given a date, and is cached only if it is", async () => {
  const [today, dated] = await Promise.all(
    ['', '?date=2027-01-01'].map((query) => call('GET', `/v1/daily/word${query}`)),
  );
  expect(Math.abs(Date.parse(today.body.date) + 43_200_000 - Date.now())).toBeLessThan(43_260_000);
  expect(dated.body).toEqual({ date: '2027-01-01', word: 'TIGER' });
  expect([today, dated].map(({ headers }) => headers.get('Cache-Control'))).toEqual([
    'no-store',
    'public, max-age=3600',
  ]);
});

test('a tile set from the catalog can be changed and sent back, and a fault in one is named', async () => {
  const [english] = (await call('GET', '/v1/lexicons')).body.tileSets;
  const best = async (tileSet) =>
    (await call('POST', '/v1/rack/best', { body: { rack: 'AT', tileSet } })).body;
  const withA = (change) => ({
    ...english,
    tiles: english.tiles.with(0, { ...english.tiles[0], ...change }),
  });
  expect((await best(withA({ value: 40 }))).score).toBe(41);
  expect((await best(withA({ value: 'one' }))).detail).toBe(
    'tileSet.tiles[0].value: expected a number, but found a string',
  );
  expect((await best('klingon')).detail).toMatch(/^tileSet: "klingon" is not one of en/);
});

test.each([
  '/v1/words/a1',
  '/v1/words/%zz',
  '/v1/words/..%2F..%2Fx',
  `/v1/words/${'a'.repeat(201)}`,
  '/v1/search?notAt=x',
])('%.30s is refused', async (path) => {
  expect((await call('GET', path)).status).toBe(400);
});

test('a Word Drop game with everyday words scores only those, and is not ranked', async () => {
  const { token } = (await call('POST', '/v1/players', { body: { name: 'Ada' } })).body;
  const start = async (setup) =>
    (await call('POST', '/v1/games', { token, body: { game: 'drop', ...setup } })).body;
  expect((await start({ opponent: 'easy' })).state).toMatchObject({
    opponent: 'easy',
    lexicon: 'en',
    ranked: false,
  });
  let game = await start({ opponent: 'expert', lexicon: 'en-common' });
  while (!game.finished) {
    const move = { letter: game.state.hand[0], column: game.state.grid[0].indexOf('_') + 1 };
    game = (
      await call('POST', `/v1/games/${game.id}/moves`, {
        token,
        body: { version: game.version, move },
      })
    ).body;
  }
  expect(game.state).toMatchObject({ lexicon: 'en-common', ranked: false });
  expect(
    new Set(game.state.moves.flatMap(({ words }) => words.map(({ common }) => common))),
  ).toEqual(new Set([true]));
});
