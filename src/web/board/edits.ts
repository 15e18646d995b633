/** Changes to a position, and what follows from one. */

import {
  actionOfMove,
  type Board,
  type CgpPosition,
  type DescribedMove,
  emptyBoard,
  type LastMove,
  makeCgp,
  makeTiles,
  PREMIUMS_OPTION,
  type Preset,
  parseCgp,
  readPosition,
  underPreset,
  unshownIn,
  withRackSize,
  writeLastMove,
} from '../../engines/crossword/index.ts';
import { marksOf, type TileSet } from '../../engines/tiles/index.ts';
import type { Square } from '../tabletop/marks.ts';
import { afterTheirMove, textOfLastMove, withRackHidden } from './clues.ts';

export const EMPTY = makeCgp({ board: emptyBoard() });

const namesLanguage = ([name]: [string, string]) => name === 'lex' || name === 'ld';

/** The game's usual squares and the position's bonus. A position's own squares are in its options. */
const usualBoard = ({ preset, layout: { bonus } }: Board) =>
  emptyBoard({ preset, layout: { ...emptyBoard({ preset }).layout, bonus } });

/** An empty board for the same game and language. */
export const cleared = ({ board, options }: CgpPosition) =>
  makeCgp({ board: usualBoard(board), options: options.filter(namesLanguage) });

export const withoutLanguage = (position: CgpPosition) =>
  makeCgp({ ...position, options: position.options.filter((option) => !namesLanguage(option)) });

export function inGame(cgp: string, preset: Preset): string {
  const position = parseCgp(cgp);
  const options = position.options.filter(([name]) => name !== 'bdn');
  const board = {
    ...underPreset(usualBoard(position.board), { preset }),
    squares: position.board.squares,
  };
  return makeCgp({ ...position, board, options });
}

/** The options of the position, with another premium on one square. */
export function optionsWithPremium(
  { board, options }: CgpPosition,
  { row, column }: Square,
  premium: string,
) {
  const { premiums } = board.layout;
  const rows = premiums.with(row, [...premiums[row]].with(column, premium).join(''));
  const own: [string, string] = [PREMIUMS_OPTION, rows.join('/')];
  return [...options.filter(([name]) => name !== PREMIUMS_OPTION), own];
}

/** The position stays the mover's, with the tiles that they kept. So it has no last move. */
export function afterMove(
  written: CgpPosition,
  move: DescribedMove,
  tileSet: TileSet,
): CgpPosition {
  const before = readPosition(written, tileSet);
  const { squares, seats, idleTurns } = before.play(actionOfMove(before, move));
  const [{ rack, score }] = seats;
  const next = {
    ...afterTheirMove(written),
    board: squares.toBoard(),
    racks: written.racks.with(0, makeTiles(rack, tileSet)),
    scores: written.scores.with(0, score),
    scorelessTurns: idleTurns,
  };
  return withRackSize(next, rack.length + before.unshown);
}

/** The mover's move as the next player sees it, written as a last move is typed. */
export function seenAs(written: CgpPosition, move: DescribedMove, tileSet: TileSet): string {
  const before = readPosition(written, tileSet);
  const { lastTurn } = before.play(actionOfMove(before, move));
  return textOfLastMove(lastTurn && writeLastMove(lastTurn));
}

/**
 * The position as the next player has it, who does not know the rack that is left behind. `last` has
 * the unseen tiles, if the bag is empty, and `played` is the move that the mover has just made.
 */
export function swapped(position: CgpPosition, last = '', played?: LastMove): CgpPosition {
  const [rack, next, ...others] = position.racks;
  const [score, ...scores] = position.scores;
  // Those are the other player's rack, unless some of them are the mover's.
  const unshown = unshownIn(position);
  const racks = [(unshown === 0 && others.length === 0 && last) || next, ...others, rack];
  const held = marksOf('unseen', last).length - unshown;
  const turned = { ...afterTheirMove(position, played), racks, scores: [...scores, score] };
  return withRackSize(withRackHidden(turned), held);
}

/** Throws if the board or the rack has something that the tile set lacks. */
export function unseenIn({ board }: CgpPosition, rack: string, tileSet: TileSet) {
  const { unseen } = readPosition({ board, racks: [rack.trim()] }, tileSet);
  return { count: unseen.length, tiles: makeTiles(unseen, tileSet) };
}
