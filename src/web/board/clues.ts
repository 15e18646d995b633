/** What a position tells of the other rack: the tiles known to be on it, and its player's last move. */
import {
  type Board,
  type CgpPosition,
  isBlank,
  type LastMove,
  readPosition,
  UNKNOWN_RACK,
  withKnownTiles,
  withLastMove,
  withOtherRack,
  writeLastMove,
} from '../../engines/crossword/index.ts';
import { marksOf, type TileSet } from '../../engines/tiles/index.ts';
import { orFault } from '../shell/or-fault.ts';

export const KNOWN_TILES = 'Their known tiles';
export const LAST_MOVE = 'Their last move';

const isHidden = ({ options }: CgpPosition) => options.some(([name]) => name === UNKNOWN_RACK);

export const knownTilesIn = (position: CgpPosition) =>
  isHidden(position) ? '' : (position.racks[1] ?? '');

/** The other rack, if it is kept only so that swapping sides can bring it back. */
export const hiddenTilesIn = (position: CgpPosition) =>
  isHidden(position) ? (position.racks[1] ?? '') : '';

export function withRackHidden(position: CgpPosition): CgpPosition {
  const shown = withOtherRack(position, position.racks[1]);
  if (!position.racks[1]) return shown;
  return { ...shown, options: [...shown.options, [UNKNOWN_RACK, '']] };
}

/** An `lm` that stays among the options tells of a play that was challenged off, and fills the other rack. */
const withoutPhony = (position: CgpPosition): CgpPosition => ({
  ...position,
  options: position.options.filter(([name]) => name !== 'lm'),
});

export const afterTheirMove = (position: CgpPosition, lastMove?: LastMove): CgpPosition => ({
  ...withoutPhony(position),
  lastMove,
});

export const knowing = (position: CgpPosition, tiles: string) =>
  withOtherRack(withoutPhony(position), tiles);

/** After an edit, no move is known to be the last, and a tile that was laid may have left the other rack. */
export function withBoard(position: CgpPosition, board: Board): CgpPosition {
  const next = { ...afterTheirMove(position), board };
  const known = marksOf('rack', knownTilesIn(position));
  if (known.length === 0) return next;
  const old = position.board.squares.flat();
  for (const mark of board.squares.flat().filter((each, i) => each && each !== old[i])) {
    const index = known.indexOf(isBlank(mark) ? '?' : mark);
    if (index >= 0) known.splice(index, 1);
  }
  return knowing(next, known.join(''));
}

/** As `parseLastMove` reads it. */
export function textOfLastMove(move?: LastMove): string {
  if (!move) return '';
  if ('at' in move) return `${move.at} ${move.word}`;
  return 'pass' in move ? 'pass' : `exchange ${move.exchange}`;
}

/** The move as the board has it, with its blanks, or else why it cannot have been the last. */
export const checkLastMove = (board: Board, lastMove: LastMove, tileSet: TileSet) =>
  orFault(() => {
    const written = { board, racks: [''], lastMove };
    const { lastTurn } = withLastMove(readPosition(written, tileSet), written);
    return lastTurn && writeLastMove(lastTurn);
  }, LAST_MOVE);

/** A position that cannot be read at all has its fault told elsewhere. */
export function faultInKnownTiles(position: CgpPosition, tileSet: TileSet): string | undefined {
  const read = orFault(() => readPosition(position, tileSet)).value;
  return read && orFault(() => withKnownTiles(read, position), KNOWN_TILES).fault;
}

/** The position without a clue that does not fit it. */
export function withSoundClues(position: CgpPosition, tileSet: TileSet): CgpPosition {
  const { board, lastMove } = position;
  const sound = faultInKnownTiles(position, tileSet) ? knowing(position, '') : position;
  return lastMove && checkLastMove(board, lastMove, tileSet).fault ? afterTheirMove(sound) : sound;
}
