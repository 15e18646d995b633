import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { withTiles } from '../../engines/crossword/index.ts';
import { classes } from '../play/format.ts';
import { Segments } from '../shell/controls.tsx';
import { BoardView, ZoomButton } from '../tabletop/board-view.tsx';
import type { Action } from '../tabletop/entry.ts';
import { KeyField } from '../tabletop/key-field.tsx';
import { isSameSquare, type Square, tilesOf } from '../tabletop/marks.ts';
import { Palette } from '../tabletop/palette.tsx';
import { useEntry } from '../tabletop/use-entry.ts';
import type { Picked } from './pick.ts';
import type { KeyTarget } from './use-key-target.ts';
import type { PositionState } from './use-position.ts';

const DIRECTIONS = [
  ['across', 'Across'],
  ['down', 'Down'],
] as const;

const isPhone = () => matchMedia('(width < 34rem)').matches;

interface EditorProps {
  state: PositionState;
  picked?: Picked;
  /** Squares that a screenshot left in doubt. */
  doubtful: string[];
  keys: KeyTarget;
  /** Called when a square is chosen. */
  onEdit(): void;
}

/** The board and the tiles to lay on it. On a phone those show, and the board grows, once a square is tapped. */
export function Editor({ state, picked, doubtful, keys, onEdit }: EditorProps) {
  const { position, tileSet } = state;
  const [isEditing, setEditing] = useState(false);
  const [zoomed, setZoomed] = useState(false);
  const [softKeyboard, setSoftKeyboard] = useState(false);
  const area = useRef<HTMLDivElement>(null);
  const typing = useEntry(position.board, { tileSet }, (board, goesOn) => {
    if (!goesOn) state.endAction();
    state.setBoard(board);
  });
  const { cursor, blank, refusal } = typing;

  function finish() {
    setEditing(false);
    setZoomed(false);
  }

  useLayoutEffect(() => picked && finish(), [picked]);
  useLayoutEffect(() => {
    if (isEditing && isPhone()) area.current?.scrollIntoView({ block: 'nearest' });
  }, [isEditing]);
  // A phone brings up or puts away its keyboard only as a field gains the focus.
  useLayoutEffect(() => {
    if (!isEditing) return;
    typing.field.current?.blur();
    typing.focus();
  }, [softKeyboard]);

  function tap(square: Square) {
    const isAgain = isEditing && isSameSquare(square, cursor);
    typing.act(isAgain ? { type: 'turn' } : { type: 'select', square });
    typing.focus();
    if (!isEditing && isPhone()) setZoomed(true);
    setEditing(true);
    onEdit();
  }

  const isHighUp = cursor.row < position.board.squares.length / 3;
  const act = (action: Action) => () => typing.act(action);
  const before = picked?.before.flatMap(tilesOf) ?? [];
  return (
    <div
      ref={area}
      class={classes('play editor', isEditing && 'editing', isHighUp && 'upper')}
      onFocusIn={keys.aimAtBoard}
    >
      <BoardView
        board={withTiles(position.board, before)}
        tileSet={tileSet}
        recent={before}
        proposed={picked && tilesOf(picked.move)}
        score={picked?.move.score}
        doubtful={doubtful}
        cursor={cursor}
        zoomed={zoomed}
        onSquare={tap}
      >
        <KeyField
          typing={typing}
          softKeyboard={softKeyboard}
          onEnter={act({ type: 'turn' })}
          onStrayLetter={() => (keys.isOnBoard() ? typing.focus() : keys.focusRack())}
        />
      </BoardView>
      {/* A click hands the focus back to the board. A key press, whose `detail` is 0, leaves it. */}
      {/* biome-ignore lint/a11y: it only hears the clicks of the buttons inside it */}
      <div class="entry-tools" onClick={({ detail }) => detail > 0 && typing.focus()}>
        <div class="actions">
          <Segments
            label="Direction"
            options={DIRECTIONS}
            value={cursor.down ? 'down' : 'across'}
            onValue={act({ type: 'turn' })}
          />
          <button
            type="button"
            class={blank ? 'primary' : undefined}
            aria-pressed={blank}
            onClick={act({ type: 'text', text: '?' })}
          >
            Blank
          </button>
          <button type="button" onClick={act({ type: 'backspace' })}>
            Erase
          </button>
          <button
            type="button"
            class="primary phone-only"
            onClick={(event) => {
              event.stopPropagation();
              typing.field.current?.blur();
              finish();
            }}
          >
            Done
          </button>
        </div>
        <Palette
          tileSet={tileSet}
          blank={blank}
          onLetter={(letter) => typing.act({ type: 'letter', letter })}
        />
        <div class="actions touch-tools">
          <ZoomButton zoomed={zoomed} onZoom={setZoomed} />
          <button
            type="button"
            aria-pressed={softKeyboard}
            onClick={() => setSoftKeyboard(!softKeyboard)}
          >
            Keyboard
          </button>
        </div>
      </div>
      {refusal && (
        <p class="notice bad refusal" role="alert">
          {refusal}
        </p>
      )}
    </div>
  );
}
