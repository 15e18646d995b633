/** The causes of errors in a grid of letters. */
import { COMMON_REASONS, counted, quote, refusalsOf } from '../common/index.ts';

export const LETTER_GRID_REASONS = {
  uneven_letter_rows: ({ row, count, first }: { row: number; count: number; first: number }) =>
    `row ${row} has ${counted(count, 'cell')}, but row 1 has ${first}; take out any title, and write a cell of two letters as [QU]`,
  run_not_square: ({ count }: { count: number }) =>
    `${count} cells in one run make no square; put a space or a slash between the rows, and write a cell of two letters as [QU]`,
  title_or_row: ({ found }: { found: string }) =>
    `${quote(found)} may be a title or a row; take it out, or write it in the same case as the other rows`,
  not_a_letter_cell: ({ found }: { found: string }) =>
    `${quote(found)} is not a cell; a cell is one letter, or two written as [QU]`,
};

export const refusal = refusalsOf({ ...COMMON_REASONS, ...LETTER_GRID_REASONS });
