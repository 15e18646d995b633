import { lowestBit, Pool, pick, randomFrom } from '../common/index.ts';
import { assertLexicon, type Lexicon } from '../lexicon/index.ts';
import { WORD_BYTES, WORD_FIRST, WORD_LENGTH, WORD_STEP } from './constants.ts';
import { assertRoom, type Grid } from './grid.ts';
import { handMask, textOf } from './letters.ts';
import { columnIn, letterIn, Position } from './position.ts';
import { type DropWord, describeDrop, type ScoredDrop, wordAt } from './score.ts';

const positions = new Pool(() => new Position());

/**
 * The highest-scoring drop. Ties go to a consonant, then to a tile that touches another, then to
 * the earlier letter, then to the column further left.
 */
export function greedyMove(lexicon: Lexicon, grid: Grid, hand: string): ScoredDrop {
  const letters = handMask(hand);
  const position = borrowFor(lexicon, grid);
  const { kernel, cells, words: found } = position;
  const move = kernel.findGreedy(letters);
  const letter = letterIn(move);
  const count = kernel.listWords(letter, columnIn(move));
  // An array that grows by `push` would start with room for 17.
  const words = new Array<DropWord>(count);
  let score = 0;
  for (let i = 0, at = 0; i < count; i++, at += WORD_BYTES) {
    words[i] = wordAt(
      lexicon,
      cells,
      found[at + WORD_FIRST],
      found[at + WORD_STEP],
      found[at + WORD_LENGTH],
    );
    score += words[i].points;
  }
  positions.giveBack(position);
  return { letter: textOf(letter), column: columnIn(move), score, words };
}

/** As `greedyMove`, but the last two tie-breaks are a random pick, repeatable from `seed`. */
export function casualMove(lexicon: Lexicon, grid: Grid, hand: string, seed?: number): ScoredDrop {
  const random = randomFrom(seed);
  const letters = handMask(hand);
  const position = borrowFor(lexicon, grid);
  position.kernel.findTied(letters);
  const drops: [letter: number, column: number][] = [];
  position.tied.forEach((tied, column) => {
    for (let rest = tied; rest !== 0; rest &= rest - 1) drops.push([lowestBit(rest), column]);
  });
  positions.giveBack(position);
  return describeDrop(lexicon, grid, ...pick(drops, random));
}

/** Checks the arguments before it borrows, since a position that is lost to an error is costly to replace. */
function borrowFor(lexicon: Lexicon, grid: Grid): Position {
  assertLexicon(lexicon);
  assertRoom(grid);
  const position = positions.borrow();
  position.setUpSweep(lexicon.lineGraph, grid);
  return position;
}
