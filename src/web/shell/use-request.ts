import { useEffect, useState } from 'preact/hooks';
import { type Failure, failureOf } from './api.ts';

export interface RequestState<Data> {
  /** The latest answer. It stays while the next one loads, so that typing does not flicker. */
  data?: Data;
  failure?: Failure;
  loading: boolean;
  reload(): void;
}

/**
 * Calls `load` whenever `inputs` change, and ignores the answer to any call but the latest.
 * With nothing to ask yet, `load` returns undefined.
 */
export function useRequest<Data>(
  load: () => Promise<Data> | undefined,
  inputs: unknown[],
): RequestState<Data> {
  const [attempt, setAttempt] = useState(0);
  const [outcome, setOutcome] = useState<{ key?: string; data?: Data; failure?: Failure }>({});
  const key = JSON.stringify([attempt, inputs]);

  useEffect(() => {
    let current = true;
    (async () => load())().then(
      (data) => current && setOutcome({ key, data }),
      (error) => current && setOutcome({ key, failure: failureOf(error) }),
    );
    return () => {
      current = false;
    };
  }, [key]);

  const { data, failure } = outcome;
  return { data, failure, loading: outcome.key !== key, reload: () => setAttempt((n) => n + 1) };
}
