import type { ComponentChildren } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { replayPath } from '../leaderboards/leaderboards.ts';
import { FailureNotice } from '../shell/outcome.tsx';
import type { GameOf, Kind } from './games.ts';
import { OtherGames } from './other-games.tsx';
import { Profile } from './profile.tsx';
import { LostRanking } from './ranking-notes.tsx';
import { RecoveryNudge } from './recovery.tsx';
import type { Wait } from './retry.ts';
import type { Session } from './use-session.ts';
import './play.css';

interface GamePageProps<K extends Kind> {
  title: string;
  session: Session<K>;
  /** What to show while there is no game. */
  lobby: ComponentChildren;
  children: (game: GameOf<K>) => ComponentChildren;
}

/** What every game has around it: the title, the player's name, and any error or notice. */
export function GamePage<K extends Kind>({ title, session, lobby, children }: GamePageProps<K>) {
  const { game, mine, loading, trouble, unfinished } = session;
  // A finished game's result has a nudge of its own.
  const hasMovesToLose = game
    ? mine && !game.finished && game.version > 0
    : unfinished.data?.some(({ version }) => version > 0);
  const heading = useRef<HTMLHeadingElement>(null);
  // The button that started the game is gone, so the focus moves to the title, which scrolls in.
  useEffect(() => {
    if (!game || game.finished) return;
    heading.current?.focus({ preventScroll: true });
    heading.current?.scrollIntoView({ block: 'nearest' });
  }, [game?.id]);

  return (
    <div class="game-page stack">
      <div class="game-head">
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        {game && (
          <button type="button" disabled={session.busy} onClick={session.leave}>
            New game
          </button>
        )}
        <Profile />
      </div>
      {game && !mine && (
        <div class="notice">
          <p>
            This is <bdi>{game.playerName}</bdi>’s game, so you can only look.
          </p>
          <a href={replayPath(game.id)}>Watch the replay</a>
        </div>
      )}
      {game && !game.finished && <LostRanking game={game} mine={mine} />}
      {!game && !loading && <OtherGames unfinished={unfinished} />}
      {!game && hasMovesToLose && <RecoveryNudge />}
      <div class="trouble">
        {trouble.wait && <Waiting wait={trouble.wait} />}
        {trouble.failure && <FailureNotice failure={trouble.failure} retry={trouble.retry} />}
        {trouble.note && (
          <div class="notice" role="alert">
            <p>{trouble.note}</p>
            <button type="button" onClick={session.dismiss}>
              OK
            </button>
          </div>
        )}
      </div>
      {loading && (
        <p class="empty" aria-busy="true">
          Fetching your game…
        </p>
      )}
      {!loading && (game ? children(game) : lobby)}
      {game && hasMovesToLose && <RecoveryNudge />}
      {game && <OtherGames unfinished={unfinished} shownId={game.id} />}
    </div>
  );
}

function Waiting({ wait }: { wait: Wait }) {
  const [seconds, setSeconds] = useState(wait.seconds);
  useEffect(() => {
    setSeconds(wait.seconds);
    const clock = setInterval(() => setSeconds((left) => Math.max(1, left - 1)), 1000);
    return () => clearInterval(clock);
  }, [wait]);
  return (
    <div class="notice">
      <p>
        <span role="alert">{wait.reason} Nothing is lost.</span> Trying again in {seconds} s.
      </p>
      <button type="button" onClick={wait.skip}>
        Try now
      </button>
    </div>
  );
}
