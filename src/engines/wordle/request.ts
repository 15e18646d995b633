/** What is asked of the Wordle solver, read and checked. */
import { assertInteger, assertWithin, type Budgeted, LIMITS, UNLIMITED } from '../common/index.ts';
import type { TileSet } from '../tiles/index.ts';
import { readGuess } from './alphabet.ts';
import { readClue, type WordleGuess } from './clues.ts';
import { answersOfLength, type OwnAnswers, readOwnAnswers } from './own-answers.ts';
import { refusal } from './reasons.ts';

export interface WordleRequest extends Budgeted {
  /** Those made so far, in order. They need not be in the lexicon. */
  guesses?: readonly WordleGuess[];
  /** In hard mode a guess keeps every green in place, and uses every yellow. */
  hard?: boolean;
  /** From 4 to 8 letters. By default it is that of the guesses, or of the `answers`, or 5. */
  length?: number;
  /** The possible answers, or `all` for every word of the lexicon. By default they are its everyday base forms. */
  answers?: readonly string[] | 'all';
  /** How many guesses to rank: 10 unless given. */
  limit?: number;
  /** Guesses to rate whatever their rank, such as the one that you made. */
  include?: readonly string[];
  /** The work that it may do, where 1 is a few milliseconds. By default it is 1 with a built-in list, and far more with others. */
  effort?: number;
  /** @internal The server's bound on the default effort. */
  mostEffort?: number;
}

export const LENGTHS = { shortest: 4, longest: 8, usual: 5 };

function listIn<Item>(
  field: string,
  list: readonly Item[] | undefined,
  most: number,
): readonly Item[] {
  if (list === undefined) return [];
  if (!Array.isArray(list)) throw refusal(field, 'unexpected', { wanted: 'a list' });
  assertWithin(field, list.length, most, 'entries');
  return list;
}

export function readRequest(request: WordleRequest, alphabet: TileSet) {
  if (typeof request !== 'object' || request === null || Array.isArray(request))
    throw refusal('request', 'unexpected', { wanted: 'an object, such as { guesses: [] }' });
  const guesses = listIn('guesses', request.guesses, LIMITS.wordleGuesses).map((guess, i) =>
    readClue(`guesses[${i}]`, guess, alphabet),
  );
  const included = listIn('include', request.include, LIMITS.includedMoves).map((word, i) =>
    readGuess(`include[${i}]`, word, alphabet),
  );
  const typed = [
    ...guesses.map(({ word }, i) => [`guesses[${i}].word`, word]),
    ...included.map((word, i) => [`include[${i}]`, word]),
  ];
  if (request.length !== undefined)
    assertInteger('length', request.length, LENGTHS.shortest, LENGTHS.longest);
  const { answers = 'all', budget = UNLIMITED } = request;
  const own = answers === 'all' ? undefined : readOwnAnswers(answers, alphabet, budget);
  const length = request.length ?? lengthOf(typed[0]) ?? onlyLengthOf(own) ?? LENGTHS.usual;
  for (const [field, word] of typed)
    if ([...word].length !== length)
      throw refusal(field, 'guess_of_other_length', { word, length });

  const none = { ownAnswers: undefined, warnings: [] as string[] };
  return { guesses, included, length, ...(own ? answersOfLength(own, length) : none) };
}

function lengthOf([field, word]: string[] = []): number | undefined {
  if (word === undefined) return undefined;
  const { length } = [...word];
  if (isPlayable(length)) return length;
  throw refusal(field, 'unplayable_length', { word });
}

const isPlayable = (length: number) => length >= LENGTHS.shortest && length <= LENGTHS.longest;

function onlyLengthOf(own: OwnAnswers | undefined): number | undefined {
  const [first, second] = new Set(own?.words.map(({ length }) => length).filter(isPlayable));
  return second === undefined ? first : undefined;
}
