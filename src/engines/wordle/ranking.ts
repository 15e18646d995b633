/** Ranks the next guess by searches that grow wider until the work is spent, or nothing is left out. */
import type { Guesser, List, Rating } from './guesser.ts';
import { Search, type Width } from './search.ts';

export interface Question {
  answers: List;
  allowed: List;
  /** Guesses to rate whatever their rank. */
  included: readonly string[];
  length: number;
  guessesLeft: number;
  isHard: boolean;
}

export interface Rated extends Pick<Rating, 'isAnswer' | 'squaredSizes'> {
  word: string;
  /** As constants.ts defines it. */
  cost: number;
  /** If not, the cost is that of a plan that was found. */
  isEstimate: boolean;
}

export interface Ranked {
  /** Best first. */
  next: Rated[];
  included: Rated[];
  /** Whether every cost is the least that there is. */
  isProved: boolean;
}

interface Move {
  rating: Rating;
  /** That of the best plan found for it, or infinite if none was. */
  cost: number;
}

interface Round extends Width {
  /** How many next guesses it searches, and from how many words it takes the later ones. */
  moves: number;
  pool: number;
}

const ROUNDS: Round[] = [
  { moves: 10, pool: 400, rated: 20, followed: 1 },
  { moves: 20, pool: 2_000, rated: 60, followed: 2 },
  { moves: 40, pool: Infinity, rated: 200, followed: 4 },
  { moves: 80, pool: Infinity, rated: 1_000, followed: 10 },
  { moves: 200, pool: Infinity, rated: Infinity, followed: 25 },
  { moves: Infinity, pool: Infinity, rated: Infinity, followed: Infinity },
];

/** So many are always ranked, so that a shorter list is the start of the usual one. */
export const USUAL_COUNT = 10;
/** Of the work, for rating the next guess before any search. */
const RATING_SHARE = 0.3;

/** By a word's length: how many more guesses an answer takes each time that its group doubles. Fitted to English. */
const SLOPES = [0.255, 0.148, 0.097, 0.055, 0.028];

/** What a group of answers is likely to cost beyond its floor. */
const excessFor = (length: number) => (size: number) =>
  size <= 2 ? 0 : size * Math.max(0.01, SLOPES[length - 4] * (Math.log2(size) - 2.1));

export function rankGuesses(
  guesser: Guesser,
  question: Question,
  limit: number,
  work: number,
): Ranked {
  const { answers, allowed, guessesLeft, isHard } = question;
  const count = Math.max(limit, USUAL_COUNT);
  const mostWork = guesser.work + work;
  const included = rateIncluded(guesser, question);
  const { ratings, isEvery } = rateNext(guesser, question, count, work * RATING_SHARE);

  const moves: Move[] = [];
  let leaders: Move[] = [];
  const bound = () => leaders[count - 1]?.cost ?? Infinity;
  const takeMove = () => {
    const rating = guesser.take(ratings, bound());
    return rating && moves.push({ rating, cost: Infinity });
  };
  const answer = (isProved: boolean) => rankingOf(guesser, question, leaders, included, isProved);
  while (moves.length < count && takeMove());
  leaders = [...moves];

  for (const round of ROUNDS) {
    if (guesser.work > mostWork) break;
    const search = new Search(guesser, round, isHard, mostWork);
    // In hard mode few of a pool would be allowed later, and each group's own list is short.
    const pool = isHard ? allowed : guesser.sift(allowed, answers, round.pool);
    const improve = (move: Move, most: number) => {
      const cost = search.costOf(move.rating, answers, pool, guessesLeft, most);
      if (cost < most) move.cost = cost;
      return cost < most;
    };
    for (const move of included) improve(move, move.cost);
    moves.sort(byMerit);
    let searched = 0;
    for (; !search.isSpent && searched < Math.max(count, round.moves); searched++) {
      if (searched === moves.length && !takeMove()) break;
      const move = moves[searched];
      if (improve(move, Math.min(move.cost, bound())))
        leaders = [...new Set([...leaders, move])].sort(byMerit).slice(0, count);
    }
    if (search.isSpent) break;
    const isWhole = isEvery && pool === allowed && !search.isPartial;
    if (isWhole && searched === moves.length && !takeMove()) return answer(true);
  }
  return answer(false);
}

/** An included guess takes its place among the leaders, if it may be played and is better than one of them. */
function rankingOf(
  guesser: Guesser,
  question: Question,
  leaders: Move[],
  included: Move[],
  isProved: boolean,
): Ranked {
  const all = [...leaders, ...included];
  // Estimates and the costs of plans do not compare, so if one move has no plan, none keeps its own.
  if (all.some(({ cost }) => cost === Infinity)) for (const move of all) move.cost = Infinity;
  const joining = included.filter(
    ({ rating }) => rating.isAnswer || guesser.has(question.allowed, rating.at),
  );
  const next = [...leaders, ...joining]
    .sort(byMerit)
    .map((move) => rated(move, guesser.textsOf({ at: move.rating.at, count: 1 })[0]))
    .filter(({ word }, i, sorted) => sorted.findIndex((each) => each.word === word) === i);
  return {
    next: next.slice(0, leaders.length),
    included: included.map((move, i) => rated(move, question.included[i])),
    isProved,
  };
}

/** The estimates of the included guesses alone. */
export const estimateIncluded = (guesser: Guesser, question: Question): Rated[] =>
  rateIncluded(guesser, question).map((move, i) => rated(move, question.included[i]));

const rated = ({ rating, cost }: Move, word: string): Rated => ({
  word,
  cost: cost === Infinity ? rating.estimate : cost,
  isEstimate: cost === Infinity,
  isAnswer: rating.isAnswer,
  squaredSizes: rating.squaredSizes,
});

/** On a tie, a guess that may be the answer comes first, and then the one that leaves fewer. */
const byMerit = (a: Move, b: Move) =>
  (a.cost === b.cost && a.cost === Infinity
    ? a.rating.estimate - b.rating.estimate
    : a.cost - b.cost) ||
  Number(b.rating.isAnswer) - Number(a.rating.isAnswer) ||
  a.rating.squaredSizes - b.rating.squaredSizes;

/** It also studies the answers, for whatever is rated next. */
function rateIncluded(
  guesser: Guesser,
  { answers, included, length, guessesLeft }: Question,
): Move[] {
  guesser.prepare(answers.count, excessFor(length));
  guesser.study(answers);
  const ratings = guesser.ratings(included.length);
  guesser.rate(ratings, guesser.loadTexts(included), guessesLeft);
  return included.map((_, i) => ({ rating: guesser.ratingAt(ratings, i), cost: Infinity }));
}

/** Rates as many guesses as the work allows, the possible answers first. */
function rateNext(guesser: Guesser, question: Question, count: number, work: number) {
  const { answers, allowed, guessesLeft } = question;
  const most = guesser.ratableWith(work);
  const own = guesser.sift(answers, answers, Math.max(count, Math.ceil(most / 2)));
  const room = most - own.count;
  const others = room > 0 ? guesser.sift(allowed, answers, room) : { ...allowed, count: 0 };
  const ratings = guesser.ratings(own.count + others.count);
  guesser.rate(ratings, own, guessesLeft);
  guesser.rate(ratings, others, guessesLeft, { skipsAnswers: true });
  return { ratings, isEvery: own === answers && others === allowed };
}
