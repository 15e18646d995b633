import type { ComponentChildren } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { LIMITS } from '../../engines/common/index.ts';
import type { TileSet } from '../../engines/tiles/index.ts';
import { AS_TYPED } from '../shell/as-typed.ts';
import { type Cells, cellsFor, faceOf, filled } from './letter-cells.ts';
import { typedLetters } from './typed-letters.ts';

interface LetterFieldsProps {
  cells: Cells;
  /** What the cells show until something is typed. */
  example?: Cells;
  tileSet: TileSet;
  onCells(cells: Cells): void;
  /** Called with a pasted text that is more than a run of letters, and the place that it was put. */
  onRows(text: string, place: number): void;
  /** What is drawn over the cells. */
  children: ComponentChildren;
}

const isRun = (text: string) => !/[\s/,;|[]/.test(text) && text.length <= LIMITS.gridSide;

/** A field for each cell. Typing runs on from one to the next, and the whole grid is one stop for Tab. */
export function LetterFields(props: LetterFieldsProps) {
  const { cells, example, tileSet, onCells, onRows, children } = props;
  const [rows, columns] = [cells.length, cells[0].length];
  const last = rows * columns - 1;
  const grid = useRef<HTMLFieldSetElement>(null);
  const [current, setCurrent] = useState(0);
  /** The letter that was last typed, until the visitor moves elsewhere. */
  const previous = useRef<string>(undefined);
  const moveTo = (place: number) => grid.current?.querySelectorAll('input')[place]?.focus();

  function enter(text: string, place: number) {
    if (!isRun(text)) return onRows(text, place);
    const letters = typedLetters(text, tileSet);
    if (letters.length === 0) return;
    const added = cellsFor(letters, previous.current);
    if (added.length > 0) onCells(filled(cells, place, added));
    moveTo(Math.min(place + added.length, last));
    previous.current = letters.at(-1);
  }

  function erase(place: number) {
    onCells(filled(cells, place, ['']));
    moveTo(place);
    previous.current = undefined;
  }

  /** A phone's keyboard does not say which key was pressed, so the change in the text tells. */
  function onInput(field: HTMLInputElement, face: string, place: number, isDeletion: boolean) {
    const { value } = field;
    field.value = face;
    if (isDeletion) erase(place);
    else enter((value.length > face.length ? value.replace(face, '') : value).trim(), place);
  }

  function onKeyDown(event: KeyboardEvent, face: string, place: number) {
    const steps: Record<string, number | undefined> = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: -columns,
      ArrowDown: columns,
    };
    const step = event.altKey || event.metaKey ? undefined : steps[event.key];
    if (step) moveTo(place + step);
    else if (event.key === 'Backspace') erase(face ? place : Math.max(0, place - 1));
    else if (event.key === 'Delete') erase(place);
    else return;
    event.preventDefault();
  }

  function onPaste(event: ClipboardEvent, place: number) {
    // A field would drop the ends of the lines.
    event.preventDefault();
    enter(event.clipboardData?.getData('text').trim() ?? '', place);
  }

  return (
    <fieldset
      ref={grid}
      class="letter-grid"
      aria-label="The grid"
      style={{ '--rows': rows, '--columns': columns }}
    >
      {cells.flat().map((cell, place) => {
        const [row, column, face] = [Math.floor(place / columns), place % columns, faceOf(cell)];
        return (
          <span key={place}>
            <input
              type="text"
              {...AS_TYPED}
              aria-label={`Row ${row + 1}, column ${column + 1}`}
              tabIndex={place === Math.min(current, last) ? 0 : -1}
              placeholder={example && faceOf(example[row][column])}
              value={face}
              onInput={({ currentTarget, inputType }) =>
                onInput(currentTarget, face, place, /^delete/.test(inputType))
              }
              onKeyDown={(event) => onKeyDown(event, face, place)}
              onPaste={(event) => onPaste(event, place)}
              onFocus={({ currentTarget }) => {
                currentTarget.setSelectionRange(face.length, face.length);
                previous.current = undefined;
                setCurrent(place);
              }}
            />
          </span>
        );
      })}
      {children}
    </fieldset>
  );
}
