import { CopyButton } from '../shell/controls.tsx';
import { useConsole } from './context.ts';
import type { NewKey } from './use-boards.ts';
import { useFocus } from './use-focus.ts';

/** A key cannot be read again, so it is not in a dialog, which a stray Esc or Back would close. */
export function KeyNotice({ newKey: { board, key } }: { newKey: NewKey }) {
  const { boards } = useConsole();
  const notice = useFocus<HTMLElement>();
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
