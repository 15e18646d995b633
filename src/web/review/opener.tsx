import { useLayoutEffect, useState } from 'preact/hooks';
import { AS_TYPED } from '../shell/as-typed.ts';
import { FileField } from '../shell/file-field.tsx';
import { FailureNotice } from '../shell/outcome.tsx';

interface OpenerProps {
  /** The record that was opened last. */
  gcg: string;
  /** What is wrong with it. */
  fault?: string;
  onFiles(files: File[]): void;
  onOpen(gcg: string): void;
}

export function Opener({ gcg, fault, onFiles, onOpen }: OpenerProps) {
  const [text, setText] = useState(gcg);
  const [isEmpty, setEmpty] = useState(false);
  const message = isEmpty ? 'The record is empty.' : fault;

  useLayoutEffect(() => {
    setText(gcg);
    setEmpty(false);
  }, [gcg]);

  return (
    <form
      class="card stack opener"
      onSubmit={(event) => {
        event.preventDefault();
        setEmpty(!text.trim());
        if (text.trim()) onOpen(text);
      }}
    >
      <p>
        See how the chance of winning moved, which turns cost the most, and what was better.
        Woogles, Quackle and cross-tables all save games as GCG. The record stays in this browser.
      </p>
      <FileField label="Open a GCG file, or drop it on the page" multiple onFiles={onFiles} />
      <small class="muted">Open several at once for each player’s record over them all.</small>
      <label class="field">
        <span>Or paste one</span>
        <textarea
          rows={8}
          wrap="off"
          {...AS_TYPED}
          placeholder=">ada: AEINRST 8D STAIN +12 12"
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      {message && <FailureNotice failure={{ message, transient: false }} />}
      <button type="submit" class="primary big">
        Review it
      </button>
      <p class="fine-print">
        No record to hand? <a href="/crossword/">Play a game</a>, and review it when it ends.
      </p>
    </form>
  );
}
