/** A draft is the board with the tiles of a move that has not been made yet. */

import { InputError } from '../../engines/common/index.ts';
import {
  type Board,
  checkMove,
  makePlace,
  nameOfSquare,
  type PlacedTile,
  type PlayCheck,
  type ProposedPlay,
  parseMove,
  Squares,
} from '../../engines/crossword/index.ts';
import { type Lexicon, NO_WORDS } from '../../engines/lexicon/index.ts';
import { type TileSet, withDigraphs } from '../../engines/tiles/index.ts';
import { refusal } from '../reasons.ts';
import { inPageWords } from '../shell/wording.ts';
import { lettersOf, markAt, onRack } from './marks.ts';

/** What a player has to make a move with. */
export interface Turn {
  board: Board;
  rack: string[];
}

/** The draft's new tiles, in reading order. */
export const tilesLaid = (board: Board, draft: Board): PlacedTile[] =>
  draft.squares.flatMap((line, row) =>
    line.flatMap((tile, column) =>
      tile && !board.squares[row][column] ? [{ row: row + 1, column: column + 1, tile }] : [],
    ),
  );

/** Takes one of each of `used` away from `items`. */
export function without<Item>(items: Item[], used: string[], markOf: (item: Item) => string) {
  return used.reduce((left, mark) => {
    const index = left.findIndex((item) => markOf(item) === mark);
    return index < 0 ? left : left.toSpliced(index, 1);
  }, items);
}

/** The rack's tiles that the draft has on the board. */
export const tilesUsed = (board: Board, draft: Board) =>
  tilesLaid(board, draft).map(({ tile }) => onRack(tile));

export const tilesLeft = ({ board, rack }: Turn, draft: Board) =>
  without(rack, tilesUsed(board, draft), (mark) => mark);

/** Writes the new tiles as a play, from the first to the last. The engine adds the tiles at its ends. */
function playOf(draft: Board, tiles: PlacedTile[]): ProposedPlay {
  const [first, last] = [tiles[0], tiles[tiles.length - 1]];
  const down = first.row !== last.row;
  if (down && tiles.some(({ column }) => column !== first.column)) {
    throw refusal('word', 'draft_not_in_line');
  }
  const start = { row: first.row - 1, column: first.column - 1, down };
  let word = '';
  for (let i = 0; i <= last.row - first.row + last.column - first.column; i++) {
    const square = down ? { ...start, row: start.row + i } : { ...start, column: start.column + i };
    const mark = markAt(draft, square);
    if (!mark) throw refusal('word', 'draft_has_gap', { square: nameOfSquare(square) });
    word += mark;
  }
  return { at: makePlace(start), word };
}

/** A draft's score and words, or why it is no play. Without a lexicon, every word passes. */
export function checkDraft(
  board: Board,
  draft: Board,
  tileSet: TileSet,
  lexicon?: Lexicon,
): { play?: PlayCheck; fault?: string } {
  const tiles = tilesLaid(board, draft);
  if (tiles.length === 0) return {};
  try {
    const squares = Squares.of(board, tileSet);
    const { graph = NO_WORDS, commonGraph = NO_WORDS } = lexicon ?? {};
    const move = parseMove(squares, playOf(draft, tiles));
    const play = checkMove({ graph, commonGraph }, squares, move);
    return { play: lexicon ? play : { ...play, valid: true, invalidWords: [] } };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // The play is on the board and not in a field, so it needs no label.
    const field = error.field === 'word' ? null : error.field;
    return { fault: `${inPageWords({ ...error.toFault(), field })}.` };
  }
}

/** Why these words of a draft are refused, if there are any. */
export function wordsFault(words: string[], tileSet: TileSet): string | undefined {
  if (words.length === 0) return undefined;
  // With L and L for LL, a word looks right and is not.
  const pair = words
    .flatMap((word) => word.split(/\[.*?\]/))
    .map((run) => withDigraphs(run, tileSet)?.match(/\[.*?\]/)?.[0])
    .find(Boolean);
  if (pair) {
    const tile = lettersOf(pair);
    return `${[...tile].join(' and ')} cannot spell ${tile}. Use the ${tile} tile, or a blank.`;
  }
  const list = new Intl.ListFormat('en-GB').format(words.map((word) => word.replace(/[[\]]/g, '')));
  return `${list} ${words.length === 1 ? 'is' : 'are'} not in the word list.`;
}
