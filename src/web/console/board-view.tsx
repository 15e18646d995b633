import { useEffect, useRef } from 'preact/hooks';
import { counted, quote } from '../../engines/common/index.ts';
import { keyIn, SOURCES } from '../leaderboards/leaderboards.ts';
import { readPage } from '../leaderboards/read-page.ts';
import { Segments } from '../shell/controls.tsx';
import { useRequest } from '../shell/use-request.ts';
import { BanList } from './ban-list.tsx';
import { BUILT_IN } from './board-list.tsx';
import { useConsole } from './context.ts';
import { EditBoard } from './edit-board.tsx';
import { Heading } from './heading.tsx';
import type { OwnBoard } from './operator.ts';
import { Players } from './players.tsx';
import { Snippets } from './snippets.tsx';
import { Upkeep } from './upkeep.tsx';
import { useModeration } from './use-moderation.ts';

const VIEWS = { players: 'Players', bans: 'Bans', snippet: 'Snippet', settings: 'Settings' };
const { settings: _settings, ...BUILT_IN_VIEWS } = VIEWS;

/** `own` is missing for a built-in board. */
function Board({ id, title, own }: { id: string; title: string; own?: OwnBoard }) {
  const { boards, place, setPlace } = useConsole();
  const views = own ? VIEWS : BUILT_IN_VIEWS;
  const view = keyIn<string>(views, place.view) ?? 'players';

  // Reading a board is not limited, so this is how the console keeps up with its scores.
  const { data: live, reload } = useRequest(() => readPage(id, { limit: 1 }), [view], {
    keepPrevious: true,
  });
  useEffect(() => {
    if (live) boards.update(id, { total: live.total, source: live.source, title: live.title });
  }, [live]);
  const moderation = useModeration(id, reload);
  const total = (own ?? live)?.total;
  const source = own?.source ?? 'server';

  // The bans cost a request, so they are read when first wanted, and then kept.
  const wantsBans = useRef(false);
  wantsBans.current ||= view === 'bans';

  function onReset() {
    boards.update(id, { total: 0 });
    reload();
  }

  return (
    <>
      <div>
        <Heading text={title} />
        <p class="hint">
          {id} · {SOURCES[source]}
          {own?.app && ` · Shares the key of the app ${own.app}`}
          {total !== undefined && ` · ${counted(total, 'player')}`}
        </p>
      </div>
      <Segments
        label="View"
        options={Object.entries(views)}
        value={view}
        onValue={(next) => setPlace({ view: next })}
      />
      {view === 'players' && <Players board={id} moderation={moderation} />}
      {wantsBans.current && (
        <div hidden={view !== 'bans'}>
          <BanList board={id} moderation={moderation} />
        </div>
      )}
      {view === 'snippet' && <Snippets id={id} title={title} own={own} />}
      {view === 'settings' && own && (
        <>
          <EditBoard board={own} />
          <Upkeep board={own} onReset={onReset} />
        </>
      )}
    </>
  );
}

export function BoardView({ id }: { id: string }) {
  const own = useConsole().boards.list.find((board) => board.id === id);
  const known = own ?? BUILT_IN.find((board) => board.id === id);
  if (known) return <Board id={id} title={known.title} own={own} />;
  return <p class="empty">The console has no board called {quote(id)}.</p>;
}
