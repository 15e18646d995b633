import { afterEach, describe, expect, test, vi } from 'vitest';
import { unaccountedFor } from '../../../src/engines/drop/expert.ts';
import { withDrop } from '../../../src/engines/drop/grid.ts';
import { handCounts, letterOf } from '../../../src/engines/drop/letters.ts';
import { computerMove, PLAYERS } from '../../../src/engines/drop/players.ts';
import { describeDrop } from '../../../src/engines/drop/score.ts';
import {
  analyseDrop,
  casualMove,
  compileLexicon,
  expertMove,
  greedyMove,
  loadLexicon,
  parseGrid,
  scoreDrop,
} from '../../../src/library/index.ts';
import { openColumns, turnsOf } from './games.ts';

const english = await loadLexicon();
const nameOf = ({ letter, column }) => letter + column;

describe('greedy', () => {
  // In each, the rules after the one named would choose another drop.
  test.each([
    ['the highest score', ['zoo'], ['____zo_'], 'BO', 'O7'],
    ['then a consonant', ['qqq'], [], 'AZ', 'Z1'],
    ['Y is a consonant', ['qqq'], [], 'AY', 'Y1'],
    ['a consonant in a later column', ['axy', 'xyz'], ['___xy__'], 'AZ', 'Z6'],
    ['then a tile that touches one to its right', ['qqq'], ['____x__'], 'B', 'B4'],
    ['or one under it, before one further right', ['qqq'], ['x______'], 'B', 'B1'],
    ['then the earlier letter, even further right', ['zxy', 'xyb'], ['___xy__'], 'ZB', 'B6'],
    ['then the column further left', ['bxy', 'xyb'], ['___xy__'], 'B', 'B3'],
  ])('%s', (_, words, rows, hand, expected) => {
    expect(nameOf(greedyMove(compileLexicon(words), parseGrid(rows), hand))).toBe(expected);
  });

  test('a tile to its left is touched too', () => {
    const grid = parseGrid(Array(6).fill('x______'));
    const picks = [0, 1, 2, 3, 4, 5].map((seed) => casualMove(english, grid, 'Q', seed).column);
    expect(new Set(picks)).toEqual(new Set([2]));
  });
});

test('casual picks among the drops that tie, repeatably', () => {
  const grid = parseGrid(['___q___']);
  const picks = () =>
    Array.from({ length: 60 }, (_, seed) => nameOf(casualMove(english, grid, 'ABC', seed)));
  expect([...new Set(picks())].sort()).toEqual(['B3', 'B4', 'B5', 'C3', 'C4', 'C5']);
  expect(picks()).toEqual(picks());
});

describe('expert', () => {
  afterEach(() => vi.useRealTimers());

  const turns = turnsOf(english, 1);
  const moveIn = ({ grid, hand, opponentHand }) => expertMove(english, grid, hand, opponentHand);

  test('makes legal moves that depend on no earlier search, and on no clock', () => {
    const moves = turns.map(moveIn);
    moves.forEach((move, i) => {
      expect(turns[i].hand).toContain(move.letter);
      expect(move.score).toBe(scoreDrop(english, turns[i].grid, move).score);
    });
    vi.useFakeTimers({ toFake: ['Date', 'performance', 'hrtime'] });
    expect(turns.toReversed().map(moveIn).reverse()).toEqual(moves);
  });

  test("works out the opponent's hand from the grid and its own", () => {
    for (const { grid, hand, opponentHand } of turns) {
      expect(unaccountedFor(grid, handCounts(hand))).toEqual(handCounts(opponentHand));
    }
    const { grid, hand } = turns[15];
    expect(expertMove(english, grid, hand)).toEqual(moveIn(turns[15]));
  });

  test('does not set up a word for the opponent, as greedy does', () => {
    const lexicon = compileLexicon(['cat', 'catsup']);
    const grid = parseGrid(['ca_su__']);
    expect(nameOf(greedyMove(lexicon, grid, 'TXXX'))).toBe('T3');
    expect(nameOf(expertMove(lexicon, grid, 'TXXX', 'PZZZ'))).not.toBe('T3');
  });

  /** The margin of each drop, by trying every way to the end. */
  function exhaustive(grid, hand, opponentHand) {
    const margins = new Map();
    for (const column of openColumns(grid)) {
      for (const text of new Set(hand)) {
        const letter = letterOf('hand', text);
        const after = withDrop(grid, letter, column);
        const replies = [...exhaustive(after, opponentHand, hand.replace(text, '')).values()];
        const { score } = describeDrop(english, grid, letter, column);
        margins.set(text + column, score - Math.max(...(after.free ? replies : [0])));
      }
    }
    return margins;
  }

  test.each([
    [1, 31, 6],
    [2, 31, 6],
    [3, 31, 4],
    [4, 4, 6],
  ])('with %i cells free and up to %i tiles, plays as exhaustive search', (free, tiles, games) => {
    for (let seed = 0; seed < games; seed++) {
      const { grid, ...hands } = turnsOf(english, seed).at(-free);
      const [hand, opponentHand] = [hands.hand, hands.opponentHand].map((h) => h.slice(0, tiles));
      const margins = exhaustive(grid, hand, opponentHand);
      const best = nameOf(expertMove(english, grid, hand, opponentHand));
      expect(margins.get(best)).toBe(Math.max(...margins.values()));
      const { exact, moves } = analyseDrop(english, grid, hand, opponentHand, { limit: 200 });
      expect(exact).toBe(true);
      expect(new Map(moves.map((move) => [nameOf(move), move.margin + 0]))).toEqual(margins);
    }
  });

  test('an analysis is ranked, and each reply is a legal answer to its move', () => {
    for (const { grid, hand, opponentHand } of turns.filter((_, i) => i % 6 === 0)) {
      const { moves } = analyseDrop(english, grid, hand, opponentHand, { limit: 5 });
      const margins = moves.map(({ margin }) => margin);
      expect(new Set(moves.map(nameOf)).size).toBe(5);
      expect(margins).toEqual(margins.toSorted((a, b) => b - a));
      for (const { reply, ...move } of moves) {
        const after = parseGrid(scoreDrop(english, grid, move).grid);
        expect(opponentHand).toContain(reply.letter);
        expect(reply.score).toBe(scoreDrop(english, after, reply).score);
      }
    }
  });

  test.each([0, 101, 1.5])('refuses an effort of %d', (effort) => {
    expect(() => expertMove(english, parseGrid([]), 'A', 'B', { effort })).toThrow('effort:');
  });
});

describe.each(PLAYERS)('%s', (player) => {
  const move = (rows, hand) =>
    computerMove(english, { grid: parseGrid(rows), hand, player, seed: 1 });

  test('reads a hand in any case and spacing', () => {
    expect(move(['_word__'], ' s, y ')).toEqual(move(['_WORD__'], 'SY'));
  });

  test.each([
    [[], ' ', 'hand: it is empty'],
    [[], 'A?', 'hand: "?" is not a letter'],
    [Array(6).fill('xxxxxxx'), 'A', 'grid: it is full'],
  ])('refuses %j with the hand %j', (rows, hand, message) => {
    expect(() => move(rows, hand)).toThrow(message);
  });
});
