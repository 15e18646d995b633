/** A grid of letters, as people write one. */
import { assertWithin, composed, LIMITS } from '../common/index.ts';
import { readTile, type TileSet } from '../tiles/index.ts';
import { refusal } from './reasons.ts';

/** Its rows, top first, or one text with a line, a slash or a space between them. */
export type LetterGrid = string | readonly string[];

/** By row and column: one letter in capitals, or two. */
export type Cells = string[][];

/** A spreadsheet may put each cell in quotes. */
const BETWEEN_CELLS = /[\s,;|"]+/;
/** Spaces with no other separator beside them. */
const BARE_SPACE = /(?<=[^\s,;|])\s+(?=[^\s,;|])/;
/** A cell in brackets, a Qu among capitals as a die shows it, or one character. */
const CELL = /\[[^[\]]*\]|(?<=^\P{Ll}*)Qu(?!\p{Ll})|./gsu;

export function parseLetterGrid(grid: LetterGrid, tileSet: TileSet): Cells {
  const written = rowsOf(grid);
  const rows = written.map((row, i) => cellsOf(`grid, row ${i + 1}`, row, tileSet));
  const cells =
    rows.length === 1 || rows.every(({ length }) => length === 1) ? squared(rows) : rows;
  if (cells.length === 0) throw refusal('grid', 'missing', { wanted: 'rows of letters' });
  assertWithin('grid', cells.length, LIMITS.gridSide, 'rows');
  const first = cells[0].length;
  const uneven = cells.findIndex(({ length }) => length !== first);
  if (uneven >= 0)
    throw refusal('grid', 'uneven_letter_rows', {
      row: uneven + 1,
      count: cells[uneven].length,
      first,
    });
  assertWithin('grid', first, LIMITS.gridSide, 'columns');
  if (cells.length === first + 1 && isHeading(written))
    throw refusal('grid', 'title_or_row', { found: written[0].trim() });
  return cells;
}

/** Whether the first row, and no other, is written as a name is. Above a square of letters, that may be its title. */
const isHeading = (rows: string[]) =>
  rows.findLastIndex((row) => /^\s*\p{Lu}\p{Ll}{2,}\s*$/u.test(row)) === 0;

function rowsOf(grid: LetterGrid): string[] {
  const texts: readonly string[] = typeof grid === 'string' ? [grid] : grid;
  if (!Array.isArray(texts) || texts.some((text) => typeof text !== 'string'))
    throw refusal('grid', 'unexpected', { wanted: 'a list of rows, each a string' });
  const size = texts.reduce((sum, { length }) => sum + length + 1, 0);
  assertWithin('grid', size, LIMITS.gridText, 'characters');
  const rows: string[] = texts.every((text) => /^[a-z]+$/i.test(text))
    ? [...texts]
    : texts
        .flatMap((text) => composed(text).split(/[\r\n/]/))
        .filter((row) => row.split(BETWEEN_CELLS).some(Boolean));
  if (rows.length > 1) return rows;
  // On one line, ABCD EFGH is two rows, and so are A B; C D and A,B C,D. But A B C D is four cells.
  const [line = ''] = rows;
  const parts = [/[;|]/, /,/, BARE_SPACE, BETWEEN_CELLS].map((between) =>
    line.split(between).filter((part) => /[^\s,;|"]/.test(part)),
  );
  const isRow = (part: string) => !/^[\s"]*(\[[^\]]*\]|qu|.)[\s"]*$/isu.test(part);
  const readings = parts.filter((each) => each.length > 1 && each.every(isRow));
  const isSquare = (each: string[]) =>
    each[0].split(BETWEEN_CELLS).join('').match(CELL)?.length === each.length;
  return readings.find(isSquare) ?? readings[0] ?? rows;
}

function cellsOf(field: string, row: string, tileSet: TileSet): string[] {
  const { byCharCode } = tileSet;
  if (/^([A-Z]+|[a-z]+)$/.test(row)) {
    const letters = row.toUpperCase().split('');
    if (letters.every((letter) => byCharCode[letter.charCodeAt(0)] >= 0)) return letters;
  }
  const pieces = row.split(BETWEEN_CELLS).filter(Boolean);
  // In A QU E, the spaces show that QU is one cell.
  const sizes = pieces.map((piece) => piece.replace(/[[\]]/g, '').length);
  const isSpaced = sizes.length > 2 && sizes.includes(1) && Math.max(...sizes) <= 2;
  const marks = isSpaced ? pieces : pieces.flatMap((piece) => piece.match(CELL) ?? []);
  return marks.map((mark) => {
    const bare = mark.replace(/^\[(.*)\]$/s, '$1');
    if (!/^\p{L}{1,2}$/u.test(bare)) throw refusal(field, 'not_a_letter_cell', { found: mark });
    return Array.from(bare, (letter) => readLetter(field, letter, tileSet)).join('');
  });
}

/** Any of A to Z may be on a die, even if the set has no tile for it. */
function readLetter(field: string, letter: string, tileSet: TileSet): string {
  const upper = letter.toUpperCase();
  if (/^[A-Z]$/.test(upper) || tileSet.shows(upper)) return upper;
  return tileSet.letters[readTile(field, letter, tileSet)];
}

/** One run of 9 cells, or 16, and so on, is a square grid. No game has a grid of one such row or column. */
function squared(line: Cells): Cells {
  const cells = line.flat();
  const side = Math.sqrt(cells.length);
  if (side >= 3 && Number.isInteger(side))
    return Array.from({ length: side }, (_, row) => cells.slice(row * side, (row + 1) * side));
  // Ten letters with a Q before a U may be three rows with a Qu die.
  const mayHaveQu = cells.length === 10 && cells.join().includes('Q,U');
  if (mayHaveQu || cells.length > LIMITS.gridSide)
    throw refusal('grid', 'run_not_square', { count: cells.length });
  return line;
}
