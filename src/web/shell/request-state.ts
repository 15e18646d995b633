/** What `useRequest` and `usePages` share: TanStack Query's settings, and the state that a page shows. */
import { hashKey, notifyManager, QueryClient, type QueryKey } from '@tanstack/preact-query';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { type Failure, failureOf } from './api.ts';

const SLOW_MS = 1_500;

export interface RequestState<Data> {
  /** The answer for the current inputs or, while `stale`, for the ones before. */
  data?: Data;
  /** Whether `data` only stands in for the answer that is loading. It must not be acted on. */
  stale?: boolean;
  failure?: Failure;
  loading: boolean;
  /** Whether it has been loading for long enough that the visitor should be told. */
  slow: boolean;
  reload(): void;
}

export interface RequestOptions {
  /** Shows the last answer for a moment while the next loads, so that typing does not flicker. */
  keepPrevious?: boolean;
  /** Asks again when the visitor comes back to the tab. */
  reloadOnReturn?: boolean;
}

export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      // A failure is shown at once, with "Try again". Offline, a Web Worker can still answer.
      retry: false,
      networkMode: 'always',
      // The browser's cache already keeps the answers that may be kept.
      gcTime: 0,
      refetchOnWindowFocus: false,
      structuralSharing: false,
    },
  },
});
queryClient.mount();
// By default an answer would wait for a timer before it is drawn.
notifyManager.setScheduler(queueMicrotask);

let callers = 0;

/** Two components may ask different things with equal inputs, so each has keys of its own. */
export function useQueryKey(inputs: unknown[]): QueryKey {
  const [caller] = useState(() => callers++);
  return [caller, ...inputs];
}

export function useRequestState<Data>(
  key: QueryKey,
  { isFetching: loading, error }: { isFetching: boolean; error: Error | null },
  answer: Data | undefined,
  keepPrevious = false,
): Omit<RequestState<Data>, 'reload'> {
  const slow = useIsSlow(loading ? hashKey(key) : undefined);
  const failure = useMemo(
    () => (error && !loading ? failureOf(error) : undefined),
    [error, loading],
  );
  // TanStack's `keepPreviousData` would bring an answer back after a failure had replaced it.
  const shown = useRef<Data>(undefined);
  const stale =
    keepPrevious && loading && !slow && answer === undefined && shown.current !== undefined;
  if (!stale) shown.current = answer;
  return { data: shown.current, stale, failure, loading, slow };
}

/** Whether the request with this key has been loading for a while. */
export function useIsSlow(loadingKey?: string): boolean {
  const [slowKey, setSlowKey] = useState<string>();
  useEffect(() => {
    if (loadingKey === undefined) return;
    const timer = setTimeout(() => setSlowKey(loadingKey), SLOW_MS);
    return () => {
      clearTimeout(timer);
      setSlowKey(undefined);
    };
  }, [loadingKey]);
  return loadingKey !== undefined && slowKey === loadingKey;
}
