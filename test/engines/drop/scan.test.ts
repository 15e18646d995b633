import { describe, expect, test } from 'vitest';
import { pick, seededRandom } from '../../../src/engines/common/random.ts';
import { withDrop } from '../../../src/engines/drop/grid.ts';
import { handCounts, letterOf, textOf } from '../../../src/engines/drop/letters.ts';
import { moveOf, Position } from '../../../src/engines/drop/position.ts';
import { describeDrop } from '../../../src/engines/drop/score.ts';
import { WEIGHTS } from '../../../src/engines/drop/weights.ts';
import {
  compileLexicon,
  greedyMove,
  loadLexicon,
  parseGrid,
  scoreDrop,
} from '../../../src/library/index.ts';
import { plainEvaluation, plainGridScan } from '../../reference/drop.ts';
import { englishWords } from '../../reference/words.ts';
import { openColumns, turnsOf } from './games.ts';

const english = await loadLexicon();

const GRID = parseGrid(['___b___', '___qu__', '_word__']);

const wordsOf = ({ words }) => words.map(({ word }) => word).sort();
const drop = (words, rows, letter, column) =>
  scoreDrop(compileLexicon(words), parseGrid(rows), { letter, column });

describe('a drop', () => {
  test('scores each word through it, with its cells in reading order', () => {
    const everyday = compileLexicon(['words', 'bus', 'sub', 'word']);
    const { score, words, grid } = scoreDrop(everyday, GRID, { letter: 's', column: 6 });
    const diagonal = [4, 5, 6].map((n) => ({ row: n, column: n }));
    expect(score).toBe(6);
    expect(words).toContainEqual({ word: 'BUS', points: 1, common: false, cells: diagonal });
    expect(words).toContainEqual({
      word: 'SUB',
      points: 1,
      common: false,
      cells: diagonal.toReversed(),
    });
    expect(grid).toEqual(['_______', '_______', '_______', '___B___', '___QU__', '_WORDS_']);
    expect(scoreDrop(english, GRID, { letter: 'S', column: 6 }).score).toBe(8);
  });

  test('earns 1, 2, 4, 8 and 16 for 3 to 7 letters, and nothing for 2', () => {
    const words = ['fg', 'efg', 'defg', 'cdefg', 'bcdefg', 'abcdefg'];
    const points = drop(words, ['abcdef_'], 'g', 7).words.map(({ points }) => points);
    expect(points.sort((a, b) => a - b)).toEqual([1, 2, 4, 8, 16]);
  });

  test('scores a palindrome once, and the same word on other cells again', () => {
    expect(wordsOf(drop(['level'], ['le_el__'], 'v', 3))).toEqual(['LEVEL']);
    expect(wordsOf(drop(['cat'], ['ca_ac__'], 't', 3))).toEqual(['CAT', 'CAT']);
  });

  test('does not read across a gap, or round the edge', () => {
    expect(drop(['cat'], ['c_a____'], 't', 4).score).toBe(0);
    expect(drop(['cat'], ['_____ca', '_xxxxxx'], 't', 1).score).toBe(0);
  });
});

describe('at every stage of a game, the greedy move is that of the plain scan', () => {
  function compare(lexicon, plain, turns) {
    for (const { grid, hand } of turns) {
      const ours = greedyMove(lexicon, grid, hand);
      const theirs = plain(grid.rows(), hand);
      expect({ ...ours, words: wordsOf(ours) }).toEqual({ ...theirs, words: theirs.words.sort() });
      const letter = letterOf('hand', ours.letter);
      expect(ours).toEqual(describeDrop(lexicon, grid, letter, ours.column));
      for (const { word, common } of ours.words) expect(common).toBe(lexicon.isCommon(word));
    }
  }

  test('in English', () => {
    const plain = plainGridScan(englishWords().map((word) => word.toUpperCase()));
    for (let seed = 0; seed < 6; seed++) compare(english, plain, turnsOf(english, seed));
  });

  test('with three letters, where long words, palindromes and overlaps abound', () => {
    const random = seededRandom(1);
    const word = () => Array.from({ length: 3 + random(5) }, () => pick('ABC', random)).join('');
    for (let game = 0; game < 20; game++) {
      const words = Array.from({ length: 50 * (game + 1) }, word);
      const turns = [];
      for (let grid = parseGrid([]); grid.free > 0; ) {
        turns.push({ grid, hand: pick(['A', 'B', 'C', 'ABC'], random) });
        grid = withDrop(grid, random(3), pick(openColumns(grid), random));
      }
      compare(compileLexicon(words), plainGridScan(words), turns);
    }
  });
});

test('with any one letter, the greedy move scores the most that a walk from a landing cell does', () => {
  const random = seededRandom(2);
  for (const { grid } of [0, 1, 2].flatMap((seed) => turnsOf(english, seed))) {
    for (let letter = random(3); letter < 26; letter += 3) {
      const scores = openColumns(grid).map(
        (column) => describeDrop(english, grid, letter, column).score,
      );
      expect(greedyMove(english, grid, textOf(letter)).score).toBe(Math.max(...scores));
    }
  }
});

describe('a Position', () => {
  function setUp({ grid, hand, opponentHand }) {
    const position = new Position();
    position.setUp(english.lineGraph, grid, handCounts(hand), handCounts(opponentHand));
    return position.kernel;
  }

  function expectFresh(position, grid, hand) {
    const letters = [...new Set(hand)].map((letter) => letterOf('hand', letter));
    expect(position.handOf(position.ply.value & 1)).toBe(
      letters.reduce((all, l) => all | (1 << l), 0),
    );
    for (const column of openColumns(grid)) {
      const fresh = letters.map((letter) => describeDrop(english, grid, letter, column).score);
      expect(letters.map((letter) => position.points(moveOf(letter, column)))).toEqual(fresh);
      expect(position.top(column, position.handOf(position.ply.value & 1))).toBe(
        Math.max(...fresh),
      );
    }
  }

  test.each([1, 2, 3, 4])('agrees with fresh scans, forwards and backwards: seed %i', (seed) => {
    const random = seededRandom(seed);
    let turn = turnsOf(english, seed)[3 * seed];
    const position = setUp(turn);
    const past = [];
    while (turn.grid.free > 0) {
      expectFresh(position, turn.grid, turn.hand);
      if (past.length > 0 && random(3) === 0) {
        const { move, hash, before } = past.pop();
        position.undo(move);
        expect(position.hash.value).toBe(hash);
        turn = before;
        continue;
      }
      const letter = letterOf('hand', pick(turn.hand, random));
      const column = pick(openColumns(turn.grid), random);
      past.push({ move: moveOf(letter, column), hash: position.hash.value, before: turn });
      position.play(moveOf(letter, column));
      const opponentHand = turn.hand.replace(textOf(letter), '');
      turn = { grid: withDrop(turn.grid, letter, column), hand: turn.opponentHand, opponentHand };
    }
  });

  test.each([1, 2, 3])('is evaluated as the plain sum of its features: seed %i', (seed) => {
    const position = new Position();
    position.setWeights(WEIGHTS);
    for (const turn of turnsOf(english, seed)) {
      const hands = [turn.hand, turn.opponentHand].map((hand) => handCounts(hand));
      position.setUp(english.lineGraph, turn.grid, ...hands);
      expect(position.kernel.evaluate()).toBe(plainEvaluation(english, turn, WEIGHTS));
    }
  });

  test('has one hash for one position, however it was reached', () => {
    const hashAfter = (...moves) => {
      const position = setUp({ grid: GRID, hand: 'ABC', opponentHand: 'ABC' });
      for (const [letter, column] of moves) position.play(moveOf(letter, column));
      return position.hash.value;
    };
    expect(hashAfter([0, 1], [1, 2], [2, 3])).toBe(hashAfter([2, 3], [1, 2], [0, 1]));
    expect(hashAfter([0, 1], [1, 2])).not.toBe(hashAfter([1, 2], [0, 1]));
  });
});
