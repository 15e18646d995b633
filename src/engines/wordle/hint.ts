/** What the Wordle solver answers with. */
import type { Warned } from '../common/index.ts';
import { MISS } from './constants.ts';
import type { Ranked, Rated } from './ranking.ts';

export interface RatedGuess {
  word: string;
  /** How many guesses are still to come on average, with this one. */
  expectedGuesses: number;
  /** The chance that the game then takes more than six. It is left out where only an estimate was made. */
  missChance?: number;
  /** Whether it may be the answer. */
  candidate: boolean;
  /** How many possible answers it leaves on average. */
  averageLeft: number;
}

export interface IncludedGuess extends RatedGuess {
  /** How many more guesses it takes on average than the best. */
  cost: number;
  /** How much likelier it is to take more than six. It is left out where `missChance` is. */
  risk?: number;
}

export interface WordleHint extends Warned {
  /** How many answers are still possible, and up to 3,000 of them, the likeliest kind of word first. */
  total: number;
  candidates: string[];
  /** Best first: by the chance of a miss, and then by the guesses to come. It is empty once the game is won. */
  next: RatedGuess[];
  included?: IncludedGuess[];
  /** Whether `next` is proved the best. If not, its figures are those of the best plans found, or estimates. */
  exact: boolean;
}

/** A guess's `risk`, as it is put to a player. */
export const describeRisk = (risk: number): string =>
  `${risk < 0.01 ? 'under 1' : Math.round(100 * risk)}% likelier to lose`;

export function describeRanking(
  { next, included, isProved }: Ranked,
  total: number,
  limit: number,
): Pick<WordleHint, 'next' | 'included' | 'exact'> {
  const guessesOf = ({ cost }: Rated) => cost % MISS;
  const missesOf = ({ cost }: Rated) => Math.floor(cost / MISS);
  const describe = (guess: Rated): RatedGuess => ({
    word: guess.word,
    expectedGuesses: guessesOf(guess) / total,
    ...(!guess.isEstimate && { missChance: missesOf(guess) / total }),
    candidate: guess.isAnswer,
    averageLeft: guess.squaredSizes / total,
  });
  const asked = included
    .map((guess) => next.find(({ word }) => word === guess.word) ?? guess)
    .map((guess) => ({
      ...describe(guess),
      cost: Math.max(0, guessesOf(guess) - guessesOf(next[0])) / total,
      ...(!guess.isEstimate && { risk: Math.max(0, missesOf(guess) - missesOf(next[0])) / total }),
    }));
  return {
    next: next.slice(0, limit).map(describe),
    ...(asked.length > 0 && { included: asked }),
    exact: isProved,
  };
}
