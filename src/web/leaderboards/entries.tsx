import { useRef } from 'preact/hooks';
import { Outcome } from '../shell/outcome.tsx';
import { usePages } from '../shell/use-pages.ts';
import type { LeaderboardPage } from './leaderboards.ts';
import { OPEN_PERIODS } from './periods.ts';
import { joined, PAGE_SIZE, readPage } from './read-page.ts';
import { Standings } from './standings.tsx';
import type { Scope } from './use-scope.ts';

/** What an empty list says. First place is free only where it can still be taken. */
function whyEmpty({ board, period, periodTitle }: LeaderboardPage, players?: string): string {
  if (board === 'speed') return 'No entries yet. Nothing has been measured yet.';
  if (players) return 'None of these players is listed here.';
  if (Object.hasOwn(OPEN_PERIODS, period)) return 'No entries yet. First place is free.';
  return `No entries ${period.includes(':') ? 'in this period' : periodTitle.toLowerCase()}.`;
}

interface EntriesProps {
  scope: Scope;
  me?: string;
  /** Whether to leave the page where it is, and not scroll to the player that it is around. */
  holdsStill: boolean;
}

/** A board's rows, with a button at each end that has more. */
export function Entries({ scope, me, holdsStill }: EntriesProps) {
  const { board, query, around, players } = scope;
  const request = usePages(
    (cursor) => {
      const from = cursor ? { cursor } : { around: around || undefined };
      return readPage(board, { ...query, players, ...from, limit: PAGE_SIZE });
    },
    [board, query, around, players],
  );
  function reload() {
    request.reload();
    scope.retry();
  }
  const list = { ...request, reload };
  const { data: pages, earlier, more } = list;
  const opening = useRef(pages?.[0]);
  opening.current ??= pages?.[0];
  const centre = holdsStill ? undefined : around;
  // Once a page goes in above, the player who was first until then is kept in view.
  const anchor = pages?.[0] === opening.current ? centre : pages?.[1]?.entries[0]?.playerId;
  // A wait or a failure is shown at the end of the list that it is about.
  const isTroubleAbove = list.awaitsEarlier && (list.slow || list.failure);
  return (
    <>
      {earlier && (
        <button type="button" onClick={earlier}>
          Higher entries
        </button>
      )}
      {isTroubleAbove && <Outcome of={list}>{() => null}</Outcome>}
      <Outcome of={isTroubleAbove ? { ...list, slow: false, failure: undefined } : list}>
        {(all) =>
          all[0].entries.length === 0 ? (
            <p class="empty">{whyEmpty(all[0], players)}</p>
          ) : (
            <Standings page={joined(all)} around={around} me={me} anchor={anchor} />
          )
        }
      </Outcome>
      {more && (
        <button type="button" onClick={more}>
          More entries
        </button>
      )}
    </>
  );
}
