import { assertInteger, LIMITS, UNLIMITED, withWarnings } from '../common/index.ts';
import { assertLexicon, type Lexicon } from '../lexicon/index.ts';
import { alphabetOf } from './alphabet.ts';
import { colourBits, contradictionIn, isSolved } from './clues.ts';
import { guessers, type List } from './guesser.ts';
import { describeRanking, type WordleHint } from './hint.ts';
import { hasOpenings, OPENINGS_EFFORT, rankOpenings } from './openings.ts';
import { type Ranked, rankGuesses, USUAL_COUNT } from './ranking.ts';
import { refusal } from './reasons.ts';
import { readRequest, type WordleRequest } from './request.ts';
import { wordListOf } from './word-list.ts';

const GUESSES_A_GAME = 6;
/** In the units of `COST`. */
const WORK_AN_EFFORT = 4_000_000;
/** The default efforts with lists of the caller's own. */
const EFFORTS = { first: 6_000, later: 120 };

const UNLIKELY = 'No everyday base form fits, so every word of the list counts as an answer.';
const NO_ANSWER = 'No possible answer fits.';

/** The answers that a game of Wordle has left, and the best guesses to make next. */
export function solveWordle(lexicon: Lexicon, request: WordleRequest = {}): WordleHint {
  const { total, candidates, ranked, warnings } = analyse(lexicon, request);
  const { limit = USUAL_COUNT } = request;
  return withWarnings({ total, candidates, ...describeRanking(ranked, total, limit) }, warnings);
}

export function analyse(lexicon: Lexicon, request: WordleRequest) {
  assertLexicon(lexicon);
  const alphabet = alphabetOf(lexicon.tileSet);
  const { guesses, included, length, ownAnswers, warnings } = readRequest(request, alphabet);
  const { hard: isHard = false, limit = USUAL_COUNT, budget = UNLIMITED } = request;
  assertInteger('limit', limit, 1, LIMITS.rankedGuesses);
  const list = wordListOf(lexicon, length);
  if (!ownAnswers && list.words.length === 0)
    throw refusal(lexicon.name === 'dictionary' ? 'dictionary' : 'lexicon', 'no_possible_answers', {
      length,
    });
  const isBuiltIn = !ownAnswers && hasOpenings(list);
  const usualEffort = isBuiltIn ? 1 : EFFORTS[guesses.length > 0 ? 'later' : 'first'];
  const { effort = Math.min(usualEffort, request.mostEffort ?? Infinity) } = request;
  assertInteger('effort', effort, 1, LIMITS.wordleEffort);

  const guesser = guessers.borrow().begin(length, alphabet);
  const keep = (step: 'keepAnswers' | 'keepAllowed', from: List) =>
    guesses.reduce(
      (kept, guess) => guesser[step](kept, guesser.loadTexts([guess.word]).at, colourBits(guess)),
      from,
    );
  const words = guesser.load(list.words);
  const isLikely = request.answers === undefined;
  const possible = ownAnswers ? guesser.loadTexts(ownAnswers) : words;
  let answers = keep('keepAnswers', isLikely ? { ...words, count: list.likely } : possible);
  const isWon = guesses.some(isSolved);
  if (answers.count === 0 && isLikely) {
    answers = keep('keepAnswers', words);
    if (answers.count > 0 && !isWon) warnings.push(UNLIKELY);
  }
  if (answers.count === 0)
    warnings.push(`${contradictionIn(guesses) ?? NO_ANSWER} Check the colours.`);

  let ranked: Ranked = { next: [], included: [], isProved: true };
  if (answers.count > 0 && !isWon) {
    const allowed = isHard ? keep('keepAllowed', words) : words;
    const guessesLeft = GUESSES_A_GAME - guesses.length;
    const question = { answers, allowed, included, length, guessesLeft, isHard };
    ranked =
      isBuiltIn && isLikely && guesses.length === 0 && effort < OPENINGS_EFFORT
        ? rankOpenings(guesser, question, list)
        : rankGuesses(guesser, question, limit, effort * WORK_AN_EFFORT);
  }
  const listed = { ...answers, count: Math.min(answers.count, LIMITS.wordleCandidates) };
  const candidates = guesser.textsOf(listed);
  budget.spend(guesser.work);
  guessers.giveBack(guesser);
  return { total: answers.count, candidates, ranked, warnings };
}
