import { builtIn, type LeaderboardPage, SOURCES } from './leaderboards.ts';
import type { Scope } from './use-scope.ts';

/** How far the scores of each source can be trusted. */
const TRUST: Record<LeaderboardPage['source'], string> = {
  server: 'Every game was played here, and the server kept the score.',
  verified:
    'The server replayed each run and worked out its score. It cannot tell whether a person or a program played.',
  reported: 'The app sends these in, and Tilewright has not checked them.',
  players: 'Players send these in themselves and nobody checks them, so any may be made up.',
};

/** The server's own boards that are not of games. */
const NOT_PLAYED: Record<string, string> = {
  names: 'The server scores each name itself.',
  speed: 'We took these measurements ourselves.',
};

/** Which of a player's scores counts on an app's board, and which way they are ranked. */
function whatIsRanked({ scoring, better, format }: LeaderboardPage): string {
  const [noun, top] =
    format === 'time'
      ? ['time', better === 'lower' ? 'shortest' : 'longest']
      : ['score', better === 'lower' ? 'lowest' : 'highest'];
  if (scoring === 'best') return `Each player’s ${top} ${noun}.`;
  const counted = scoring === 'sum' ? `${noun}s added up` : `${scoring} ${noun}`;
  return `Each player’s ${counted}, with the ${top} on top.`;
}

/** A board's title, what it ranks, and where its scores come from. */
export function About({ scope: { board, about } }: { scope: Scope }) {
  const known = builtIn(board);
  const source = known ? 'server' : about?.source;
  return (
    <div class="about">
      <div class="card-head">
        <h2>
          <bdi>{known?.title ?? about?.title ?? 'An app’s board'}</bdi>
        </h2>
        {source && <span class={`tag ${source}`}>{SOURCES[source]}</span>}
      </div>
      {known && (
        <p>
          {known.about} {NOT_PLAYED[board] ?? TRUST.server}{' '}
          {board === 'speed' && <a href={known.href}>See how it is measured</a>}
          {!NOT_PLAYED[board] && <a href={known.href}>Play {known.title}</a>}
        </p>
      )}
      {!known && about && (
        <p>
          {whatIsRanked(about)} {TRUST[about.source]}
        </p>
      )}
    </div>
  );
}
