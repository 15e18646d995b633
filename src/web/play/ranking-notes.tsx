import type { Game, Kind } from './games.ts';
import { type Choices, hasLostRanking, startsRanked, useIsAnyRanked } from './ranking.ts';
import type { Session } from './use-session.ts';

interface WarningProps<K extends Kind> {
  session: Session<K>;
  /** The game that the button beside this would start. */
  setup: Choices;
}

/** Says so if starting a game would end the ranking of an unfinished one. */
export function RankingWarning<K extends Kind>({ session, setup }: WarningProps<K>) {
  const isAtStake = useIsAnyRanked(session.unfinished) ?? session.hasLeftRankedGame;
  if (!isAtStake || !startsRanked(setup)) return null;
  return (
    <p class="ranking-note" role="status">
      Starting a new game ends the ranking of {isAtStake === 'unknown' ? 'any' : 'the one'} that you
      have in progress.
    </p>
  );
}

/** Says why a game that started ranked no longer is, if that is so. */
export function LostRanking({ game, mine }: { game: Game; mine: boolean }) {
  if (!hasLostRanking(game)) return null;
  return (
    <p class="ranking-note" role="status">
      This game is no longer ranked, as {mine ? 'you' : 'its player'} started another before its
      end.
    </p>
  );
}
