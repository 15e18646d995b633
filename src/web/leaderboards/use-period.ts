import { useRequest } from '../shell/use-request.ts';
import { keyIn } from './leaderboards.ts';
import { NAMED_PERIODS } from './periods.ts';
import { readPage } from './read-page.ts';

/** The period that a URL names. The server is asked about any that is not one of the named ones. */
export function usePeriod(board: string, text: string) {
  const asked = text.trim().toLowerCase() || 'all';
  const named = keyIn(NAMED_PERIODS, asked);
  const lookup = useRequest(
    () => (named ? undefined : readPage(board, { period: asked, limit: 1 })),
    [board, asked],
    { keepPrevious: true },
  );
  const page = lookup.stale ? undefined : lookup.data;
  return {
    asked,
    /** In the server's spelling, once that is known. */
    id: page?.period ?? asked,
    /** Undefined until the period is known to be a true one. */
    title: named ? NAMED_PERIODS[named] : page?.periodTitle,
    /** The top of the whole board, for a period that has a date. */
    page,
    lookup,
  };
}
