import { useRef, useState } from 'preact/hooks';
import { type Failure, failureOf } from '../shell/api.ts';
import { FailureNotice } from '../shell/outcome.tsx';
import { useIsSlow } from '../shell/request-state.ts';
import { inConsoleWords } from './labels.ts';

/** It may give a sentence that says what it did. */
type Work = () => Promise<string | undefined> | Promise<void>;

interface Progress {
  isBusy?: boolean;
  done?: string;
  failure?: Failure;
}

export type Action = ReturnType<typeof useAction>;

/** Runs one piece of work at a time, so that a double tap sends one request. */
export function useAction() {
  const [progress, setProgress] = useState<Progress>({});
  const isRunning = useRef(false);

  async function run(work: Work) {
    if (isRunning.current) return;
    isRunning.current = true;
    setProgress({ isBusy: true });
    try {
      setProgress({ done: (await work()) ?? undefined });
    } catch (error) {
      setProgress({ failure: inConsoleWords(failureOf(error)) });
    }
    isRunning.current = false;
  }

  /** A form's `onSubmit`. */
  const submit = (work: Work) => (event: Event) => {
    event.preventDefault();
    run(work);
  };
  const isSlow = useIsSlow(progress.isBusy ? 'busy' : undefined);
  return { ...progress, isSlow, run, submit };
}

/** What came of an action. Its own button tries it again, with whatever is typed by then. */
export function ActionOutcome({ of: { isSlow, done, failure } }: { of: Action }) {
  return (
    <>
      <p role="status" class="done">
        {isSlow ? 'Still waiting for the server…' : done}
      </p>
      {failure && <FailureNotice failure={failure} />}
    </>
  );
}
