import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Budget, COST } from '../../../src/engines/common/budget.ts';
import { parseCgp } from '../../../src/engines/crossword/formats/cgp.ts';
import { findMoves } from '../../../src/engines/crossword/moves/find-moves.ts';
import { Searcher } from '../../../src/engines/crossword/moves/searcher.ts';
import { withWordMap } from '../../../src/engines/crossword/moves/stored-maps.ts';
import { viewLexicon } from '../../../src/engines/lexicon/indexed-file.ts';
import { compileLexicon, type Lexicon } from '../../../src/engines/lexicon/lexicon.ts';
import { positions, writeRack } from '../../reference/crossword.ts';
import { holds } from '../../support/properties.ts';
import { CGP } from './fixtures.ts';

const PUZZLES = positions(['A', 'B', 'Z']);
const ENGLISH = readFileSync('data/lexicon-en.bin');
const ENGLISH_MAP = readFileSync('data/word-map-en.bin');
const { board } = parseCgp(CGP);

const lexiconOf = ({ words }) => compileLexicon(words.map((word) => word.join('')));

function mapOf(lexicon: Lexicon): Uint8Array {
  const searcher = new Searcher();
  searcher.mapWords(lexicon);
  return searcher.wordMap().slice();
}

/** Its budget is too small to build a map. */
function searchWith(map: Uint8Array) {
  const english = withWordMap(viewLexicon(ENGLISH), map);
  const budget = new Budget(english.size * COST.mappedWord - 1);
  return findMoves(english, board, 'AEINRS?', { budget });
}

test("a lexicon has the same moves with its own stored map, with another's, and with none", () =>
  holds(
    fc.property(PUZZLES, PUZZLES, (puzzle, other) => {
      const movesOf = (lexicon: Lexicon) =>
        findMoves(lexicon, puzzle.board, writeRack(puzzle.rack), { limit: 1000 });
      const expected = movesOf(lexiconOf(puzzle));
      for (const source of [puzzle, other])
        expect(movesOf(withWordMap(lexiconOf(puzzle), mapOf(lexiconOf(source))))).toEqual(expected);
    }),
    40,
  ));

test("the build's map of English is the one that a searcher builds, and saves it that work", () => {
  const english = viewLexicon(ENGLISH);
  expect(ENGLISH_MAP.equals(mapOf(english))).toBe(true);
  expect(searchWith(ENGLISH_MAP)).toEqual(findMoves(english, board, 'AEINRS?'));
});

test.each([
  ['is empty', () => new Uint8Array(0)],
  ['is cut short', () => ENGLISH_MAP.subarray(0, -8)],
  ['has another digest', () => Uint8Array.from(ENGLISH_MAP).with(0, ENGLISH_MAP[0] ^ 1)],
])('a stored map that %s is built again', (_, damaged) => {
  expect(() => searchWith(damaged())).toThrow('it needs more work');
});
