/** The opponent's last move, as a position writes it. */

import { assertInteger, assertMoveShape, at } from '../../common/index.ts';
import { marksOf, NO_TILE, readTile } from '../../tiles/index.ts';
import { withTiles } from '../board/board.ts';
import { tilesOf } from '../board/move.ts';
import { type Notation, notate, parseMove } from '../board/notation.ts';
import { makePlace, parsePlace } from '../board/place.ts';
import { Squares } from '../board/squares.ts';
import { RACK_SIZE } from '../constants.ts';
import { refusal } from '../reasons.ts';
import type { SeenTurn } from './position.ts';

/** A play has `.` for each tile that was already there. An exchange says only how many tiles went back. */
export type LastMove = Notation | { exchange: number } | { pass: true };

export function writeLastMove({ squares, move, count }: SeenTurn): LastMove {
  if (move !== undefined) return notate(squares, move, '.');
  return count > 0 ? { exchange: count } : { pass: true };
}

/** Reads the turn that led to these squares. */
export const readLastMove = (after: Squares, last: LastMove): Omit<SeenTurn, 'seat'> =>
  at('lastMove', () => {
    assertMoveShape(last, [
      { at: 'string', word: 'string' },
      { exchange: 'number' },
      { pass: 'boolean' },
    ]);
    if ('at' in last) return readPlay(after, last);
    if ('pass' in last && !last.pass) throw refusal('pass', 'unexpected', { wanted: 'true' });
    if ('pass' in last) return { squares: after, count: 0 };
    assertInteger('exchange', last.exchange, 1, RACK_SIZE);
    return { squares: after, count: last.exchange };
  });

/** Tiles that were already there may be in parentheses too. */
export const withDots = (word: string): string =>
  word.replace(/\(([^()]*)\)/g, (_, old: string) => '.'.repeat(marksOf('word', old).length));

function readPlay(after: Squares, play: Notation) {
  const { row, column, down } = parsePlace(play.at, after.size);
  const lifted: { row: number; column: number; tile: '' }[] = [];
  // The board says which tiles are blanks, so the word's own case does not matter.
  const marks = marksOf('word', withDots(play.word)).map((mark, index) => {
    const square = after.squareAt(row, column) + index * after.stepOf(down);
    if (!after.wordMultipliers[square]) throw refusal('word', 'off_board', { word: play.word });
    const [place, tile] = [after.placeOf(square, 1), after.tiles[square]];
    if (tile === NO_TILE || (mark !== '.' && readTile('word', mark, after.tileSet) !== tile)) {
      const values = {
        found: mark,
        square: makePlace(place),
        tile: after.markAt(square) || undefined,
      };
      throw refusal('word', 'not_on_board', values);
    }
    if (mark === '.') return mark;
    lifted.push({ row: place.row + 1, column: place.column + 1, tile: '' });
    return after.markAt(square);
  });
  const squares = Squares.of(withTiles(after.toBoard(), lifted), after.tileSet);
  if (isWhole(after) && !isWhole(squares)) throw refusal('word', 'unmarked_tiles');
  const move = parseMove(squares, { at: play.at, word: marks.join('') });
  return { squares, move, count: tilesOf(move).length };
}

/** Whether every tile is joined to the centre, as it is in a real game. */
function isWhole({ tiles, stride }: Squares): boolean {
  const rest = tiles.slice();
  const waiting = [tiles.length >> 1];
  for (const square of waiting) {
    if (rest[square] === NO_TILE) continue;
    rest[square] = NO_TILE;
    waiting.push(square - 1, square + 1, square - stride, square + stride);
  }
  return rest.every((tile) => tile === NO_TILE);
}
