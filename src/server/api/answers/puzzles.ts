/** What the routes about Wordle, grids of letters and daily puzzles answer with. */
import { z } from '@hono/zod-openapi';
import * as field from '../solver-fields.ts';

const ratedGuess = () =>
  z
    .object({
      word: z.string(),
      expectedGuesses: z
        .number()
        .describe('How many guesses are still to come on average, with this one.'),
      missChance: z
        .number()
        .optional()
        .describe('The chance that the game then takes more than six. An estimate has none.'),
      candidate: z.boolean().describe('Whether it may be the answer.'),
      averageLeft: z.number().describe('How many possible answers it leaves on average.'),
    })
    .openapi('RatedGuess');

const includedGuess = () =>
  ratedGuess()
    .extend({
      cost: z.number().describe('How many more guesses it takes on average than the best.'),
      risk: z
        .number()
        .optional()
        .describe('How much likelier it is than the best to take more than six.'),
    })
    .openapi('IncludedGuess');

export const wordleHint = () =>
  z
    .object({
      total: z.int().describe('How many answers are still possible.'),
      candidates: z.array(z.string()).describe('Up to 3,000 of them.'),
      next: z.array(ratedGuess()).describe('Best first. It is empty once the game is won.'),
      included: z.array(includedGuess()).optional(),
      exact: z.boolean().describe('Whether `next` is proved the best.'),
      warnings: field.warnings(),
    })
    .openapi('WordleHint');

const tracedWord = () =>
  z
    .object({
      word: z.string(),
      score: z.int(),
      path: z.array(z.object({ row: z.int(), column: z.int() }).openapi('LetterCell')),
    })
    .openapi('TracedWord');

const totals = () => ({
  total: z.int(),
  score: z.int().describe('What all the words score together.'),
});

export const gridPage = () =>
  z
    .object({
      grid: z.array(z.string()).describe('As it was read.'),
      ...totals(),
      words: z.array(tracedWord().extend({ common: field.common() }).openapi('GridWord')),
      next: field.next,
    })
    .openapi('GridPage');

export const dailyWord = () =>
  z.object({ date: z.string(), word: z.string() }).openapi('DailyWord');

export const dailyBee = () =>
  z
    .object({
      date: z.string(),
      letters: z.string().describe('All seven, in alphabetical order.'),
      centre: z.string().describe('The one that every word must have.'),
      ...totals(),
      words: z.array(
        z.object({ word: z.string(), score: z.int(), pangram: z.boolean() }).openapi('BeeWord'),
      ),
    })
    .openapi('DailyBee');

export const dailyGrid = () =>
  z
    .object({
      date: z.string(),
      grid: z.array(z.string()),
      ...totals(),
      words: z.array(tracedWord()),
    })
    .openapi('DailyGrid');
