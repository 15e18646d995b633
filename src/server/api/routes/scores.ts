import { createRoute, z } from '@hono/zod-openapi';
import { LIMITS } from '../../../engines/common/limits.ts';
import { rankTexts, scoreText } from '../../../engines/tiles/score.ts';
import * as field from '../fields.ts';
import { cacheable } from '../headers.ts';
import { answers, jsonBody, router } from '../router.ts';

const tags = ['Scores'];

const text = z.string().max(LIMITS.scoredText);

export const scoreRoutes = router()
  .openapi(
    createRoute({
      method: 'get',
      path: '/v1/score',
      tags,
      summary: 'What a word or a name is worth',
      middleware: cacheable,
      request: {
        query: z.strictObject({ text: text.openapi({ example: 'Zoë' }), tileSet: field.tileSet }),
      },
      responses: answers(
        'The sum of its letters. Anything else is skipped.',
        z.object({
          score: z.int(),
          letters: z.array(z.object({ letter: z.string(), value: z.int() })),
        }),
      ),
    }),
    (c) => {
      const query = c.req.valid('query');
      return c.json(scoreText(query.text, query), 200);
    },
  )
  .openapi(
    createRoute({
      method: 'post',
      path: '/v1/score/rank',
      tags,
      summary: 'Whose name is worth the most',
      request: jsonBody(
        z
          .strictObject({ texts: field.list(text, LIMITS.rankedTexts), tileSet: field.tileSet })
          .openapi({ example: { texts: ['Ada', 'Zoë', 'Max'] } }),
      ),
      responses: answers(
        'Highest first. Ties share a rank.',
        z.object({
          entries: z.array(z.object({ rank: z.int(), text: z.string(), score: z.int() })),
        }),
      ),
    }),
    (c) => {
      const body = c.req.valid('json');
      return c.json(rankTexts(body.texts, body), 200);
    },
  );
