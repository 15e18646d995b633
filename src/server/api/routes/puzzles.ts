import { z } from '@hono/zod-openapi';
import { LIMITS } from '../../../engines/common/index.ts';
import {
  type DailyKind,
  type DailyOptions,
  dailyPuzzle,
  WORD_LENGTH,
} from '../../../engines/daily/index.ts';
import { findGridWords } from '../../../engines/letter-grid/index.ts';
import { solveWordle } from '../../../engines/wordle/index.ts';
import { dailyBee, dailyGrid, dailyWord, gridPage, wordleHint } from '../answers/puzzles.ts';
import { LARGE_BODY } from '../body-limits.ts';
import { operation } from '../operation.ts';
import { queryRoute } from '../query-route.ts';
import { answers, jsonBody, router } from '../router.ts';
import type { Services } from '../services.ts';
import * as field from '../solver-fields.ts';
import { solve } from '../work.ts';

const tags = ['Puzzles'];

const wordList = { lexicon: field.lexicon, dictionary: field.dictionary, tileSet: field.tileSet };

const wordleBody = z
  .strictObject({
    guesses: field
      .list(
        z.strictObject({ word: field.shortText, colours: field.shortText }),
        LIMITS.wordleGuesses,
      )
      .optional()
      .describe(
        'Those made so far. `colours` has a letter a square: `G` green, `Y` yellow, `B` grey.',
      ),
    hard: field.flag.describe('A guess must keep every green and use every yellow.'),
    length: field.integer.describe('From 4 to 8. By default that of the guesses, or 5.'),
    answers: z
      .union([field.choice(['all']), field.words])
      .optional()
      .describe(
        'The possible answers, or `all` words. By default they are the everyday base forms.',
      ),
    limit: field.integer.describe('How many guesses to rank, up to 100; 10 by default.'),
    include: field
      .list(field.shortText, LIMITS.includedMoves)
      .optional()
      .describe('Guesses to rate too.'),
    effort: z
      .int()
      .min(1)
      .max(LIMITS.requestWordleEffort)
      .optional()
      .describe(
        'The work that it may do: by default 1 with the built-in lists, and else the most.',
      ),
    ...wordList,
  })
  .openapi({ example: { guesses: [{ word: 'CRANE', colours: 'BYGBB' }], limit: 3 } });

const gridBody = z
  .strictObject({
    grid: z
      .union([field.list(field.shortText, LIMITS.gridText), z.string()])
      .describe('Up to 10 rows of up to 10 cells. `[QU]` is one cell.'),
    minLength: field.integer.describe('In letters; 3 by default.'),
    common: field.flag.describe('Only everyday words.'),
    ...wordList,
    ...field.bodyPage,
  })
  .openapi({ example: { grid: ['SERS', 'PATG', 'LINE', 'SER[QU]'], limit: 3 } });

const day = {
  date: field.text.openapi({ description: 'Today in UTC by default.', example: '2027-01-31' }),
  app: field.text.describe('Any name. Each app has its own puzzles.'),
};
const dayQuery = z.strictObject(day);

const puzzleOf =
  <Kind extends DailyKind>(kind: Kind) =>
  async ({ date, ...options }: Partial<DailyOptions>, { data }: Services) =>
    dailyPuzzle(await data.daily(), kind, {
      ...options,
      date: date ?? new Date().toISOString().slice(0, 10),
    });

/** With no date, the same URL gives another puzzle at midnight. */
const byDate = { isFleeting: (_: unknown, { date }: { date?: string }) => date === undefined };

export const puzzleRoutes = router()
  .openapi(
    operation({
      operationId: 'solveWordle',
      method: 'post',
      path: '/v1/wordle',
      bodyLimit: LARGE_BODY,
      tags,
      summary: 'The best next guess at Wordle',
      request: jsonBody(wordleBody),
      responses: answers(
        'The possible answers, and the guesses that need the fewest more.',
        wordleHint,
      ),
    }),
    async (c) => {
      const body = { ...c.req.valid('json'), mostEffort: LIMITS.requestWordleEffort };
      field.assertSearchable(c.env, body);
      return c.json(await solve(c, body, solveWordle), 200);
    },
  )
  .openapi(
    operation({
      operationId: 'findGridWords',
      method: 'post',
      path: '/v1/grid/words',
      bodyLimit: LARGE_BODY,
      tags,
      summary: 'The words in a grid of letters, as in Boggle',
      request: jsonBody(gridBody),
      responses: answers('The longest first, and then alphabetical.', gridPage),
    }),
    async (c) => {
      const body = c.req.valid('json');
      return c.json(
        await solve(c, body, (lexicon, options) => findGridWords(lexicon, body.grid, options)),
        200,
      );
    },
  )
  .route(
    '/',
    queryRoute(
      {
        operationId: 'getDailyWord',
        method: 'get',
        path: '/v1/daily/word',
        tags,
        summary: 'The word of the day',
        request: {
          query: z.strictObject({
            ...day,
            length: field
              .queryInt(WORD_LENGTH.shortest, WORD_LENGTH.longest)
              .optional()
              .describe('5 by default.'),
          }),
        },
        responses: answers('An everyday base form. It never changes.', dailyWord),
      },
      puzzleOf('word'),
      byDate,
    ),
  )
  .route(
    '/',
    queryRoute(
      {
        operationId: 'getDailyBee',
        method: 'get',
        path: '/v1/daily/bee',
        tags,
        summary: 'The Spelling Bee of the day',
        request: { query: dayQuery },
        responses: answers('The puzzle with its answers. It never changes.', dailyBee),
      },
      puzzleOf('bee'),
      byDate,
    ),
  )
  .route(
    '/',
    queryRoute(
      {
        operationId: 'getDailyGrid',
        method: 'get',
        path: '/v1/daily/grid',
        tags,
        summary: 'The grid of letters of the day',
        request: { query: dayQuery },
        responses: answers('The puzzle with its answers. It never changes.', dailyGrid),
      },
      puzzleOf('grid'),
      byDate,
    ),
  );
