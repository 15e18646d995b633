import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { emptyBoard } from '../../../src/engines/crossword/board/board.ts';
import { tileSetNamed } from '../../../src/engines/tiles/tile-sets.ts';
import {
  checkPlay,
  compileLexicon,
  findMoves,
  loadLexicon,
  parseBoard,
} from '../../../src/library/index.ts';
import { plainMoves, positions, writeRack } from '../../reference/crossword.ts';
import { holds } from '../../support/properties.ts';
import { ROWS, rowsWith } from './fixtures.ts';

const english = await loadLexicon();

function solvers(name, position) {
  const tileSet = tileSetNamed(name);
  // As text, C then H is the tile CH. The twin gets the words as the lexicon reads them.
  const texts = position.words.map((word) => word.join(''));
  const words = texts.map((text) => tileSet.split(text));
  return {
    lexicon: compileLexicon(texts, { tileSet: name }),
    rack: writeRack(position.rack),
    plain: plainMoves({ ...position, words, tileSet }),
  };
}

function unlessRefused(solve) {
  try {
    return solve();
  } catch (error) {
    if (error.name !== 'InputError') throw error;
  }
}

describe('against the twin', () => {
  test.each([
    ['en', ['A', 'Z'], 60],
    ['en', ['A', 'B', 'Q', 'Z'], 150],
    ['es', ['A', 'C', 'CH', 'H', 'Ñ'], 150],
    ['es', ['L', 'LL', 'O', 'Z'], 100],
    ['de', ['A', 'Ä', 'Z'], 100],
    ['pl', ['A', 'Ź', 'Ż'], 150],
  ])('the count and the best moves, in %s with %j', async (name, letters, runs) => {
    const seen = { moves: 0, bonuses: 0 };
    const property = fc.property(
      positions(letters),
      fc.constantFrom(1, 3, 10, 1000),
      (position, limit) => {
        const { lexicon, rack, plain } = solvers(name, position);
        const { total, moves } = findMoves(lexicon, position.board, rack, { limit });
        expect({ total, moves }).toEqual({ total: plain.length, moves: plain.slice(0, limit) });
        seen.moves += total;
        seen.bonuses += plain.filter(({ tiles }) => tiles.length === 7).length;
      },
    );
    await holds(property, runs);
    expect(seen.moves).toBeGreaterThan(10 * runs);
    expect(seen.bonuses).toBeGreaterThan(0);
  });

  test('among hundreds of anagrams, with words of up to 15 tiles on the largest board', async () => {
    // A and Q add the same to a checksum, so only their keys tell these words apart.
    const spellings = (length) =>
      length === 0
        ? [[]]
        : spellings(length - 1).flatMap((word) => ['A', 'Q'].map((letter) => [...word, letter]));
    const runs = Array.from({ length: 8 }, (_, i) => Array(8 + i).fill('A'));
    const lengths = new Set();
    const property = fc.property(
      positions(['A', 'Q'], [21], 1),
      fc.integer({ min: 7, max: 12 }),
      (position, run) => {
        const squares = position.board.squares.map((row) => row.map((mark) => mark.toUpperCase()));
        squares[10].fill('').fill('A', 5, 5 + run);
        const board = { ...position.board, squares };
        const words = [...spellings(3), ...spellings(8), ...runs];
        const { lexicon, rack, plain } = solvers('en', { ...position, board, words });
        const { total, moves } = findMoves(lexicon, board, rack, { limit: 100 });
        expect({ total, moves }).toEqual({ total: plain.length, moves: plain.slice(0, 100) });
        for (const { word } of plain) lengths.add(word.length);
      },
    );
    await holds(property, 6);
    expect(lengths).toContain(15);
  });

  test('a page of moves that all tie holds the first by how they are written', () => {
    const tileSet = {
      tiles: [...'AB'].map((letter) => ({ letter, value: 0, count: 9 })),
      blanks: 2,
    };
    const words = ['AB', 'BA', 'ABA', 'BAB', 'ABAB', 'BABA', 'ABBA'];
    const lexicon = compileLexicon(words, { tileSet });
    const position = { board: emptyBoard(), rack: [...'AABB??'], tileSet: lexicon.tileSet };
    const plain = plainMoves({ ...position, words: words.map((word) => [...word]) });
    const { total, moves } = findMoves(lexicon, position.board, 'AABB??', { limit: 5 });
    expect({ total, moves }).toEqual({ total: plain.length, moves: plain.slice(0, 5) });
    expect(total).toBeGreaterThan(100);
  });

  test('pages hold every move once, in order', () =>
    holds(
      fc.property(
        positions(['A', 'CH', 'Ñ'], [3, 5]),
        fc.integer({ min: 3, max: 40 }),
        (position, limit) => {
          const { lexicon, rack, plain } = solvers('es', position);
          const moves = [];
          for (let cursor = ''; cursor !== null && moves.length <= plain.length; ) {
            const page = findMoves(lexicon, position.board, rack, { limit, cursor });
            expect(page.total).toBe(plain.length);
            moves.push(...page.moves);
            cursor = page.next;
          }
          expect(moves).toEqual(plain);
        },
      ),
      60,
    ));

  test('a word on a square is valid exactly if the twin has that move', () =>
    holds(
      fc.property(positions(['A', 'B', 'Z'], [5]), (position) => {
        const { lexicon, rack, plain } = solvers('en', position);
        const check = (play) => checkPlay(lexicon, position.board, play, { rack });
        for (const move of plain.slice(0, 20)) {
          const { warnings: _tooManyZs, ...checked } = check(move);
          expect(checked).toEqual({ ...move, valid: true, invalidWords: [] });
        }
        const legal = plain.map(({ tiles }) => JSON.stringify(tiles));
        for (const word of ['AB', 'Za', 'ZAB', 'BAZA']) {
          for (const at of ['3A', '3B', '3C', '2B', '5D', '1A']) {
            const play = unlessRefused(() => check({ at, word }));
            if (play) expect(play.valid).toBe(legal.includes(JSON.stringify(play.tiles)));
            else expect(plain).not.toContainEqual(expect.objectContaining({ at, word }));
          }
        }
      }),
      60,
    ));
});

describe('with the real lexicons', () => {
  const theirWords = compileLexicon(
    readFileSync('node_modules/word-list/words.txt', 'utf8').split('\n'),
  );

  test.each([
    [rowsWith('A1', '.'), 'OSLAHMA', 511, [30, 30, 30]],
    [rowsWith('H8', 'ALMAHS'), 'ARFOAUS', 661, [25, 24, 24]],
    [ROWS, 'OOOTMIL', 151, [22, 22, 18]],
    [rowsWith('H7', '.AUFS. ALMAHS ....O ....L ....O ....M'), 'mirdav?', 6206, [34, 33, 33]],
  ])('position %# has the moves that another solver finds', (rows, rack, total, scores) => {
    const page = findMoves(theirWords, parseBoard(rows), rack, { limit: 3 });
    expect([page.total, page.moves.map(({ score }) => score)]).toEqual([total, scores]);
  });

  test('C and H side by side are not the tile CH', async () => {
    const spanish = await loadLexicon('es');
    const wordsOf = (rack) => findMoves(spanish, emptyBoard(), rack).moves.map(({ word }) => word);
    expect(wordsOf('O[CH]O')).toContain('O[CH]O');
    expect(wordsOf('OCHO').filter((word) => word.includes('CH'))).toEqual([]);
    expect(wordsOf('[CH]')).toEqual([]);
  });
});

test('a layout that its owner changes is read again', () => {
  const premiums = ['...', '...', '...'];
  const board = { squares: premiums.map(() => ['', '', '']), layout: { premiums, bonus: 0 } };
  const bestScore = () => findMoves(english, board, 'AT').moves[0].score;
  expect(bestScore()).toBe(2);
  premiums[1] = '.T.';
  expect(bestScore()).toBe(6);
});

describe('drawn boards', () => {
  const movesOn = (rows, words, rack) =>
    findMoves(compileLexicon(words), parseBoard(rows), rack).moves.map(
      ({ at, word, score }) => `${at} ${word} ${score}`,
    );

  test('a tile that makes two words is one move, listed across', () => {
    const rows = rowsWith(
      'H8',
      `XA
       A.`,
    );
    // I9 doubles the T in both words.
    expect(movesOn(rows, ['AT'], 'T')).toEqual(['9H AT 6']);
  });

  test('a word on the board stands even if it is not allowed', () => {
    expect(movesOn(rowsWith('H8', 'QQ'), ['QI'], 'I')).toEqual(['I8 QI 12', 'H8 QI 11']);
  });

  test('a blank is tried in each place, and one on the board is worth nothing', () => {
    expect(movesOn(rowsWith('H8', 'b'), ['BOO'], 'O?')).toEqual([
      '8H bOo 1',
      '8H boO 1',
      'H8 bOo 1',
      'H8 boO 1',
    ]);
  });

  test('two triple words multiply, and seven tiles add the bonus', () => {
    const play = checkPlay(english, parseBoard(rowsWith('E1', 'A')), {
      at: '1A',
      word: 'QUIZ(A)BLE',
    });
    expect(play).toMatchObject({ score: 38 * 9 + 50, valid: false, invalidWords: ['QUIZABLE'] });
  });
});

describe('bad input', () => {
  const board = parseBoard(ROWS);

  test.each([
    [ROWS, 'ABCDEFGH', 'rack: at most 7 tiles'],
    [ROWS, 'AB???', 'rack: at most 2 blanks'],
    [ROWS, 'AB1', 'rack: "1" is not one of the English tiles'],
    [ROWS, '', 'rack: missing'],
    [rowsWith('H8', 'AЖ'), 'A', 'board, row 8, column I: "Ж" is not one of the English tiles'],
    [rowsWith('H8', 'cat'), 'A', /row 8, column J: .*lower case marks a blank/],
  ])('position %# is refused', (rows, rack, message) => {
    expect(() => findMoves(english, parseBoard(rows), rack)).toThrow(message);
  });

  test('so is a cursor that is not ours', () => {
    expect(() => findMoves(english, board, 'A', { cursor: '12' })).toThrow('cursor: ');
  });

  test.each([
    ['16A', 'AT', 'at: "16A" is not a square'],
    ['8N', 'SAT', 'runs off the board'],
    ['L7', 'THOU', '"T" on 7L, where the board has S'],
    ['9A', '.A', 'where the board has no tile'],
    ['1A', 'AT', 'it touches no tile'],
    ['8H', 'ALMAHS', 'it places no new tile'],
    ['9A', 'ABSOLUTE', 'it places 8 tiles'],
    ['L7', 'shoot', 'lower case marks a blank'],
    ['L7', 'SHIP', 'rack: it has too few P tiles'],
  ])('the play %s %s is refused', (at, word, message) => {
    expect(() => checkPlay(english, board, { at, word }, { rack: 'OOOTMIL' })).toThrow(message);
  });
});
