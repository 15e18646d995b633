/** A caller's own list of possible answers. */
import { assertWithin, type Budget, COST, grouped, LIMITS, quote } from '../common/index.ts';
import { Speller } from '../lexicon/index.ts';
import type { TileSet } from '../tiles/index.ts';
import { refusal } from './reasons.ts';

export interface OwnAnswers {
  /** In capitals, each once. */
  words: string[];
  /** The entries that are not plain words. */
  unspelt: string[];
}

export function readOwnAnswers(
  entries: readonly string[],
  alphabet: TileSet,
  budget: Budget,
): OwnAnswers {
  if (!Array.isArray(entries) || entries.some((entry) => typeof entry !== 'string'))
    throw refusal('answers', 'unexpected', { wanted: "a list of words, or 'all'" });
  assertWithin('answers', entries.length, LIMITS.dictionaryWords, 'words');
  const speller = new Speller(alphabet, budget);
  const words = new Set<string>();
  const unspelt: string[] = [];
  for (const entry of entries) {
    budget.spend(COST.wordleAnswer);
    const fault = speller.spell(entry);
    if (fault === undefined) words.add(alphabet.fold(entry.trim()));
    else if (fault !== 'empty') unspelt.push(entry);
  }
  return { words: [...words], unspelt };
}

/** Those of one length in alphabetical order, and a warning if the list had others. */
export function answersOfLength(
  { words, unspelt }: OwnAnswers,
  length: number,
): { ownAnswers: string[]; warnings: string[] } {
  const ownAnswers = words.filter((word) => word.length === length).sort();
  if (ownAnswers.length === 0) throw refusal('answers', 'no_possible_answers', { length });
  const skipped = [...unspelt, ...words.filter((word) => word.length !== length)];
  if (skipped.length === 0) return { ownAnswers, warnings: [] };
  const which = `${grouped(skipped.length)} of the answers, such as ${quote(skipped[0])}`;
  return {
    ownAnswers,
    warnings: [`Skipped ${which}: an answer is ${length} letters and nothing else.`],
  };
}
