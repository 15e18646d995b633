/** The causes of errors in racks' filters, rows of squares, searches and contests. */
import { COMMON_REASONS, quote, refusalsOf } from '../common/index.ts';

export const WORDS_REASONS = {
  no_word_traits: () =>
    'only the built-in English lexicons know base forms, meanings and how often a word is used',
  no_words: () => 'there are none',
  ambiguous_star: () => '* might mean one letter or many; write ? for each unknown letter',
  letters_without_tiles: () => 'too many letters of this set have no tile of their own',
  unequal_multipliers: ({ count, squares }: { count: number; squares: number }) =>
    `there are ${count}, but ${squares} letter multipliers; give one of each a square`,
  contest_cut_short: ({ wanted }: { wanted: string }) => `the input ends before ${wanted}`,
  text_after_last_case: ({ found }: { found: string }) =>
    `found ${quote(found)} after the last case; is the number of cases too low?`,
  not_a_contest_word: ({ found, line, count }: { found: string; line: number; count: number }) =>
    `expected a word, but found ${quote(found)}; line ${line} promises ${count} words`,
};

export const WORDS_LIMIT_REASONS = {
  score_too_large: () => 'a score on this row could pass 2^53, and would not be exact',
};

export const refusal = refusalsOf({ ...COMMON_REASONS, ...WORDS_REASONS });
export const overLimit = refusalsOf(WORDS_LIMIT_REASONS, 'limit_exceeded');
