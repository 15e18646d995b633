import {
  assertInteger,
  type Budgeted,
  LIMITS,
  type PageOptions,
  pageSize,
  UNLIMITED,
} from '../common/index.ts';
import {
  assertKnowsCommon,
  assertLexicon,
  ENDS,
  follow,
  type Lexicon,
  rootOf,
} from '../lexicon/index.ts';
import { FOUND_BYTES, LETTER_COUNT, SECOND_HALF } from './constants.ts';
import { gridWalkers, type Spot, spotsOf } from './grid-walker.ts';
import { type LetterGrid, parseLetterGrid } from './parse.ts';
import { refusal } from './reasons.ts';

export interface GridOptions extends PageOptions, Budgeted {
  /** In letters: 3 unless given. */
  minLength?: number;
  /** Only everyday words. */
  common?: boolean;
}

export interface GridWord {
  word: string;
  score: number;
  /** The cells of one path that spells it. Rows and columns count from 1. */
  path: { row: number; column: number }[];
  /** Whether it is an everyday word. */
  common: boolean;
}

export interface GridPage {
  /** The grid as it was read, with a cell of two letters as `[QU]`. */
  grid: string[];
  /** How many words there are on all the pages, and what they score together. */
  total: number;
  score: number;
  words: GridWord[];
  next: string | null;
}

const SHORTEST = 3;
/** By letters. A longer word scores as the last does. */
const SCORES = [0, 0, 0, 1, 1, 2, 3, 5, 11];

const scoreOf = (letters: number) => SCORES[Math.min(letters, SCORES.length - 1)];

/** The words that can be traced through neighbouring cells, as in Boggle: the longest first, then alphabetical. */
export function findGridWords(
  lexicon: Lexicon,
  grid: LetterGrid,
  options: GridOptions = {},
): GridPage {
  assertLexicon(lexicon);
  assertKnowsCommon(lexicon, options);
  const { minLength = SHORTEST, common = false, cursor, budget = UNLIMITED } = options;
  assertInteger('minLength', minLength, 1, LIMITS.wordTiles);
  const limit = pageSize(options);
  const cells = parseLetterGrid(grid, lexicon.tileSet);
  const spots = spotsOf(cells);

  const walker = gridWalkers.borrow();
  const found = walker.find(lexicon, common, spots, minLength, budget);
  const { order, score } = longestFirst(found);
  const first = cursor
    ? 1 + order.findIndex((at) => spell(found, at, spots) === cursor.toUpperCase())
    : 0;
  if (cursor && first === 0) throw refusal('cursor', 'foreign_cursor');
  const words = order.slice(first, first + limit).map((at): GridWord => {
    const word = spell(found, at, spots);
    const path = pathOf(found, at, spots);
    return { word, score: scoreOf(word.length), path, common: common || isEveryday(lexicon, word) };
  });
  gridWalkers.giveBack(walker);

  const rows = cells.map((row) =>
    row.map((cell) => (cell.length > 1 ? `[${cell}]` : cell)).join(''),
  );
  const next = first + limit < order.length ? words[limit - 1].word : null;
  return { grid: rows, total: order.length, score, words, next };
}

/** Where each word is in `found`, by a counting sort that keeps words of one length in their order. */
function longestFirst(found: Uint8Array): { order: number[]; score: number } {
  const places = new Array<number>(FOUND_BYTES).fill(0);
  for (let at = LETTER_COUNT; at < found.length; at += FOUND_BYTES) places[found[at]]++;
  let [total, score] = [0, 0];
  for (let letters = FOUND_BYTES - 1; letters > 0; letters--) {
    const count = places[letters];
    places[letters] = total;
    total += count;
    score += count * scoreOf(letters);
  }
  const order = new Array<number>(total);
  for (let at = 0; at < found.length; at += FOUND_BYTES)
    order[places[found[at + LETTER_COUNT]]++] = at;
  return { order, score };
}

function spell(found: Uint8Array, at: number, spots: Spot[]): string {
  let word = '';
  for (let i = 0; i < found[at + LETTER_COUNT]; i++) word += spots[found[at + i]].letter;
  return word;
}

/** Only English lists know, and their tiles are single letters. Spelling the word again would be a seventh of a search. */
function isEveryday(
  { commonGraph: graph, tileSet: { byCharCode } }: Lexicon,
  word: string,
): boolean {
  const last = word.length - 1;
  let node = rootOf(graph);
  for (let i = 0; i < last; i++) node = follow(graph, node, byCharCode[word.charCodeAt(i)]);
  return ((graph[node + ENDS] >> byCharCode[word.charCodeAt(last)]) & 1) === 1;
}

function pathOf(found: Uint8Array, at: number, spots: Spot[]): GridWord['path'] {
  const path: GridWord['path'] = [];
  for (let i = 0; i < found[at + LETTER_COUNT]; i++) {
    const { row, column, place } = spots[found[at + i]];
    if (place !== SECOND_HALF) path.push({ row, column });
  }
  return path;
}
