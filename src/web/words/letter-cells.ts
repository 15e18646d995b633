/** The cells of a grid of letters while it is being typed. */
import { LIMITS } from '../../engines/common/index.ts';
import type { TileSet } from '../../engines/tiles/index.ts';
import { typedLetters } from './typed-letters.ts';

/** By row and column: one letter in capitals, two, or none yet. */
export type Cells = string[][];

/** How the URL writes the end of a row, and an empty cell. */
const [ROW_END, EMPTY] = ['-', '_'];
const CELL = /\[[^[\]]*\]|./gu;

export const resized = (cells: Cells, rows: number, columns: number): Cells =>
  Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => cells[row]?.[column] ?? ''),
  );

/** Rows as the API writes them, with a cell of two letters as `[QU]`. Anything else is an empty cell. */
export function readRows(rows: string[], tileSet: TileSet): Cells {
  const cells = rows.map((row) =>
    (row.match(CELL) ?? []).map((cell) => typedLetters(cell, tileSet).slice(0, 2).join('')),
  );
  const widest = Math.max(1, ...cells.map(({ length }) => length));
  return resized(cells, Math.min(rows.length, LIMITS.gridSide), Math.min(widest, LIMITS.gridSide));
}

export const writeRows = (cells: Cells): string[] =>
  cells.map((row) => row.map((cell) => (cell.length > 1 ? `[${cell}]` : cell || EMPTY)).join(''));

export const readCells = (text: string, tileSet: TileSet): Cells =>
  readRows(text.split(ROW_END), tileSet);

export const writeCells = (cells: Cells): string => writeRows(cells).join(ROW_END).toLowerCase();

/** The grid with these cells written in from a place, which counts along the rows from 0. */
export const filled = (cells: Cells, from: number, added: string[]): Cells =>
  cells.map((row, i) => row.map((cell, j) => added[i * row.length + j - from] ?? cell));

/** The cells for some typed letters. A Q is Qu, as on a die, so a U straight after it adds nothing. */
export const cellsFor = (letters: string[], previous?: string): string[] =>
  letters
    .filter((letter, i) => letter !== 'U' || (letters[i - 1] ?? previous) !== 'Q')
    .map((letter) => (letter === 'Q' ? 'QU' : letter));

export const isQ = (cell: string): boolean => cell === 'Q' || cell === 'QU';

export const withQu = (cells: Cells, hasU: boolean): Cells =>
  cells.map((row) => row.map((cell) => (isQ(cell) ? (hasU ? 'QU' : 'Q') : cell)));

/** A cell as a die shows it, such as Qu. */
export const faceOf = (cell: string): string => cell.slice(0, 1) + cell.slice(1).toLowerCase();
