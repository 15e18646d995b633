/** What the routes about words answer with. */
import { z } from '@hono/zod-openapi';
import { SENSE_LABELS } from '../../../engines/lexicon/index.ts';
import * as field from '../solver-fields.ts';

const frequency = () =>
  z.int().optional().describe('In that order only: a grade of how often it is used, from 0 to 63.');

const scoredWord = () =>
  z
    .object({
      word: z.string(),
      score: z.int(),
      blanks: z.array(z.int()).describe('The positions in the word, from 1, that blanks fill.'),
      common: field.common(),
      frequency: frequency(),
    })
    .openapi('ScoredWord');

export const wordPage = () =>
  z
    .object({
      total: z.int(),
      words: z.array(scoredWord()),
      next: field.next,
      warnings: field.warnings(),
    })
    .openapi('WordPage');

const multipliedLetter = () =>
  z.object({ letter: z.string(), value: z.int(), multiplier: z.int() }).openapi('MultipliedLetter');

const play = () =>
  scoredWord()
    .extend({
      working: z.array(multipliedLetter()),
      wordMultiplier: z
        .int()
        .describe('The score is this times the sum of each value × multiplier.'),
    })
    .openapi('RackPlay');

export const playPage = () =>
  z
    .object({
      score: z.int(),
      word: z.string().nullable(),
      total: z.int(),
      plays: z.array(play()),
      next: field.next,
      warnings: field.warnings(),
    })
    .openapi('RackPlayPage');

const shortage = () =>
  z.object({ letter: z.string(), needed: z.int(), available: z.int() }).openapi('TileShortage');

export const wordCheck = () =>
  z
    .object({
      word: z.string(),
      inLexicon: z.boolean(),
      common: field.common(),
      playable: z.boolean().describe('Whether the bag can spell it and a line can hold it.'),
      blanksNeeded: z.int(),
      score: z.int(),
      shortages: z.array(shortage()),
      reasons: z.array(z.string()),
    })
    .openapi('WordCheck');

const matchedWord = () =>
  z
    .object({
      word: z.string(),
      score: z.int(),
      common: field.common(),
      frequency: frequency(),
      rank: z
        .int()
        .optional()
        .describe(
          'By `probability` only, as are the next three: its place among all the words of its length.',
        ),
      alphagram: z.string().optional().describe('Its tiles in alphabetical order.'),
      frontHooks: z.array(z.string()).optional(),
      backHooks: z.array(z.string()).optional(),
    })
    .openapi('MatchedWord');

export const matchPage = () =>
  z
    .object({
      total: z.int(),
      words: z.array(matchedWord()),
      next: field.next,
      seed: z.int().optional().describe('The seed that was picked, if `random` was given none.'),
      warnings: field.warnings(),
    })
    .openapi('MatchPage');

const definition = () =>
  z
    .object({
      partOfSpeech: z
        .string()
        .nullable()
        .describe('Such as `noun`. Null if an own list did not say.'),
      text: z.string(),
      baseForm: z
        .string()
        .optional()
        .describe('The word that this defines, if the one asked for is a form of it.'),
      label: z
        .enum(SENSE_LABELS)
        .optional()
        .describe('Why it does not suit a family, if it does not. Such meanings come last.'),
    })
    .openapi('Definition');

export const wordDescription = () =>
  z
    .object({
      word: z.string(),
      valid: z.boolean().describe('Whether it is in the lexicon.'),
      common: field.common(),
      frontHooks: z.array(z.string()).describe('The letters that make a word when put before it.'),
      backHooks: z.array(z.string()).describe('The letters that make a word when put after it.'),
      anagrams: z.array(z.string()).describe('The other words of the same tiles.'),
      definitions: z
        .array(definition())
        .describe('Empty if no meaning is known, or if it is not a word.'),
    })
    .openapi('WordDescription');

const checkedWord = () =>
  z.object({ word: z.string(), valid: z.boolean(), common: field.common() }).openapi('CheckedWord');

export const wordsCheck = () =>
  z
    .object({
      valid: z.boolean().describe('Whether all of them are words.'),
      words: z.array(checkedWord()),
      warnings: field.warnings(),
    })
    .openapi('WordsCheck');

export const wordsDefined = () =>
  z
    .object({
      words: z.array(
        checkedWord()
          .extend({ definitions: z.array(definition()) })
          .openapi('DefinedWord'),
      ),
      warnings: field.warnings(),
    })
    .openapi('WordsDefined');
