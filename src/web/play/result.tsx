import type { ComponentChildren } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { replayPath } from '../leaderboards/leaderboards.ts';
import { entryOf } from '../leaderboards/place.ts';
import { readPage } from '../leaderboards/read-page.ts';
import { Outcome } from '../shell/outcome.tsx';
import { useRequest } from '../shell/use-request.ts';
import type { Game, Kind, Setup } from './games.ts';
import { LostRanking, RankingWarning } from './ranking-notes.tsx';
import { RecoveryNudge } from './recovery.tsx';
import type { Session } from './use-session.ts';

interface ResultProps<K extends Kind> {
  game: Game;
  title: ComponentChildren;
  /** Whether this game went on the leaderboard. */
  ranked: boolean;
  session: Session<K>;
  /** The setup of another game like this one. */
  again: Setup<K>;
  children?: ComponentChildren;
}

/** The end of a game: how it went, where it ranks, and what to do next. */
export function Result<K extends Kind>(props: ResultProps<K>) {
  const { game, title, ranked, session, again, children } = props;
  const { mine } = session;
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    heading.current?.focus({ preventScroll: true });
    heading.current?.parentElement?.scrollIntoView({ block: 'nearest' });
  }, []);
  return (
    <section class="result card stack">
      <h2 ref={heading} tabIndex={-1}>
        {title}
      </h2>
      {children}
      {ranked && <Ranks game={game} />}
      <LostRanking game={game} mine={mine} />
      <RankingWarning session={session} setup={again} />
      <div class="next">
        <button type="button" class="primary" onClick={() => session.start(again)}>
          {mine ? 'Play again' : 'Play it yourself'}
        </button>
        <a href={replayPath(game.id)}>Replay</a>
        <a href={`/leaderboards/?board=${game.game}`}>Leaderboard</a>
      </div>
      {mine && <RecoveryNudge />}
    </section>
  );
}

function Ranks({ game }: { game: Game }) {
  const around = game.playerId;
  const standings = useRequest(
    () =>
      Promise.all(
        ['day', 'week', 'all'].map(async (period) => {
          const page = await readPage(game.game, { period, around, limit: 1 });
          return { period, title: page.periodTitle, entry: entryOf(page, around) };
        }),
      ),
    [game.id],
  );

  return (
    <Outcome of={standings}>
      {(ranks) => (
        <div class="ranks">
          {ranks.map(
            ({ period, title, entry }) =>
              entry && (
                <a
                  key={period}
                  href={`/leaderboards/?board=${game.game}&period=${period}&around=${around}`}
                >
                  <strong>#{entry.rank.toLocaleString('en')}</strong> {title}{' '}
                  <small class={entry.gameId === game.id ? 'best' : 'muted'}>
                    {entry.gameId === game.id ? 'this game' : `best: ${entry.display}`}
                  </small>
                </a>
              ),
          )}
        </div>
      )}
    </Outcome>
  );
}
