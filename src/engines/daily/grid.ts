/** A grid of four by four letters that hides a long word. Published puzzles follow from every step here. */
import type { Random } from '../common/index.ts';
import { findGridWords, type GridWord } from '../letter-grid/index.ts';
import type { Lexicon } from '../lexicon/index.ts';

export interface DailyGrid {
  grid: string[];
  /** Every answer, the longest first, and what they score together. */
  total: number;
  score: number;
  words: Omit<GridWord, 'common'>[];
}

const SIDE = 4;
const CELLS = Array.from({ length: SIDE * SIDE }, (_, cell) => cell);
/** The other cells are drawn from these. */
const FILLERS = 'AAAAAABBCCCDDDEEEEEEEEEFFGGHHHIIIIIKLLLLMMNNNNOOOOOPPPRRRRRSSSSSTTTTTTUUUVWY';
const ANSWERS = { fewest: 60, most: 250 };

const areNeighbours = (a: number, b: number) =>
  Math.abs((a % SIDE) - (b % SIDE)) <= 1 &&
  Math.abs(Math.floor(a / SIDE) - Math.floor(b / SIDE)) <= 1;

/** It is shorter than was asked if it runs into a corner. */
function randomPath(length: number, random: Random): number[] {
  const path = [random(CELLS.length)];
  while (path.length < length) {
    const open = CELLS.filter(
      (cell) => !path.includes(cell) && areNeighbours(cell, path[path.length - 1]),
    );
    if (open.length === 0) break;
    path.push(open[random(open.length)]);
  }
  return path;
}

export function gridHiding(hidden: string, answers: Lexicon, random: Random): DailyGrid {
  for (;;) {
    const path = randomPath(hidden.length, random);
    if (path.length < hidden.length) continue;
    const cells = CELLS.map(
      (cell) => hidden[path.indexOf(cell)] ?? FILLERS[random(FILLERS.length)],
    );
    const { grid, total, score, words } = findGridWords(answers, cells.join(''), {
      limit: ANSWERS.most,
    });
    if (total < ANSWERS.fewest || total > ANSWERS.most) continue;
    return {
      grid,
      total,
      score,
      words: words.map(({ word, score, path }) => ({ word, score, path })),
    };
  }
}
