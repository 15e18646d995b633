/** Which games are ranked. A new ranked game ends the ranking of an unfinished one of its kind. */
import { useRequest } from '../shell/use-request.ts';
import { fetchGame, type Game, type Kind, type ListedGame } from './games.ts';
import type { Unfinished } from './use-unfinished.ts';

/** What a game's ranking depends on. A kind that lacks one of these choices is not held to it. */
export interface Choices {
  game: Kind;
  opponent?: string;
  lexicon?: string;
  preset?: string;
}

export const startsRanked = ({
  opponent = 'expert',
  lexicon = 'en',
  preset = 'standard',
}: Choices) => opponent === 'expert' && lexicon === 'en' && preset === 'standard';

const startedRanked = ({ game, state }: Game) => startsRanked({ game, ...state });

export const hasLostRanking = (game: Game) => startedRanked(game) && !game.state.ranked;

/** The list does not say which games are ranked, but only the newest that started so can be. */
async function isAnyRanked(games: ListedGame[]): Promise<boolean> {
  for (const { id } of games.toSorted((a, b) => b.createdAt.localeCompare(a.createdAt))) {
    const game = await fetchGame(id);
    if (startedRanked(game)) return game.state.ranked && !game.finished;
  }
  return false;
}

/** Whether one of these games is ranked: `unknown` if the server cannot say, and undefined until it has. */
export function useIsAnyRanked({ data: games, failure }: Unfinished) {
  const request = useRequest(() => games && isAnyRanked(games), [games?.map(({ id }) => id)]);
  return failure || request.failure ? 'unknown' : request.data;
}
