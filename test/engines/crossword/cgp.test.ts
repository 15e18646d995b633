import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { lexiconNameFor, mayBeIn } from '../../../src/engines/crossword/formats/language.ts';
import { makeCgp, parseBoard, parseCgp } from '../../../src/library/index.ts';
import { boards } from '../../reference/crossword.ts';
import { holds } from '../../support/properties.ts';
import { CGP, ROWS } from './fixtures.ts';

const [PLACEMENT] = CGP.split(' ');

test('every field is read, and written again', () => {
  const text = `${PLACEMENT} A[CH]?//Ñ -5/0/12 3 bb 35; lex CSW21; to 1; to 2 3; lm pass;`;
  const board = parseBoard(ROWS);
  expect(parseCgp(text)).toEqual({
    board: { ...board, layout: { ...board.layout, bonus: 35 } },
    racks: ['A[CH]?', '', 'Ñ'],
    scores: [-5, 0, 12],
    scorelessTurns: 3,
    options: [
      ['lex', 'CSW21'],
      ['to', '1'],
      ['to', '2 3'],
    ],
    lastMove: { pass: true },
  });
  expect(makeCgp(parseCgp(text))).toBe(text);
});

test("the option premiums gives a board's squares, unless a layout does", () => {
  const text = '3/1AT/3 E/ 0/0 0 bdn wordfeud; premiums T.T/.d./T.T;';
  expect(parseCgp(text).board.layout).toEqual({ premiums: ['T.T', '.d.', 'T.T'], bonus: 40 });
  expect(makeCgp(parseCgp(text))).toBe(text);
  const layout = { premiums: ['...', '.D.', '...'], bonus: 40 };
  expect(parseCgp(text, { layout })).toMatchObject({ board: { layout }, options: [] });
  expect(() => parseCgp(text.replace('.d.', '.x.'))).toThrow(/^cgp: layout.premiums, row 2/);
});

test('what is left out is unknown or 0', () => {
  expect(makeCgp(parseCgp(PLACEMENT))).toBe(`${PLACEMENT} / 0/0 0`);
  expect(makeCgp({ board: parseBoard(ROWS), racks: ['a, b *'] })).toBe(`${PLACEMENT} AB?/ 0/0 0`);
});

test.each([
  ['0 10 lex NWL23;', '0/10 0 lex NWL23;'],
  ['0 10 2 lex NWL23;', '0/10 2 lex NWL23;'],
  ['-5 10', '-5/10 0'],
  ['0/10 lex NWL23;', '0/10 0 lex NWL23;'],
  ['lex NWL23;', '0/0 0 lex NWL23;'],
])('after the racks, %j is read as %j', (given, meant) => {
  const start = `${PLACEMENT} EHINOSU/`;
  expect(makeCgp(parseCgp(`${start} ${given}`))).toBe(`${start} ${meant}`);
});

test('any board comes back as it was', () =>
  holds(
    fc.property(boards(['A', 'CH', 'Ñ'], [3, 11, 21]), (board) => {
      expect(parseCgp(makeCgp({ board }), board).board).toEqual(board);
    }),
  ));

test.each([
  `\ufeff  ${CGP.replaceAll(' ', ' \t')}\r\n`,
  `25/12/2026 club night\n\n${CGP}\n# Ada to play`,
  CGP.replace('OOOTMIL', 'oootmil'),
])('a position is read as people save it: %#', (text) => {
  expect(makeCgp(parseCgp(text))).toBe(CGP);
});

test.each([
  ['', 'cgp: expected one position on one line, but found 0'],
  [`${CGP}\n${CGP}`, 'but found 2'],
  [CGP.slice(3), 'cgp: it must have 15 rows split by /, but has 14'],
  [CGP.replace('8AUFS3', '8AUFS4'), 'cgp, row 7: "8AUFS4" has 16 squares, not 15'],
  [CGP.replace('8AUFS3', '8[AUFS3'), 'cgp, row 7: expected tiles and numbers'],
  [CGP.replace('15', '99999999999'), 'cgp, row 1: expected tiles and numbers'],
  [`${PLACEMENT} 30/25 0`, 'cgp, racks: '],
  [`${PLACEMENT} A/B 30`, 'cgp, scores: '],
  [`${PLACEMENT} A/B 0/0 none`, 'cgp, scoreless turns: '],
  [`${CGP} 7`, 'cgp, scoreless turns: '],
  [`${CGP} lex CSW21; 7`, 'cgp, options: '],
  [`${CGP} bb many;`, 'cgp, bb: '],
  [`${CGP} bb 5000;`, 'cgp, bb: '],
  ['1'.repeat(10_001), 'at most 10,000 characters'],
])('a broken position is refused: %#', (text, message) => {
  expect(() => parseCgp(text)).toThrow(message);
});

test('a game in one language that has no built-in list is not in another such', () => {
  expect(['nl', 'de', 'en'].map((language) => mayBeIn(language, { tiles: 'Dutch' }))).toEqual([
    true,
    false,
    false,
  ]);
});

test("a game's language picks the lexicon, and one that is not here is refused", () => {
  const pick = (language) => lexiconNameFor(language, ['en', 'en-full', 'fr', 'es', 'club']);
  expect(pick({})).toBe('en');
  expect(pick({ lexicon: 'NWL23' })).toBe('en');
  expect(pick({ lexicon: 'FRA20' })).toBe('fr');
  expect(pick({ lexicon: 'Club', tiles: 'english' })).toBe('club');
  expect(pick({ lexicon: 'other', tiles: 'Spanish' })).toBe('es');
  expect(() => pick({ lexicon: 'OSPS49' })).toThrow('lexicon: the game is in "OSPS49"');
});
