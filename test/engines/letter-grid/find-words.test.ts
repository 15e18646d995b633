import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Budget } from '../../../src/engines/common/budget.ts';
import { compileLexicon, findGridWords, loadLexicon } from '../../../src/library/index.ts';
import { gridScore, plainGridWords } from '../../reference/letter-grid.ts';
import { englishWords } from '../../reference/words.ts';
import { holds } from '../../support/properties.ts';

const english = await loadLexicon();
const GRID = ['TEAN', 'S[QU]IR', 'DLOP', 'HMEA'];

const rowsOf = (cells) =>
  cells.map((row) => row.map((cell) => (cell[1] ? `[${cell}]` : cell)).join(''));

function everyWord(lexicon, grid, options) {
  const words = [];
  for (let cursor: string | null | undefined; cursor !== null; ) {
    const page = findGridWords(lexicon, grid, { ...options, cursor });
    words.push(...page.words);
    cursor = page.next;
  }
  return words;
}

function expectPlainAnswer(lexicon, list, cells, options) {
  const expected = plainGridWords(list, cells).filter(
    ({ length }) => length >= (options.minLength ?? 3),
  );
  const words = everyWord(lexicon, rowsOf(cells), options);
  expect(words.map(({ word }) => word).sort()).toEqual(expected.sort());
  expect(words.map(({ word }) => word.length)).toEqual(
    expected.map(({ length }) => length).sort((a, b) => b - a),
  );
  expect(findGridWords(lexicon, rowsOf(cells), options)).toMatchObject({
    total: expected.length,
    score: expected.reduce((sum, word) => sum + gridScore(word), 0),
  });
  const isTraced = ({ word, path }) =>
    path.map(({ row, column }) => cells[row - 1][column - 1]).join('') === word &&
    new Set(path.map(({ row, column }) => `${row} ${column}`)).size === path.length &&
    path
      .slice(1)
      .every((to, i) => Math.hypot(to.row - path[i].row, to.column - path[i].column) < 1.5);
  expect(words.filter((word) => !isTraced(word))).toEqual([]);
}

const grids = (cells, most) =>
  fc
    .integer({ min: 1, max: most })
    .chain((width) =>
      fc.array(fc.array(fc.constantFrom(...cells), { minLength: width, maxLength: width }), {
        minLength: 1,
        maxLength: most,
        size: 'max',
      }),
    )
    .filter((rows) => rows.flat().length !== 9 || rows.length === 3);

describe('a grid has the words that can be traced one by one', () => {
  test.each([
    ['with repeats and cells of two letters', 'en', ['A', 'A', 'B', 'C', 'AB', 'CC']],
    [
      'in Spanish, where two cells may make one tile',
      'es',
      ['A', 'C', 'H', 'L', 'L', 'CH', 'LL', 'AC', 'K'],
    ],
  ])('%s', async (_, tileSet, cells) => {
    const word = fc.string({ unit: fc.constantFrom(...cells), minLength: 1, maxLength: 6 });
    const options = fc.record({
      limit: fc.integer({ min: 3, max: 30 }),
      minLength: fc.integer({ min: 1, max: 4 }),
    });
    await holds(
      fc.property(
        fc.array(word, { minLength: 60, maxLength: 60 }),
        grids(cells, 4),
        options,
        (list, grid, options) => {
          const lexicon = compileLexicon(list, { tileSet });
          expectPlainAnswer(lexicon, [...lexicon.words()], grid, options);
        },
      ),
    );
  });

  test('in English, up to the largest size', async () => {
    const letters = [...'AEINRSTL'];
    const list = englishWords().filter((word) => /^[AEINRSTL]+$/.test(word));
    const largest = Array.from({ length: 10 }, (_, row) =>
      Array.from({ length: 10 }, (_, column) => letters[(row * row + column * (row + 3)) % 8]),
    );
    expectPlainAnswer(english, list, largest, { limit: 1000 });
    await holds(
      fc.property(grids(letters, 10), (cells) =>
        expectPlainAnswer(english, list, cells, { limit: 1000 }),
      ),
      10,
    );
  });
});

test('with common, it has just the everyday words', () => {
  const all = everyWord(english, GRID, {});
  expect(everyWord(english, GRID, { common: true })).toEqual(all.filter(({ common }) => common));
  expect(all.map(({ word }) => word)).toContain('QUIET');
});

test.each([
  [['tean', 's[qu]ir', 'dlop', 'hmea']],
  [['T E A N', 'S Qu I R', 'D L O P', 'H M E A']],
  [['t,e,a,n', 's,qu,i,r', 'd,l,o,p', '', 'h,m,e,a']],
  [['"T";"E";"A";"N"', '"S";"Qu";"I";"R"', 'DL OP', 'HM EA', '"";""']],
  [['Tean', 's[qu]ir', 'dlop', 'hmea']],
  [['TEAN', 'SQuIR', 'DLOP', 'HMÉA']],
  ['\ufeffTEAN\r\nS[QU]IR\r\n\r\nDLOP\r\nHMEA\r\n'],
  ['TEAN/S[QU]IR/DLOP/HMEA'],
  ['tean s[qu]ir dlop hmea'],
  ['tean s[qu]ir, dlop hmea'],
  ['TEANS[QU]IRDLOPHMEA'],
  ['t,e,a,n; s,qu,i,r; d,l,o,p; h,m,e,a'],
  ['t e a n | s qu i r | d l o p | h m e a'],
  ['t e a n s qu i r d l o p h m e a'],
])('%j is read as clean input is', (grid) => {
  expect(findGridWords(english, grid)).toEqual(findGridWords(english, GRID));
});

test.each([['teasqidlo'], [[...'teasqidlo']], ['t,e,a;s,q,i;d,l,o']])(
  '%j is three rows',
  (grid) => {
    expect(findGridWords(english, grid).grid).toEqual(['TEA', 'SQI', 'DLO']);
  },
);

test.each(['t,e,a,n s,q,i,r', 't|e|a|n  s|q|i|r', '"t","e","a","n" "s","q","i","r"'])(
  'the space in %s ends a row',
  (grid) => {
    expect(findGridWords(english, grid).grid).toEqual(['TEAN', 'SQIR']);
  },
);

test.each([
  [['TEAN', 'SQUIR'], 'uneven_letter_rows'],
  ['Grid\nSERS\nPATG\nLINE\nSERS', 'title_or_row'],
  ['teansquirdlophmea', 'run_not_square'],
  ['teasquidlo', 'run_not_square'],
  [['TE4N'], 'not_a_letter_cell'],
  [['T[QUE]N'], 'not_a_letter_cell'],
  [['TEЖN'], 'unknown_tile'],
  [[], 'missing'],
  [[['T', 'E']], 'unexpected'],
  [Array(11).fill('TEA'), 'too_many'],
  [['ABCDEFGHIJK', 'ABCDEFGHIJK'], 'too_many'],
  [Array(10).fill('[QU]'.repeat(10)), 'too_many'],
])('%j is refused', (grid, reason) => {
  expect(() => findGridWords(english, grid)).toThrow(expect.objectContaining({ reason }));
});

test('a search for a path that is not there stops at its budget', () => {
  const grid = ['AAAA', 'AAAA', 'AAAA', 'AABB'];
  const lexicon = compileLexicon(['A'.repeat(15)]);
  expect(() => findGridWords(lexicon, grid, { budget: new Budget(1e6) })).toThrow(/more work/);
});
