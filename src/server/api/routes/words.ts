import { z } from '@hono/zod-openapi';
import { LIMITS } from '../../../engines/common/index.ts';
import {
  bestPlay,
  checkWord,
  RACK_SORTS,
  searchWordsAsJson,
} from '../../../engines/words/index.ts';
import { playPage, wordCheck, wordPage } from '../answers/words.ts';
import { LARGE_BODY } from '../body-limits.ts';
import { operation } from '../operation.ts';
import { queryRoute } from '../query-route.ts';
import { answers, jsonBody, router } from '../router.ts';
import * as field from '../solver-fields.ts';
import { solve } from '../work.ts';

const tags = ['Words'];

const letters = field.text;

const wordsQuery = z.strictObject({
  rack: field.rack,
  exact: field.queryFlag('Use every tile.'),
  ...field.queryChoice,
  minLength: field.length,
  maxLength: field.length,
  startsWith: letters,
  endsWith: letters,
  contains: letters,
  pattern: letters.describe('A whole word, with `?` for any letter.'),
  sort: field.choice(RACK_SORTS).optional().describe('`score` by default, or the most used first.'),
  lexicon: field.lexicon,
  tileSet: field.tileSetName,
  ...field.queryPage,
});

const multipliers = field.list(z.int().min(0).max(LIMITS.multiplier), LIMITS.rowSquares).optional();

const bestBody = z
  .strictObject({
    rack: field.rack,
    letterMultipliers: multipliers,
    wordMultipliers: multipliers,
    common: field.flag.describe('Only everyday words.'),
    base: field.flag.describe('Only base forms.'),
    defined: field.flag.describe('Only words that have a meaning.'),
    tileSet: field.tileSet,
    lexicon: field.lexicon,
    dictionary: field.dictionary,
    ...field.bodyPage,
  })
  .openapi({
    example: {
      rack: 'TOINEMA',
      tileSet: 'contest',
      letterMultipliers: [1, 1, 1, 3, 1, 2, 1],
      wordMultipliers: [1, 2, 1, 1, 1, 1, 1],
      limit: 3,
    },
  });

const checkQuery = z.strictObject({
  word: field.shortText.openapi({ example: 'PIZZA' }),
  lexicon: field.lexicon,
  tileSet: field.tileSetName,
});

export const wordRoutes = router()
  .route(
    '/',
    queryRoute(
      {
        operationId: 'searchWords',
        method: 'get',
        path: '/v1/words',
        tags,
        summary: 'Every word from a rack',
        request: { query: wordsQuery },
        responses: answers('By score, then longer first, then alphabetical.', wordPage),
      },
      async (query, services) =>
        searchWordsAsJson(await field.lexiconFor(services, query), query.rack, query),
    ),
  )
  .openapi(
    operation({
      operationId: 'findBestPlay',
      method: 'post',
      path: '/v1/rack/best',
      bodyLimit: LARGE_BODY,
      tags,
      summary: 'The best play on a row of multiplier squares',
      request: jsonBody(bestBody),
      responses: answers(
        'The plays, best first. With none, `score` is 0 and `word` is null.',
        playPage,
      ),
    }),
    async (c) => {
      const body = c.req.valid('json');
      return c.json(await solve(c, body, (lexicon) => bestPlay(lexicon, body.rack, body)), 200);
    },
  )
  .route(
    '/',
    queryRoute(
      {
        operationId: 'checkWord',
        method: 'get',
        path: '/v1/check',
        tags,
        summary: 'Whether the bag can spell a word',
        request: { query: checkQuery },
        responses: answers('The verdict, with its reasons as sentences.', wordCheck),
      },
      async (query, services) =>
        checkWord(await field.lexiconFor(services, query), query.word, query),
    ),
  );
