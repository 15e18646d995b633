import {
  assertKnowsCommon,
  assertLexicon,
  type Definition,
  type Glossary,
  type Lexicon,
} from '../lexicon/index.ts';
import { isEnglish } from '../tiles/index.ts';
import { checkWords, type WordsCheck } from './check-words.ts';
import { assertMeanings } from './meanings.ts';

export interface DescribeOptions {
  /** The English meanings, from `loadMeanings`. */
  meanings?: Glossary;
  /** Answers as the family list would: only everyday words count, and no labelled meaning is given. */
  common?: boolean;
}

export interface WordsDefined extends Omit<WordsCheck, 'valid'> {
  /** In the order given. `definitions` is empty if no meaning is known, or if it is not a word. */
  words: (WordsCheck['words'][number] & { definitions: Definition[] })[];
}

/** The meanings of several words. Punctuation around a word is ignored. */
export const defineWords = (
  lexicon: Lexicon,
  texts: readonly string[],
  options: DescribeOptions = {},
): WordsDefined => defineWordsWith(lexicon, texts, options, () => options.meanings);

/** The same where the meanings come in parts, as a Worker's do. */
export function defineWordsWith(
  lexicon: Lexicon,
  texts: readonly string[],
  options: DescribeOptions,
  meaningsOf: (word: string) => Glossary | undefined,
): WordsDefined {
  assertCanDefine(lexicon, options);
  const { valid: _, words, ...rest } = checkWords(lexicon, texts);
  const defined = words.map(({ word, common, ...checked }) => {
    const valid = options.common ? common : checked.valid;
    const sources = { common: options.common, meanings: meaningsOf(word) };
    return { word, valid, common, definitions: valid ? definitionsOf(lexicon, word, sources) : [] };
  });
  return { words: defined, ...rest };
}

export function assertCanDefine(lexicon: Lexicon, options: DescribeOptions): void {
  assertLexicon(lexicon);
  assertKnowsCommon(lexicon, options);
  if (options.meanings !== undefined) assertMeanings(options.meanings);
}

/** Those of the lexicon's own list, or else, for an English lexicon, those in `meanings`. */
export function definitionsOf(
  lexicon: Lexicon,
  word: string,
  { meanings, common }: DescribeOptions,
): Definition[] {
  const own = lexicon.glossary.define(word);
  const all =
    own.length === 0 && meanings && isEnglish(lexicon.tileSet) ? meanings.define(word) : own;
  return common || lexicon.isAllCommon ? all.filter(({ label }) => !label) : all;
}
