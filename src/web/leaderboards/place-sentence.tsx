import { splitCells } from '../../engines/common/index.ts';
import { useRequest } from '../shell/use-request.ts';
import { entryOf, noEntry, placeOf } from './place.ts';
import { readPage } from './read-page.ts';
import type { Scope } from './use-scope.ts';

/** Where the player that the page is `around` stands, or else the visitor, whose id is `me`. */
export function PlaceSentence({ scope, me }: { scope: Scope; me?: string }) {
  const { board, query, period, players } = scope;
  const id = scope.around || me;
  const { data: page } = useRequest(
    () => (id ? readPage(board, { ...query, players, around: id, limit: 1 }) : undefined),
    [board, query, players, id],
  );
  if (!period.title) return null;
  const when = { period: period.id, periodTitle: period.title };
  if (!id) return <>You have {noEntry(when)}.</>;
  if (!page) return null;

  const entry = entryOf(page, id);
  const isMe = id === me;
  if (entry) {
    return (
      <>
        <bdi>{isMe ? 'You' : entry.name}</bdi> {isMe ? 'are' : 'is'}{' '}
        {placeOf(entry.rank, page.total)}.
      </>
    );
  }
  if (players && !splitCells(players, ',').includes(id)) {
    return <>{isMe ? 'You are' : 'That player is'} not one of these players.</>;
  }
  const missing = noEntry({ ...when, dropped: period.page?.dropped });
  return (
    <>
      {isMe ? 'You have' : 'That player has'} {missing}.
    </>
  );
}
