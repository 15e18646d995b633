/** What is asked of the Wordle solver, read and checked. */
import {
  assertInteger,
  assertWithin,
  type Budgeted,
  COST,
  grouped,
  LIMITS,
  quote,
  UNLIMITED,
} from '../common/index.ts';
import { Speller } from '../lexicon/index.ts';
import type { TileSet } from '../tiles/index.ts';
import { readGuess } from './alphabet.ts';
import { readClue, type WordleGuess } from './clues.ts';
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
  const own =
    request.answers === 'all' || request.answers === undefined
      ? undefined
      : spellAnswers(request, alphabet);
  const length = request.length ?? lengthOf(typed[0]) ?? own?.onlyLength ?? LENGTHS.usual;
  for (const [field, word] of typed)
    if ([...word].length !== length)
      throw refusal(field, 'guess_of_other_length', { word, length });

  const answers = own && [...own.words].filter((word) => word.length === length).sort();
  if (answers?.length === 0) throw refusal('answers', 'no_possible_answers', { length });
  const skipped = own
    ? [...own.unspelt, ...[...own.words].filter((word) => word.length !== length)]
    : [];
  const warnings = skipped
    .slice(0, 1)
    .map(
      (first) =>
        `Skipped ${grouped(skipped.length)} of the answers, such as ${quote(first)}, as they are not ${length} letters and nothing else.`,
    );
  return { guesses, included, length, ownAnswers: answers, warnings };
}

function lengthOf([field, word]: string[] = []): number | undefined {
  if (word === undefined) return undefined;
  const { length } = [...word];
  if (isPlayable(length)) return length;
  throw refusal(field, 'unplayable_length', { word });
}

const isPlayable = (length: number) => length >= LENGTHS.shortest && length <= LENGTHS.longest;

function spellAnswers({ answers, budget = UNLIMITED }: WordleRequest, alphabet: TileSet) {
  if (!Array.isArray(answers) || answers.some((word) => typeof word !== 'string'))
    throw refusal('answers', 'unexpected', { wanted: "a list of words, or 'all'" });
  assertWithin('answers', answers.length, LIMITS.dictionaryWords, 'words');
  const speller = new Speller(alphabet, budget);
  const words = new Set<string>();
  const unspelt: string[] = [];
  for (const entry of answers) {
    budget.spend(COST.wordleAnswer);
    const fault = speller.spell(entry);
    if (fault === undefined) words.add(alphabet.fold(entry.trim()));
    else if (fault !== 'empty') unspelt.push(entry);
  }
  const lengths = new Set([...words].map(({ length }) => length).filter(isPlayable));
  return { words, unspelt, onlyLength: lengths.size === 1 ? [...lengths][0] : undefined };
}
