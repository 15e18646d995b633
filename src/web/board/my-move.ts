/** The move that the visitor asks about. */
import {
  actionOfMove,
  type CgpPosition,
  type CrosswordMove,
  type Position,
  parseMove,
  parseTypedMove,
  readPosition,
} from '../../engines/crossword/index.ts';
import type { TileSet } from '../../engines/tiles/index.ts';
import { orFault } from '../shell/or-fault.ts';
import { MY_MOVE } from '../shell/wording.ts';

export interface MyMove {
  /** The move, if one is typed and it can be laid. The search checks its words and its tiles. */
  include: CrosswordMove[];
  /** Whether a listed move is this one. */
  is(move: CrosswordMove): boolean;
  fault?: string;
}

/** The same however the move is written: one tile may run either way, and an exchange be in any order. */
function keyOf(position: Position, move: CrosswordMove): string {
  const { squares } = position;
  if ('at' in move) return JSON.stringify(squares.laidBy(parseMove(squares, move)));
  if ('pass' in move) return 'pass';
  return `${actionOfMove(position, { ...move, score: 0, leave: '' }).tiles.toSorted()}`;
}

export function readMyMove(text: string, written: CgpPosition, tileSet: TileSet): MyMove {
  const none = { include: [], is: () => false };
  if (!text.trim()) return none;
  const { value, fault } = orFault((): MyMove => {
    const position = readPosition(written, tileSet);
    const move = parseTypedMove(text, written);
    const key = keyOf(position, move);
    return { include: [move], is: (other) => keyOf(position, other) === key };
  }, MY_MOVE);
  return value ?? { ...none, fault };
}

/** A `MoveList`'s `markOf`. */
export const marking = (mine: MyMove) => (move: CrosswordMove) => (mine.is(move) ? 'mine' : '');
