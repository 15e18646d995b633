/** What is still in doubt in a reading, and the position once a doubt is settled. */
import {
  type Board,
  type CgpPosition,
  parseCgp,
  parsePlace,
  withTiles,
} from '../../../engines/crossword/index.ts';
import type { BoardReading, Doubt } from '../../../engines/screenshot/index.ts';
import { markAt } from '../../tabletop/marks.ts';
import { optionsWithPremium } from '../edits.ts';

/** An answer to a doubt: what the place holds, or an empty square's premium. */
export type Answer = { tile: string } | { premium: string };

const squareOf = (name: string, { squares }: Board) => parsePlace(name, squares.length);

const rackOf = ({ rack }: BoardReading) => rack.map(({ tile }) => tile).join('');

/** Whether the board is still the picture's. A few of its tiles may have been mended, and more played. */
export function isStillOf({ cgp }: BoardReading, { board }: CgpPosition): boolean {
  const [read, now] = [parseCgp(cgp).board, board].map(({ squares }) => squares.flat());
  const tiles = read.filter(Boolean).length;
  const kept = read.filter((mark, square) => mark && mark === now[square]).length;
  return read.length === now.length && 2 * kept >= tiles;
}

/** A doubt is gone once the visitor has typed over its square, or changed the rack. */
export const openDoubts = (reading: BoardReading, { board, racks }: CgpPosition): Doubt[] =>
  reading.doubts.filter(({ at, choices: [read] }) =>
    typeof at === 'number'
      ? racks[0] === rackOf(reading)
      : markAt(board, squareOf(at, board)) === read,
  );

/** The reading without the doubt, and the changes that the answer makes to the position. */
export function settled(
  reading: BoardReading,
  position: CgpPosition,
  doubt: Doubt,
  answer: Answer,
) {
  const { at } = doubt;
  const next = { ...reading, doubts: reading.doubts.filter((other) => other !== doubt) };
  let changes: Partial<CgpPosition> = {};
  if (typeof at === 'string') {
    const { row, column } = squareOf(at, position.board);
    changes =
      'tile' in answer
        ? { board: withTiles(position.board, [{ row: row + 1, column: column + 1, ...answer }]) }
        : { options: optionsWithPremium(position, { row, column }, answer.premium) };
  } else if ('tile' in answer) {
    next.rack = reading.rack.with(at - 1, { box: doubt.box, ...answer });
    changes = { racks: position.racks.with(0, rackOf(next)) };
  }
  return { reading: next, changes };
}
