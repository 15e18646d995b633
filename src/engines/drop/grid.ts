/**
 * The grid lies in a padded array, eight cells a row, so that a walk in any direction meets an
 * empty cell before it can wrap to another row. The array has 64 bytes, as a longer one is slower to
 * make and to copy. A walk can reach one cell more, so it is made on a longer copy.
 *
 *    0  ·  ·  ·  ·  ·  ·  ·
 *    8  9 10 11 12 13 14 15     row 1
 *    ⋮
 *   48 49 50 51 52 53 54 55     row 6
 *   56  ·  ·  ·  ·  ·  ·  ·
 */

import { assertInteger, assertWithin, LIMITS, sheetRow } from '../common/index.ts';
import { COLUMNS, EMPTY, ROWS, STRIDE } from './constants.ts';
import { type Letter, letterOf, textOf } from './letters.ts';
import { refusal } from './reasons.ts';

export const CELL_COUNT = (ROWS + 2) * STRIDE;

/** Counted from 1, from the top left. */
export interface Cell {
  row: number;
  column: number;
}

export const indexOf = (row: number, column: number): number => row * STRIDE + column;
export const cellAt = (index: number): Cell => ({ row: index >> 3, column: index & 7 });

/** Whether a column's landing index has risen into the padding. */
export const isFull = (landing: number): boolean => landing < STRIDE;

/** A Word Drop grid with no floating tile. It never changes. */
export class Grid {
  /** @internal */
  readonly cells: Uint8Array;
  /** @internal By column, from 1: the index where a tile would land. */
  readonly landings = new Uint8Array(COLUMNS + 1);
  /** How many cells are empty. */
  readonly free: number = 0;

  /** @internal */
  constructor(cells: Uint8Array = new Uint8Array(CELL_COUNT).fill(EMPTY)) {
    this.cells = cells;
    for (let column = 1; column <= COLUMNS; column++) {
      let row = ROWS;
      while (cells[indexOf(row, column)] !== EMPTY) row--;
      this.landings[column] = indexOf(row, column);
      this.free += row;
    }
  }

  /** Six strings, top row first, with `_` for an empty cell. */
  rows(): string[] {
    return Array.from({ length: ROWS }, (_, i) => {
      const row = this.cells.subarray(indexOf(i + 1, 1), indexOf(i + 2, 0));
      return Array.from(row, (letter) => (letter === EMPTY ? '_' : textOf(letter))).join('');
    });
  }
}

const TITLE_LINES = 3;
const SEPARATORS = /[\s,;|"]/g;

const marksOf = (row: string) => [...(sheetRow(row, COLUMNS) ?? row).replace(SEPARATORS, '')];

/** Whether the top line is a title. One that might be a row, even a mistyped one, is not. */
function isTitle([line, ...below]: string[]): boolean {
  const marks = marksOf(line).join('');
  if (below.length === 0 || /_|\.(?!$)/.test(marks)) return false;
  // Spaces may have been meant as empty cells, so a phrase of seven characters proves nothing.
  const isPhrase = line.length !== COLUMNS && /\p{L}{3}[:\s]\s*\S|\S\s\p{L}{3}/u.test(line);
  const isProse = isPhrase || /\p{Lu}\p{Ll}.*\p{Ll}/u.test(line) || /\p{L}{9}/u.test(line);
  // A full row can lie only on full ones.
  const couldFit = below.length < ROWS && !below.some((row) => /[_.]/.test(marksOf(row).join('')));
  return isProse && !(marks.length === COLUMNS && couldFit);
}

/**
 * Reads rows, top first, as an array or as lines of text. Fewer than six have empty rows above.
 * A title, empty lines, `# comments` and a line of column numbers are skipped.
 */
export function parseGrid(input: string | readonly string[]): Grid {
  const rows = (typeof input === 'string' ? input.split(/\r\n?|\n/) : input).filter((row) => {
    assertWithin('grid', row.length, LIMITS.shortText, 'characters in a row');
    return !(/^(1234567)?$/.test(row.replace(SEPARATORS, '')) || /^# [a-z]{2}/i.test(row));
  });
  while (rows.length > 0 && rows.length <= ROWS + TITLE_LINES && isTitle(rows)) rows.shift();
  if (rows.length > ROWS) {
    throw refusal('grid', 'too_many_grid_rows', { count: rows.length, first: rows[0] });
  }

  const cells = new Uint8Array(CELL_COUNT).fill(EMPTY);
  rows.forEach((text, i) => {
    const row = ROWS - rows.length + i + 1;
    const marks = marksOf(text);
    if (marks.length !== COLUMNS) {
      throw refusal(`grid, row ${row}`, 'wrong_grid_width', { found: text, count: marks.length });
    }
    marks.forEach((mark, j) => {
      const index = indexOf(row, j + 1);
      if (!'_.'.includes(mark)) cells[index] = letterOf(`grid, row ${row}, column ${j + 1}`, mark);
      else if (cells[index - STRIDE] !== EMPTY) {
        const letter = textOf(cells[index - STRIDE]);
        throw refusal(`grid, row ${row - 1}, column ${j + 1}`, 'floating_letter', { letter });
      }
    });
  });
  return new Grid(cells);
}

export function assertRoom(grid: Grid): void {
  if (grid.free === 0) throw refusal('grid', 'grid_full');
}

/** The index where a tile dropped in this column would land. */
export function landingOf(grid: Grid, column: number): number {
  assertInteger('column', column, 1, COLUMNS);
  assertRoom(grid);
  if (isFull(grid.landings[column])) throw refusal('column', 'column_full', { column });
  return grid.landings[column];
}

export function withDrop(grid: Grid, letter: Letter, column: number): Grid {
  return new Grid(grid.cells.with(landingOf(grid, column), letter));
}
