import type { ComponentChildren } from 'preact';
import {
  type Board,
  columnName,
  nameOfSquare,
  type Place,
  type PlacedTile,
  withTiles,
} from '../../engines/crossword/index.ts';
import type { TileSet } from '../../engines/tiles/index.ts';
import { classes } from '../play/format.ts';
import { Tile } from '../shell/tile.tsx';
import { faceOf, isSameSquare, markAt, type Square, spoken } from './marks.ts';
import { useZoom } from './use-zoom.ts';
import './board-view.css';
import './tabletop.css';

/** Keyed by the character that marks the square in a layout. */
export const PREMIUMS: Record<string, [name: string, sign: string] | undefined> = {
  d: ['double-letter', 'DL'],
  t: ['triple-letter', 'TL'],
  q: ['quadruple-letter', 'QL'],
  D: ['double-word', 'DW'],
  T: ['triple-word', 'TW'],
  Q: ['quadruple-word', 'QW'],
};

const premiumAt = ({ layout }: Board, { row, column }: Square) =>
  PREMIUMS[layout.premiums[row][column]] ?? [];

export function describeSquare(board: Board, square: Square): string {
  const mark = markAt(board, square);
  const content = mark ? spoken(mark) : (premiumAt(board, square)[0] ?? 'empty');
  return `${nameOfSquare(square)}, ${content}`;
}

const covers = (tiles: readonly PlacedTile[], { row, column }: Square) =>
  tiles.some((tile) => tile.row === row + 1 && tile.column === column + 1);

export interface BoardViewProps {
  board: Board;
  tileSet: TileSet;
  /** A move's tiles, to show as not yet played. */
  proposed?: readonly PlacedTile[];
  /** The proposed move's score, for a label on its last tile. */
  score?: number;
  /** Whether the proposed move has a word that is not allowed. */
  invalid?: boolean;
  /** The tiles of the latest move, which are on `board`. */
  recent?: readonly PlacedTile[];
  /** Squares that may have been misread, by their names. */
  doubtful?: readonly string[];
  cursor?: Place;
  zoomed?: boolean;
  /** With this, each square is a button. */
  onSquare?(square: Square): void;
  /** Called when a pointer goes down on a proposed tile, which may then be dragged. */
  onGrab?(event: PointerEvent, square: Square): void;
  /** A `KeyField`. */
  children?: ComponentChildren;
}

/** The crossword board, as every page draws it. */
export function BoardView(props: BoardViewProps) {
  const { tileSet, proposed = [], recent = [], cursor, zoomed = false, onSquare, onGrab } = props;
  const board = withTiles(props.board, proposed);
  const size = board.squares.length;
  const frame = useZoom(zoomed, size, cursor);

  function draw(square: Square) {
    const { row, column } = square;
    const mark = markAt(board, square);
    const [premium, sign] = premiumAt(board, square);
    const isProposed = covers(proposed, square);
    const look = {
      class: classes(
        'square',
        cursor && isSameSquare(cursor, square) && 'cursor',
        props.doubtful?.includes(nameOfSquare(square)) && 'doubtful',
        isProposed && onGrab && 'movable',
      ),
      'data-premium': premium,
      'data-sign': row === column && row === size >> 1 ? '★' : sign,
    };
    // On a board that is only looked at, a screen reader skips the empty squares.
    const content = (mark || onSquare) && (
      <span class="face" role="img" aria-label={describeSquare(board, square)}>
        {mark && (
          <Tile
            {...faceOf(mark, tileSet)}
            class={isProposed ? 'proposed' : covers(recent, square) ? 'recent' : undefined}
          />
        )}
        {covers(proposed.slice(-1), square) && props.score !== undefined && (
          <b class="move-score">{props.score}</b>
        )}
      </span>
    );
    if (!onSquare) {
      return (
        <span key={nameOfSquare(square)} {...look}>
          {content}
        </span>
      );
    }
    return (
      <button
        key={nameOfSquare(square)}
        type="button"
        tabIndex={-1}
        data-row={row}
        data-column={column}
        {...look}
        // The focus stays in the key field, so that a phone's keyboard does not close.
        onMouseDown={(event) => event.preventDefault()}
        onPointerDown={(event) => isProposed && onGrab?.(event, square)}
        onClick={() => onSquare(square)}
      >
        {content}
      </button>
    );
  }

  return (
    <div class="board-frame" style={{ '--size': size }}>
      {[columnName, (row: number) => row + 1].map((nameOf, axis) => (
        <div key={axis} class="ruler" aria-hidden="true">
          {board.squares.map((_, i) => (
            <span key={i}>{nameOf(i)}</span>
          ))}
        </div>
      ))}
      <div ref={frame} class={classes('board-window', zoomed && 'zoomed')}>
        <fieldset
          class={classes('board', props.invalid && 'invalid')}
          aria-label="The board"
          data-down={cursor?.down}
        >
          {board.squares.map((line, row) => line.map((_, column) => draw({ row, column })))}
          {props.children}
        </fieldset>
      </div>
    </div>
  );
}

export function ZoomButton({ zoomed, onZoom }: { zoomed: boolean; onZoom(zoomed: boolean): void }) {
  return (
    <button type="button" class="zoom" aria-pressed={zoomed} onClick={() => onZoom(!zoomed)}>
      Zoom
    </button>
  );
}
