import { Word } from '../meaning/word.tsx';
import type { GameOf } from '../play/games.ts';
import { startsRanked } from '../play/ranking.ts';
import { Result } from '../play/result.tsx';
import type { Session } from '../play/use-session.ts';
import { Tiles } from '../shell/tile.tsx';
import type { Names, Ply } from './plies.ts';
import { RANKED_WORD_LIST } from './word-lists.ts';

interface EndingProps {
  game: GameOf<'drop'>;
  session: Session<'drop'>;
  plies: Ply[];
  names: Names;
}

export function Ending({ game, session, plies, names }: EndingProps) {
  const { score, opponentScore, opponent, lexicon, computerFirst, ranked } = game.state;
  const again = { game: 'drop', opponent, lexicon, computerFirst } as const;
  const margin = score - opponentScore;
  const winner = margin > 0 ? names.player : names.computer;

  const [longest] = plies
    .flatMap(({ side, words }) => (side === 'player' ? words : []))
    .sort((a, b) => b.points - a.points);
  return (
    <Result
      game={game}
      title={margin === 0 ? 'A draw' : `${winner} won by ${Math.abs(margin)}`}
      ranked={ranked}
      session={session}
      again={again}
    >
      {longest && session.mine && (
        <p class="longest">
          Your longest word:{' '}
          <Word word={longest.word} common={longest.common}>
            <Tiles label={longest.word} tiles={[...longest.word].map((letter) => ({ letter }))} />
          </Word>
        </p>
      )}
      {!startsRanked(again) && (
        <p class="fine-print">
          Play the expert{lexicon !== RANKED_WORD_LIST && ' with standard words'} to get on the
          leaderboard.
        </p>
      )}
    </Result>
  );
}
