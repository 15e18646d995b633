/** The best first guesses for the built-in lists, which take far longer to find than a request may. */
import { OPENINGS } from './fitted.ts';
import type { Guesser } from './guesser.ts';
import { estimateIncluded, type Question, type Ranked, type Rated } from './ranking.ts';
import type { WordList } from './word-list.ts';

/** By a list's digest: the openings of the usual game and of hard mode, as `writeOpenings` puts them. */
export type OpeningBook = typeof OPENINGS;

/** The book was searched with this effort or more, so a search with less would be no better. */
export const OPENINGS_EFFORT = 400;

export const hasOpenings = ({ digest }: WordList): boolean => digest in OPENINGS;

/** A word that cannot be the answer is in lower case. */
export const writeOpenings = (openings: Rated[]): string =>
  openings
    .map(({ word, cost, squaredSizes, isAnswer }) =>
      [isAnswer ? word : word.toLowerCase(), cost, squaredSizes].join(' '),
    )
    .join();

function readOpening(text: string): Rated {
  const [written, cost, squaredSizes] = text.split(' ');
  const word = written.toUpperCase();
  return {
    word,
    cost: Number(cost),
    squaredSizes: Number(squaredSizes),
    isAnswer: word === written,
    isEstimate: false,
  };
}

/** A guess that is not in the book is put behind its last word, by as much as their estimates differ. */
export function rankOpenings(guesser: Guesser, question: Question, { digest }: WordList): Ranked {
  const next = OPENINGS[digest][Number(question.isHard)].split(',').map(readOpening);
  if (question.included.length === 0) return { next, included: [], isProved: false };
  const last = next[next.length - 1];
  const [own, ...others] = estimateIncluded(guesser, {
    ...question,
    included: [last.word, ...question.included],
  });
  const included = others.map((guess) => ({
    ...guess,
    cost: last.cost + Math.max(0, guess.cost - own.cost),
  }));
  return { next, included, isProved: false };
}
