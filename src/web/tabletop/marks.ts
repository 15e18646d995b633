/** Tiles as boards and racks write them: `A`, `[CH]`, lower case for a played blank, and `?`. */

import { type Board, isBlank, type PlacedTile } from '../../engines/crossword/index.ts';
import type { TileSet } from '../../engines/tiles/index.ts';
import type { TileProps } from '../shell/tile.tsx';

/** Counted from 0. */
export interface Square {
  row: number;
  column: number;
}

export const isSameSquare = (a: Square, b: Square) => a.row === b.row && a.column === b.column;

/** `''` for an empty square, and undefined off the board. */
export const markAt = ({ squares }: Board, { row, column }: Square): string | undefined =>
  squares[row]?.[column];

/** A tile or a word in plain capitals. */
export const lettersOf = (marks: string) => marks.replace(/[[\]]/g, '').toUpperCase();

/** The rack's tile that a tile on the board was. */
export const onRack = (mark: string) => (isBlank(mark) ? '?' : mark);

export function faceOf(mark: string, tileSet: TileSet): TileProps {
  if (mark === '?') return { letter: '', blank: true };
  const letter = lettersOf(mark);
  return { letter, value: tileSet.values[tileSet.tileOf(letter)], blank: isBlank(mark) };
}

/** What a screen reader calls a tile. */
export function spoken(mark: string): string {
  if (mark === '?') return 'blank';
  return `${isBlank(mark) ? 'blank ' : ''}${lettersOf(mark)}`;
}

/** The tiles that a move lays: none, unless it is a play. */
export const tilesOf = (move?: { score: number; tiles?: PlacedTile[] } | null) => move?.tiles ?? [];
