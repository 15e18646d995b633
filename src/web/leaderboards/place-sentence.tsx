import { useRequest } from '../shell/use-request.ts';
import { entryOf, noEntry, placeOf, yourPlace } from './place.ts';
import { readPage } from './read-page.ts';
import type { Scope } from './scope.tsx';

/** Where the player that the page is `around` stands, or else the visitor, whose id is `me`. */
export function PlaceSentence({ scope, me }: { scope: Scope; me?: string }) {
  const { board, query } = scope;
  const id = scope.around || me;
  const { data: page } = useRequest(
    () => (id ? readPage(board, { ...query, around: id, limit: 1 }) : undefined),
    [board, query, id],
  );
  if (!id) return <>You have no entry yet.</>;
  if (!page) return null;
  if (id === me) return <>{yourPlace(page, id)}</>;
  const entry = entryOf(page, id);
  if (!entry) return <>That player has {noEntry(page)}.</>;
  return (
    <>
      <bdi>{entry.name}</bdi> is {placeOf(entry.rank, page.total)}.
    </>
  );
}
