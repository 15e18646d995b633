import { z } from '@hono/zod-openapi';
import { LIMITS, MAX_SEED } from '../../../engines/common/index.ts';
import type { Glossary, Lexicon } from '../../../engines/lexicon/index.ts';
import { isEnglish, lettersOfWord } from '../../../engines/tiles/index.ts';
import {
  checkWords,
  defineWordsWith,
  describeWord,
  matchWords,
  SORTS,
} from '../../../engines/words/index.ts';
import { matchPage, wordDescription, wordsCheck, wordsDefined } from '../answers/words.ts';
import { LARGE_BODY, MEDIUM_BODY } from '../body-limits.ts';
import { operation } from '../operation.ts';
import { queryRoute } from '../query-route.ts';
import { answers, jsonBody, router } from '../router.ts';
import type { Services } from '../services.ts';
import * as field from '../solver-fields.ts';
import { solve } from '../work.ts';

const tags = ['Words'];

const FOR_FAMILIES = 'Only everyday words, and only meanings that suit a family.';

const letters = field.text;

const searchQuery = z.strictObject({
  pattern: letters.openapi({
    description: 'The whole word: `?` is one letter, and `*` any run, an empty one too.',
    example: 'C?O??W??D',
  }),
  include: letters.describe('All of these occur; `EE` asks for two.'),
  exactly: letters.describe('These occur just so often: `E` asks for one, and no second.'),
  exclude: letters.describe('None of these occurs.'),
  only: letters.describe('No other letter occurs. These may repeat.'),
  notAt: letters.describe('`2:AE,4:T`: the second letter is not A or E, and the fourth is not T.'),
  minLength: field.length,
  maxLength: field.length,
  ...field.queryChoice,
  singleLetters: field.queryFlag(
    'Counts letters and not tiles, as Wordle does: a Spanish CH is two, and K and W may be asked about.',
  ),
  sort: field
    .choice(SORTS)
    .optional()
    .describe(
      '`common` by default: everyday words first. `probability` is that of being drawn from the bag, and `frequency` that of use.',
    ),
  seed: field.queryInt(0, MAX_SEED).optional().describe('Makes the `random` order repeatable.'),
  lexicon: field.lexicon,
  tileSet: field.tileSetName,
  ...field.queryPage,
});

const checkBody = z
  .strictObject({
    words: field.list(field.shortText, LIMITS.checkedWords),
    lexicon: field.lexicon,
    dictionary: field.dictionary,
    tileSet: field.tileSet,
  })
  .openapi({ example: { words: ['QI', 'ZEN', 'QJ'] } });

const defineBody = z
  .strictObject({
    words: field.list(field.shortText, LIMITS.requestDefinedWords),
    lexicon: field.lexicon,
    common: field.flag.describe(FOR_FAMILIES),
  })
  .openapi({ example: { words: ['WENT', 'QI'] } });

function searchableLexicon(services: Services, query: field.LexiconFields) {
  field.assertSearchable(services, query);
  return field.lexiconFor(services, query);
}

/** The parts of the English meanings that these words need, by their initials. */
async function meaningsFor({ data }: Services, lexicon: Lexicon, words: string[]) {
  const known = isEnglish(lexicon.tileSet)
    ? checkWords(lexicon, words).words.filter(({ valid }) => valid)
    : [];
  const parts = new Map<string, Glossary>();
  for (const initial of new Set(known.map(({ word }) => word[0])))
    parts.set(initial, await data.meanings(initial));
  return parts;
}

export const searchRoutes = router()
  .route(
    '/',
    queryRoute(
      {
        operationId: 'matchWords',
        method: 'get',
        path: '/v1/search',
        tags,
        summary: 'Words that fit a pattern, for a crossword, Wordle or Spelling Bee',
        request: { query: searchQuery },
        responses: answers('In the order of `sort`, and then alphabetical.', matchPage),
      },
      async (query, services) => matchWords(await searchableLexicon(services, query), query),
      { isFleeting: ({ seed }) => seed !== undefined },
    ),
  )
  .route(
    '/',
    queryRoute(
      {
        operationId: 'describeWord',
        method: 'get',
        path: '/v1/words/{word}',
        tags,
        summary: "A word's meanings, hooks and anagrams",
        request: {
          params: z.object({ word: field.shortText.openapi({ example: 'WENT' }) }),
          query: z.strictObject({
            lexicon: field.lexicon,
            common: field.queryFlag(FOR_FAMILIES),
          }),
        },
        responses: answers('What is known of it, whether or not it is a word.', wordDescription),
      },
      async (query, services, request) => {
        const { word } = request.param() as { word: string };
        const lexicon = await searchableLexicon(services, query);
        const [initial] = lettersOfWord(word, lexicon.tileSet);
        const hasMeanings = isEnglish(lexicon.tileSet) && lexicon.has(word);
        const meanings = hasMeanings ? await services.data.meanings(initial) : undefined;
        return describeWord(lexicon, word, { meanings, common: query.common });
      },
    ),
  )
  .openapi(
    operation({
      operationId: 'defineWords',
      method: 'post',
      path: '/v1/define',
      bodyLimit: MEDIUM_BODY,
      tags,
      summary: 'The meanings of several words',
      request: jsonBody(defineBody),
      responses: answers('Each word, in the order given.', wordsDefined),
    }),
    async (c) => {
      const body = c.req.valid('json');
      const lexicon = await searchableLexicon(c.env, body);
      const parts = await meaningsFor(c.env, lexicon, body.words);
      return c.json(
        defineWordsWith(lexicon, body.words, body, (word) => parts.get(word[0])),
        200,
      );
    },
  )
  .openapi(
    operation({
      operationId: 'checkWords',
      method: 'post',
      path: '/v1/check',
      bodyLimit: LARGE_BODY,
      tags,
      summary: 'Whether these are all words',
      request: jsonBody(checkBody),
      responses: answers('The verdict on all, and on each in the order given.', wordsCheck),
    }),
    async (c) => {
      const body = c.req.valid('json');
      return c.json(
        await solve(c, body, (lexicon, options) => checkWords(lexicon, body.words, options)),
        200,
      );
    },
  );
