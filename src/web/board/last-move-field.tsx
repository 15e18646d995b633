import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { LIMITS } from '../../engines/common/index.ts';
import { type LastMove, parseLastMove } from '../../engines/crossword/index.ts';
import { TextField } from '../shell/controls.tsx';
import { checkLastMove, LAST_MOVE, textOfLastMove } from './clues.ts';
import type { PositionState } from './use-position.ts';

const HOW = `${LAST_MOVE}: write it as 8D ST.IN, exchange 3 or pass`;

/** Only a move that fits the board goes into the position. Any other stays in the field until it fits. */
export function LastMoveField({ state }: { state: PositionState }) {
  const { cgp, position, tileSet } = state;
  const [typed, setTyped] = useState<string>();
  const area = useRef<HTMLDivElement>(null);

  function read(text: string): { value?: LastMove; fault?: string } {
    if (!text.trim()) return {};
    const move = parseLastMove(text);
    return move ? checkLastMove(position.board, move, tileSet) : { fault: HOW };
  }

  const text = typed ?? textOfLastMove(position.lastMove);
  const { value: move, fault } = read(text);

  useLayoutEffect(() => {
    if (typed === undefined || area.current?.contains(document.activeElement)) return;
    if (move && !position.lastMove) state.setLastMove(move);
    if (move || position.lastMove) setTyped(undefined);
  }, [cgp]);

  return (
    <div ref={area} onFocusOut={() => !fault && setTyped(undefined)}>
      <TextField
        label={LAST_MOVE}
        placeholder="8D ST.IN, exchange 3 or pass"
        maxLength={LIMITS.shortText}
        value={text}
        onValue={(next) => {
          setTyped(next);
          state.setLastMove(read(next).value);
        }}
      />
      {fault ? (
        <small role="alert">{fault}. It is left out.</small>
      ) : (
        <small class="muted">Write . for each tile that was already on the board.</small>
      )}
    </div>
  );
}
