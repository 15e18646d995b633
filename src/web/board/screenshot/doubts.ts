/** What is still in doubt in a reading, and the position once a doubt is answered. */
import { LIMITS } from '../../../engines/common/index.ts';
import {
  type Board,
  type CgpPosition,
  parseCgp,
  parsePlace,
  RACK_SIZE,
  withTiles,
} from '../../../engines/crossword/index.ts';
import type { BoardReading, Doubt } from '../../../engines/screenshot/index.ts';
import { marksOf } from '../../../engines/tiles/index.ts';
import { optionsWithPremium } from '../edits.ts';

/** An answer to a doubt: what the place holds, or an empty square's premium. */
export type Answer = { tile: string } | { premium: string };

const squareOf = (name: string, { squares }: Board) => parsePlace(name, squares.length);

const tilesOnRack = ({ racks: [rack] }: CgpPosition) =>
  marksOf('rack', rack.slice(0, LIMITS.shortText));

/** Whether the board is still the picture's, but for its doubts and a move. */
export function isStillOf({ cgp, doubtful }: BoardReading, { board }: CgpPosition): boolean {
  const [read, now] = [parseCgp(cgp).board, board].map(({ squares }) => squares.flat());
  const changed = read.filter((mark, square) => mark !== now[square]).length;
  const isCleared = read.some(Boolean) && !now.some(Boolean);
  return read.length === now.length && changed <= doubtful.length + RACK_SIZE && !isCleared;
}

/** Where a doubtful tile of the rack is now, as the tiles may have been moved. It is -1 if it has gone. */
function slotOf(at: number, read: string, position: CgpPosition): number {
  const tiles = tilesOnRack(position);
  return tiles[at - 1] === read ? at - 1 : tiles.indexOf(read);
}

/** Whether a doubt's place holds what was read. Changing it ends the doubt, and Undo brings that back. */
export function isAsRead(
  { at, choices: [read], premium }: Doubt,
  asRead: CgpPosition,
  position: CgpPosition,
): boolean {
  const copiesIn = (each: CgpPosition) => tilesOnRack(each).filter((tile) => tile === read).length;
  if (typeof at === 'number')
    return slotOf(at, read, position) === at - 1 || copiesIn(position) >= copiesIn(asRead);
  const { squares, layout } = position.board;
  const { row, column } = squareOf(at, position.board);
  return (
    squares[row][column] === read &&
    (premium ?? layout.premiums[row][column]) === layout.premiums[row][column]
  );
}

export const confirms = (answer: Answer, { choices: [read], premium }: Doubt): boolean =>
  'tile' in answer ? answer.tile === read : answer.premium === premium;

export function changesFor(
  answer: Answer,
  { at, choices: [read] }: Doubt,
  position: CgpPosition,
): Partial<CgpPosition> {
  if (typeof at === 'number') {
    const tiles = tilesOnRack(position).map((tile, slot) =>
      slot === slotOf(at, read, position) && 'tile' in answer ? answer.tile : tile,
    );
    return { racks: position.racks.with(0, tiles.join('')) };
  }
  const { row, column } = squareOf(at, position.board);
  return 'tile' in answer
    ? { board: withTiles(position.board, [{ row: row + 1, column: column + 1, ...answer }]) }
    : { options: optionsWithPremium(position, { row, column }, answer.premium) };
}
