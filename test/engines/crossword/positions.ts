/** Positions to search, and a way to share a search out. */
import * as fc from 'fast-check';
import { runInPool } from '../../../src/jobs/pool.ts';
import { newGame } from '../../../src/library/crossword.ts';
import { compileLexicon } from '../../../src/library/index.ts';
import { positions } from '../../reference/crossword.ts';

/** A game that is played by equity until the bag has no more than so many tiles. */
export function playedDownTo(lexicon, seed, inBag) {
  const game = newGame(lexicon, { seed });
  while (game.tilesInBag > inBag) game.play(game.bestMove());
  return game;
}

/** Runs a job as threads would: each piece is copied to a twin of the job, which absorbs nothing. */
export function onOtherThreads(plan) {
  const twin = plan();
  const run = async (piece) => structuredClone(twin.run(structuredClone(piece), {}));
  return runInPool(plan(), { size: 3, run }, {});
}

const LETTERS = ['A', 'B', 'Z'];

/** Small endgames, in which tiles may be worth nothing, racks may be all blanks and the board may be empty. `theirs` fixes how many tiles are unseen. */
export function endgames({ theirs = undefined, sizes = [3, 5] } = {}) {
  const rack = fc.oneof(
    {
      weight: 6,
      arbitrary: fc.array(fc.constantFrom(...LETTERS, ...LETTERS, '?'), {
        minLength: 2,
        maxLength: 3,
      }),
    },
    fc.constant([...'???']),
  );
  return fc
    .record({
      puzzle: positions(LETTERS, sizes),
      mine: rack,
      theirs: theirs
        ? fc.array(fc.constantFrom(...LETTERS), { minLength: theirs, maxLength: theirs })
        : rack,
      values: fc.constantFrom([1, 5, 9], [1, 5, 9], [0, 2, 7], [0, 0, 3]),
      // With short words nobody can go out at once, and lines are long.
      longest: fc.constantFrom(2, 2, 3),
    })
    .map(({ puzzle: { board, words }, mine, theirs, values, longest }) => {
      const marks = [...board.squares.flat().filter(Boolean), ...mine, ...theirs];
      // A bag of just these tiles, so that the unseen ones are the other rack.
      const countOf = (letter) => marks.filter((mark) => mark === letter).length;
      const tiles = LETTERS.map((letter, i) => ({
        letter,
        value: values[i],
        count: countOf(letter),
      }));
      const blanks = marks.filter((mark) => !LETTERS.includes(mark)).length;
      return {
        board,
        mine,
        theirs,
        tiles,
        blanks,
        words: words.filter(({ length }) => length <= longest),
      };
    })
    .filter(({ blanks, board }) => blanks <= (board.squares.length === 3 ? 4 : 2));
}

export const lexiconOf = ({ words, tiles, blanks }) =>
  compileLexicon(
    words.map((word) => word.join('')),
    { tileSet: { tiles, blanks } },
  );
