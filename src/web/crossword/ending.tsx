import { signed } from '../play/format.ts';
import type { GameOf } from '../play/games.ts';
import { startsRanked } from '../play/ranking.ts';
import { Result } from '../play/result.tsx';
import type { Session } from '../play/use-session.ts';
import { lettersOf } from '../tabletop/marks.ts';
import { type Names, reviewPath, type State } from './state.ts';

interface EndingProps {
  game: GameOf<'crossword'>;
  session: Session<'crossword'>;
  names: Names;
}

function titleOf({ score, opponentScore, resigned }: State, names: Names): string {
  const margin = score - opponentScore;
  if (resigned) return `${names.player} resigned`;
  if (margin === 0) return 'A draw';
  return `${margin > 0 ? names.player : names.computer} won by ${Math.abs(margin)}`;
}

/** Why the final scores differ from the totals of the moves. */
function lastRacks(state: State, names: Names): string {
  const sides = [
    ['player', state.score, state.rack],
    ['computer', state.opponentScore, state.opponentRack],
  ] as const;
  const notes = sides.map(([side, final, rack]) => {
    const change = final - (state.moves.findLast((ply) => ply.side === side)?.total ?? 0);
    const fate = rack ? `had ${lettersOf(rack)} left` : 'went out';
    return `${names[side]} ${fate}${change ? ` (${signed(change)})` : ''}.`;
  });
  return notes.join(' ');
}

export function Ending({ game, session, names }: EndingProps) {
  const { state } = game;
  const { opponent, preset, lexicon, computerFirst, ranked, resigned } = state;
  const again = { game: 'crossword', opponent, preset, lexicon, computerFirst } as const;
  return (
    <Result
      game={game}
      title={titleOf(state, names)}
      ranked={ranked && !resigned}
      session={session}
      again={again}
    >
      <p>
        {lastRacks(state, names)}{' '}
        {state.moves.length > 0 && (
          <a href={reviewPath(game.id)}>
            <b>Review this game</b>
          </a>
        )}
      </p>
      {!startsRanked(again) && (
        <p class="fine-print">
          To get on the leaderboard, play the expert in Standard English on the standard board.
        </p>
      )}
    </Result>
  );
}
