import { printable } from '../../engines/common/index.ts';
import {
  type Board,
  type BoardMove,
  type CgpPosition,
  columnName,
  type MovePage,
  type PlacedTile,
  type PlayCheck,
  parseCgp,
  withTiles,
} from '../../engines/crossword/index.ts';
import { colour, pageFooter, table } from '../output.ts';

export const MOVES_SHOWN = 10;

/** JSON is the route's answer, so it has the route's page size. */
export const movesWanted = ({ limit, json }: { limit?: number; json?: boolean }) =>
  limit ?? (json ? undefined : MOVES_SHOWN);

const PREMIUM_COLOURS: Record<string, (text: string) => string> = {
  d: colour.bgCyan,
  t: colour.bgBlue,
  q: colour.bgGreen,
  D: colour.bgMagenta,
  T: colour.bgRed,
  Q: colour.bgYellow,
};

/** The board with new tiles lit, or in parentheses without colour. `parseBoard` reads it back. */
export function drawBoard(board: Board, added: readonly PlacedTile[] = []): string {
  const { squares, layout } = withTiles(board, added);
  const width = 2 + Math.max(1, ...squares.flat().map((mark) => mark.length));
  const padded = (text: string) => text.padStart((width + text.length) >> 1).padEnd(width);
  const cell = (mark: string, row: number, column: number) => {
    if (mark === '') {
      return (PREMIUM_COLOURS[layout.premiums[row][column]] ?? colour.dim)(padded('.'));
    }
    if (board.squares[row][column] !== '') return colour.bold(padded(mark));
    return colour.isColorSupported ? colour.inverse(padded(mark)) : padded(`(${mark})`);
  };
  const line = (label: string, cells: string[]) =>
    `${colour.dim(label.padStart(2))} ${cells.join('')}`.trimEnd();
  const letters = squares.map((_, column) => colour.dim(padded(columnName(column))));
  const rows = squares.map((marks, row) => marks.map((mark, column) => cell(mark, row, column)));
  return [line('', letters), ...rows.map((cells, row) => line(`${row + 1}`, cells))].join('\n');
}

const wordsOf = (words: BoardMove['words']) => words.map(({ word }) => word).join(' ');

export function describeMoves(board: Board, { total, moves, next }: MovePage): string {
  if (total === 0) return `${drawBoard(board)}\n\nNo move can be played.`;
  const rows = moves.map(({ at, word, score, leave, words }) => {
    return [at, word, score, leave ?? '', wordsOf(words.slice(1))];
  });
  const list = table(['At', 'Word', 'Score', 'Leave', 'Also makes'], rows);
  const footer = pageFooter(moves.length, total, 'move', next);
  return `${drawBoard(board, moves[0]?.tiles)}\n\n${list}\n${footer}`;
}

export function describeCheck(board: Board, play: PlayCheck): string {
  const bonus = play.words.reduce((rest, { score }) => rest - score, play.score);
  const parts = play.words.map(({ word, score }) => `${word} ${score}`);
  const working = (bonus > 0 ? [...parts, `bonus ${bonus}`] : parts).join(' + ');
  const verdict = play.valid ? 'Every word is allowed.' : `${notAllowed(play.invalidWords)}.`;
  const scored = `${play.at} ${play.word} ${play.valid ? 'scores' : 'would score'} ${play.score}`;
  return `${drawBoard(board, play.tiles)}\n\n${scored}: ${working}\n${verdict}`;
}

export const notAllowed = (words: string[]) => `Not in the lexicon: ${words.join(', ')}`;

/** The board, and what the mover knows. */
export function describePosition(
  { board, racks, scores }: CgpPosition,
  unseen: string,
  added?: readonly PlacedTile[],
): string {
  const rack = `Rack ${printable(racks[0].toUpperCase()) || 'unknown'}, score ${scores.join(' to ')}`;
  return `${drawBoard(board, added)}\n\n${rack}\n${describeUnseen(unseen)}`;
}

export function describeReading(cgp: string): string {
  const { board, racks } = parseCgp(cgp);
  return `${drawBoard(board)}\n\nRack ${racks[0] || 'unknown'}\n${cgp}`;
}

export function describeUnseen(unseen: string): string {
  const runs = unseen.match(/(\[[^\]]+\]|.)\1*/gu) ?? [];
  const count = unseen.replace(/\[[^\]]+\]/g, '?').length;
  return colour.dim(`Unseen (${count}): ${runs.join(' ')}`);
}

/** `8D STAIN`, `exchange UVW` or `pass`. */
