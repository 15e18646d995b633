import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Board, isBlank, type PlacedTile, withTiles } from '../../engines/crossword/board.ts';
import { columnName } from '../../engines/crossword/place.ts';
import type { TileSet } from '../../engines/tiles/tile-set.ts';
import { Tile } from '../shell/tile.tsx';
import { step, type Typing } from './use-typing.ts';

const ARROWS: Record<string, [down: boolean, by: number]> = {
  ArrowLeft: [false, -1],
  ArrowRight: [false, 1],
  ArrowUp: [true, -1],
  ArrowDown: [true, 1],
};

/** Keyed by the character that marks the square in a layout. */
const PREMIUMS: Record<string, [name: string, sign: string] | undefined> = {
  d: ['double-letter', 'DL'],
  t: ['triple-letter', 'TL'],
  D: ['double-word', 'DW'],
  T: ['triple-word', 'TW'],
};

interface BoardEditorProps {
  board: Board;
  /** A move's tiles, to show as not yet laid. */
  proposed: PlacedTile[];
  tileSet: TileSet;
  typing: Typing;
}

/** Each square holds an invisible text field, so that a phone offers its keyboard. */
export function BoardEditor({ board, proposed, tileSet, typing }: BoardEditorProps) {
  const { squares } = board;
  const preview = withTiles(board, proposed).squares;
  const { cursor, moveTo } = typing;
  const grid = useRef<HTMLDivElement>(null);
  const switchDirection = () => moveTo({ ...cursor, down: !cursor.down });

  useLayoutEffect(() => {
    if (!grid.current?.contains(document.activeElement)) return;
    grid.current.querySelector<HTMLElement>('.cursor input')?.focus();
  }, [cursor]);

  function onKeyDown(event: KeyboardEvent) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key in ARROWS) {
      const [down, by] = ARROWS[event.key];
      moveTo({ ...step({ ...cursor, down }, by, squares.length), down: cursor.down });
    } else if (event.key === 'Enter' || event.key === ' ') switchDirection();
    else if (event.key === 'Backspace') typing.erase(true);
    else if (event.key === 'Delete') typing.erase(false);
    else return;
    event.preventDefault();
  }

  function take(input: HTMLInputElement) {
    const { value } = input;
    input.value = '';
    if (value) typing.type(value);
  }

  function square(row: number, column: number) {
    const laid = squares[row][column];
    const shown = laid || preview[row][column];
    const letter = shown.replace(/[[\]]/g, '').toUpperCase();
    const [premium, sign] = PREMIUMS[board.layout.premiums[row][column]] ?? [];
    const isCursor = row === cursor.row && column === cursor.column;
    const isCentre = row === column && row === squares.length >> 1;
    const content = laid ? `${isBlank(laid) ? 'blank ' : ''}${letter}` : (premium ?? 'empty');
    return (
      <div
        key={column}
        class={isCursor ? 'square cursor' : 'square'}
        data-premium={premium}
        data-sign={isCentre ? '★' : sign}
      >
        {letter && (
          <Tile
            letter={letter}
            value={tileSet.values[tileSet.tileOf(letter)]}
            blank={isBlank(shown)}
            class={laid ? undefined : 'proposed'}
          />
        )}
        <input
          type="text"
          autocomplete="off"
          spellcheck={false}
          aria-label={`${columnName(column)}${row + 1}, ${content}`}
          tabIndex={isCursor ? 0 : -1}
          onPointerDown={({ currentTarget }) =>
            currentTarget === document.activeElement && switchDirection()
          }
          onFocus={() => isCursor || moveTo({ ...cursor, row, column })}
          onKeyDown={onKeyDown}
          // Wait for the letter after a dead-key accent. Phones also report letters as composing.
          onInput={({ currentTarget: input, isComposing }) =>
            (!isComposing || /\p{Lu}|\p{Ll}/u.test(input.value)) && take(input)
          }
        />
      </div>
    );
  }

  return (
    <div ref={grid} class="board" data-down={cursor.down} style={{ '--size': squares.length }}>
      <span />
      {squares.map((_, column) => (
        <span key={column} aria-hidden="true">
          {columnName(column)}
        </span>
      ))}
      {squares.map((line, row) => [
        <span key="number" aria-hidden="true">
          {row + 1}
        </span>,
        line.map((_, column) => square(row, column)),
      ])}
    </div>
  );
}
