import { useLayoutEffect, useRef } from 'preact/hooks';
import { isolated } from '../../engines/common/index.ts';
import {
  type Entry,
  keyOf,
  type LeaderboardPage,
  replayPath,
  scoreHeading,
} from './leaderboards.ts';

const DAY = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeZone: 'UTC' });

interface StandingsProps {
  page: LeaderboardPage;
  /** The id of the player on whom the page is centred. */
  around?: string;
  /** The visitor's player id. */
  me?: string;
  /** The id of the player whose row is brought into view. */
  anchor?: string;
  /** With this, each name is a button. */
  onChoose?(playerId: string): void;
}

function Name({ entry, onChoose }: { entry: Entry } & Pick<StandingsProps, 'onChoose'>) {
  const { name, playerId } = entry;
  if (!onChoose || !playerId) return <bdi>{name}</bdi>;
  return (
    <button type="button" class="match" onClick={() => onChoose(playerId)}>
      <bdi>{name}</bdi>
    </button>
  );
}

export function Standings({ page, around, me, anchor, onChoose }: StandingsProps) {
  const { board, entries } = page;
  const anchorRow = useRef<HTMLTableRowElement>(null);
  useLayoutEffect(() => {
    anchorRow.current?.scrollIntoView({ block: 'nearest' });
    // The button that led here may have gone, and the focus with it.
    if (document.activeElement === document.body) anchorRow.current?.focus({ preventScroll: true });
  }, [anchor]);

  const hasReplays = entries.some(({ gameId }) => gameId);
  const marked = around || me;
  return (
    <>
      <table class="standings">
        <thead>
          <tr>
            <th scope="col">Rank</th>
            <th scope="col">{board === 'speed' ? 'Solver' : 'Player'}</th>
            <th scope="col" class="number unit">
              {scoreHeading(page)}
            </th>
            <th scope="col" class="wide number">
              Date
            </th>
            {hasReplays && (
              <th scope="col" class="number">
                Game
              </th>
            )}
          </tr>
        </thead>
        <tbody>
          {entries.map((entry) => (
            <tr
              key={keyOf(entry)}
              ref={anchor && entry.playerId === anchor ? anchorRow : undefined}
              tabIndex={anchor && entry.playerId === anchor ? -1 : undefined}
              aria-current={marked && entry.playerId === marked ? 'true' : undefined}
            >
              <td>
                <span class={entry.rank <= 3 ? 'tile' : undefined}>
                  {entry.rank.toLocaleString('en')}
                </span>
              </td>
              <th scope="row">
                <Name entry={entry} onChoose={onChoose} />{' '}
                {me && entry.playerId === me && <span class="tag">you</span>}{' '}
                {entry.hinted && <span class="tag">hint</span>}
                {entry.mistakes !== undefined && (
                  <small>{entry.mistakes.toFixed(1)} given up</small>
                )}
              </th>
              <td class="number">
                <strong dir="ltr">{entry.display}</strong>
              </td>
              <td class="wide number muted">{DAY.format(new Date(entry.achievedAt))}</td>
              {hasReplays && (
                <td class="number">
                  {entry.gameId && (
                    <a
                      href={replayPath(entry.gameId)}
                      aria-label={`Replay ${isolated(entry.name)}’s game`}
                    >
                      Replay
                    </a>
                  )}
                </td>
              )}
            </tr>
          ))}
        </tbody>
      </table>
      {hasReplays && (
        <p class="standings-key muted">
          {board === 'yahtzee' &&
            'Points given up are what mistakes cost, on average, against perfect play. '}
          <span class="tag">hint</span> marks a game that used the built-in hint. Outside help
          cannot be detected.
        </p>
      )}
    </>
  );
}
