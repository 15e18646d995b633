import { refusal } from '../reasons.ts';

/** A word's first square, counted from 0, and its direction. */
export interface Place {
  row: number;
  column: number;
  down: boolean;
}

const A = 'A'.charCodeAt(0);

export const columnName = (column: number): string => String.fromCharCode(A + column);

/** Such as `H8`. */
export const nameOfSquare = ({ row, column }: Pick<Place, 'row' | 'column'>): string =>
  `${columnName(column)}${row + 1}`;

/** `8D` is across from row 8, column D; `D8` is down from there. */
export function makePlace({ row, column, down }: Place): string {
  return down ? `${columnName(column)}${row + 1}` : `${row + 1}${columnName(column)}`;
}

export function parsePlace(text: string, size: number): Place {
  const bare = text.replace(/\s/g, '').toUpperCase();
  if (/^([A-Z]\d{1,2}|\d{1,2}[A-Z])$/.test(bare)) {
    const row = Number(bare.replace(/\D/, '')) - 1;
    const column = bare.replace(/\d+/, '').charCodeAt(0) - A;
    if (row >= 0 && row < size && column < size) return { row, column, down: /^\D/.test(bare) };
  }
  throw refusal('at', 'unknown_place', { found: text });
}
