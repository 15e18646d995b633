import { z } from '@hono/zod-openapi';
import { LIMITS, MAX_SEED } from '../../../engines/common/index.ts';
import { checkPlay, findMoves, parseGcg, reviewGcg } from '../../../engines/crossword/index.ts';
import { checkedPlay, movePage } from '../answers/board.ts';
import { gameReview } from '../answers/board-review.ts';
import {
  EXAMPLE_CGP,
  gameOptions,
  nodes,
  position,
  solveGame,
  solvePosition,
} from '../board-request.ts';
import { LARGE_BODY } from '../body-limits.ts';
import { operation } from '../operation.ts';
import { answers, jsonBody, router } from '../router.ts';
import * as field from '../solver-fields.ts';

const tags = ['Board'];

const DEFAULT_ROLLOUTS = 40;
/** In the units of `COST`: what a review's rollouts and searches may take between them. */
const REVIEW_WORK = 280_000_000;

const movesBody = position
  .extend(field.bodyPage)
  .openapi({ example: { cgp: EXAMPLE_CGP, limit: 3 } });

const checkBody = position
  .extend({
    at: field.at,
    word: field.shortText.describe('A tile already on the board may be written as `.`.'),
  })
  .openapi({ example: { cgp: EXAMPLE_CGP, at: '7I', word: 'AUFS' } });

const reviewBody = z
  .strictObject({
    gcg: z.string().describe('The text of a GCG file.'),
    nodes: nodes.describe('The most positions in one search of the endgame.'),
    rollouts: z
      .int()
      .min(0)
      .max(LIMITS.requestReviewRollouts)
      .default(DEFAULT_ROLLOUTS)
      .describe('The most for each turn. With 0 nothing is simulated.'),
    seed: z
      .int()
      .min(0)
      .max(MAX_SEED)
      .optional()
      .describe('Another seed deals other racks; 0 by default.'),
    ...gameOptions.shape,
  })
  .openapi({ example: { gcg: '>ada: AEINRST 8D STAIN +12 12\n>max: AEGOQUZ E7 A.E +4 4\n' } });

export const boardRoutes = router()
  .openapi(
    operation({
      operationId: 'findBoardMoves',
      method: 'post',
      path: '/v1/board/moves',
      bodyLimit: LARGE_BODY,
      tags,
      summary: 'Every legal move on a board',
      request: jsonBody(movesBody),
      responses: answers(
        'The moves, best first. Moves that differ only in where a blank lies are listed apart.',
        movePage,
      ),
    }),
    async (c) => {
      const body = c.req.valid('json');
      const page = await solvePosition(c, body, (lexicon, { board, racks: [rack] }, options) =>
        findMoves(lexicon, board, rack, options),
      );
      return c.json(page, 200);
    },
  )
  .openapi(
    operation({
      operationId: 'checkBoardPlay',
      method: 'post',
      path: '/v1/board/check',
      bodyLimit: LARGE_BODY,
      tags,
      summary: 'Check and score one play',
      request: jsonBody(checkBody),
      responses: answers(
        'The play, scored. A play that does not fit the board or the rack is an error.',
        checkedPlay,
      ),
    }),
    async (c) => {
      const body = c.req.valid('json');
      const play = await solvePosition(c, body, (lexicon, { board, racks }, { tileSet }) =>
        checkPlay(lexicon, board, body, { tileSet, rack: body.rack ?? (racks[0] || undefined) }),
      );
      return c.json(play, 200);
    },
  )
  .openapi(
    operation({
      operationId: 'reviewBoardGame',
      method: 'post',
      path: '/v1/board/review',
      bodyLimit: LARGE_BODY,
      tags,
      summary: 'Score a recorded game again, and find what each turn gave up',
      request: jsonBody(reviewBody),
      responses: answers('Each turn of the record, and the board at the end.', gameReview),
    }),
    async (c) => {
      const body = c.req.valid('json');
      const record = parseGcg(body.gcg);
      const review = await solveGame(c, body, record.language, (lexicon, options) =>
        reviewGcg(lexicon, record, { ...options, mostWork: REVIEW_WORK }),
      );
      return c.json(review, 200);
    },
  );
