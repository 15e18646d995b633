import { useEffect, useState } from 'preact/hooks';
import { Outcome } from '../shell/outcome.tsx';
import { usePages } from '../shell/use-pages.ts';
import { joined, PAGE_SIZE, readPage } from './read-page.ts';
import { Standings } from './standings.tsx';
import type { Scope } from './use-scope.ts';

const PAUSE_MS = 200;

/** The text as it was when the typing last paused, so that not every key makes a request. */
function useSettled(text: string): string {
  const [settled, setSettled] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(text), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  return settled;
}

interface MatchesProps {
  scope: Scope;
  me?: string;
  onChoose(playerId: string): void;
}

/** The entries of the whole board whose names start with what was typed. */
export function Matches({ scope, me, onChoose }: MatchesProps) {
  const { board, query } = scope;
  const name = useSettled(scope.name.trim());
  const list = usePages(
    (cursor) => readPage(board, { ...query, name, cursor, limit: PAGE_SIZE }),
    [board, query, name],
    { keepPrevious: true },
  );
  return (
    <>
      <Outcome of={list}>
        {(pages) => {
          const page = joined(pages);
          // The pages follow the alphabet, so in that order each new one adds to the end.
          const entries = page.entries.toSorted((a, b) => a.name.localeCompare(b.name, 'en'));
          const isEmpty = entries.length === 0;
          return (
            <>
              <p role="status" class={isEmpty ? 'empty' : 'matches-key muted'}>
                {isEmpty
                  ? 'No name here starts that way.'
                  : 'Choose a name to see its place on the whole board.'}
              </p>
              {!isEmpty && <Standings page={{ ...page, entries }} me={me} onChoose={onChoose} />}
            </>
          );
        }}
      </Outcome>
      {list.more && (
        <button type="button" onClick={list.more}>
          More names
        </button>
      )}
    </>
  );
}
