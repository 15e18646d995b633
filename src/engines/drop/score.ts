import {
  assertLexicon,
  DEAD,
  ENDS,
  follow,
  type Lexicon,
  MARKED,
  rootOf,
} from '../lexicon/index.ts';
import { isCommon } from './common-words.ts';
import { EMPTY } from './constants.ts';
import { CELL_COUNT, type Cell, cellAt, type Grid, landingOf, withDrop } from './grid.ts';
import { A, type Letter, letterOf, textOf } from './letters.ts';
import { pointsFor, runFrom, STEPS } from './lines.ts';

export interface Drop {
  letter: string;
  /** From 1. */
  column: number;
}

export interface DropWord {
  word: string;
  points: number;
  /** In the order that the word is read. */
  cells: Cell[];
  /** Whether it is an everyday word. */
  common: boolean;
}

export interface ScoredDrop extends Drop {
  score: number;
  words: DropWord[];
}

/** What a drop scores, and the grid after it. */
export function scoreDrop(lexicon: Lexicon, grid: Grid, { letter, column }: Drop) {
  assertLexicon(lexicon);
  const dropped = letterOf('letter', letter.trim());
  const { score, words } = describeDrop(lexicon, grid, dropped, column);
  return { score, words, grid: withDrop(grid, dropped, column).rows() };
}

/** A grid's cells with one more tile, and an empty cell after them all. It is kept, as a new array would cost more than the walk. */
const afterDrop = new Uint8Array(CELL_COUNT + 1).fill(EMPTY);

/** One drop, with each word that it makes. */
export function describeDrop(
  lexicon: Lexicon,
  grid: Grid,
  letter: Letter,
  column: number,
): ScoredDrop {
  const graph = lexicon.lineGraph;
  const cell = landingOf(grid, column);
  const cells = afterDrop;
  cells.set(grid.cells);
  cells[cell] = letter;
  const words: DropWord[] = [];
  for (let line = 0; line < STEPS.length; line++) {
    const step = STEPS[line];
    const ahead = runFrom(cells, cell, step);
    for (let before = runFrom(cells, cell, -step); before >= 0 && before + ahead >= 2; before--) {
      const first = cell - before * step;
      let node = rootOf(graph);
      for (let at = first, length = 1; length <= before + 1 + ahead && node !== DEAD; length++) {
        const next = cells[at];
        if (length > before) {
          if ((graph[node + ENDS] >> next) & 1)
            words.push(wordAt(lexicon, cells, first, step, length));
          if ((graph[node + MARKED] >> next) & 1)
            words.push(wordAt(lexicon, cells, at, -step, length));
        }
        node = follow(graph, node, next);
        at += step;
      }
    }
  }
  let score = 0;
  for (let i = 0; i < words.length; i++) score += words[i].points;
  return { letter: textOf(letter), column, score, words };
}

/** The word that starts at `first`. */
export function wordAt(
  lexicon: Lexicon,
  grid: Uint8Array,
  first: number,
  step: number,
  length: number,
): DropWord {
  const second = first + step;
  const third = second + step;
  const a = A + grid[first];
  const b = A + grid[second];
  const c = A + grid[third];
  let word: string;
  let cells: Cell[];
  // Most words have three letters or four. Written out, their text and their list take one allocation each.
  if (length === 3) {
    word = String.fromCharCode(a, b, c);
    cells = [cellAt(first), cellAt(second), cellAt(third)];
  } else {
    word = String.fromCharCode(a, b, c, A + grid[third + step]);
    cells = [cellAt(first), cellAt(second), cellAt(third), cellAt(third + step)];
    for (let i = 4; i < length; i++) {
      word += textOf(grid[first + i * step]);
      cells.push(cellAt(first + i * step));
    }
  }
  const common = isCommon(lexicon.commonGraph, grid, first, step, length);
  return { word, points: pointsFor(length), cells, common };
}
