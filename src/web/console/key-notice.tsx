import { useEffect, useRef } from 'preact/hooks';
import { CopyButton } from '../shell/controls.tsx';
import { useConsole } from './context.ts';
import type { NewKey } from './use-boards.ts';

/** A key cannot be read again, so it is not in a dialog, which a stray Esc or Back would close. */
export function KeyNotice({ newKey: { board, key } }: { newKey: NewKey }) {
  const { boards } = useConsole();
  const notice = useRef<HTMLElement>(null);
  // This comes after the heading of a view that opens with it has taken the focus.
  useEffect(() => notice.current?.focus(), []);
  return (
    <section ref={notice} class="card stack new-key" tabIndex={-1} aria-label={`Key of ${board}`}>
      <p>
        <strong>The new key of {board}.</strong> Keep it somewhere safe: it is shown only this once.
      </p>
      <pre>{key}</pre>
      <div class="row">
        <CopyButton text={key}>Copy the key</CopyButton>
        <button type="button" onClick={() => boards.hideKeys(board)}>
          I have kept it
        </button>
      </div>
    </section>
  );
}
