import { z } from '@hono/zod-openapi';
import { LIMITS } from '../../../engines/common/index.ts';
import { isReserved } from '../../leaderboards/leaderboards.ts';
import {
  createBoard,
  deleteBoard,
  editBoard,
  listBoards,
  replaceKey,
  resetBoard,
} from '../../leaderboards/own-boards.ts';
import {
  BETTER,
  BOARD_ID,
  DEFAULTS,
  FORMATS,
  SCORINGS,
  WRITERS,
} from '../../leaderboards/settings.ts';
import { Refusal } from '../../refusal.ts';
import { SMALL_BODY } from '../body-limits.ts';
import * as field from '../fields.ts';
import { asOperator, noFields } from '../guards.ts';
import { ownBoard, plainText, source } from '../leaderboard-fields.ts';
import { operation } from '../operation.ts';
import { answers, FAILURES, json, jsonBody, router } from '../router.ts';
import { because } from '../schema-errors.ts';

const tags = ['Leaderboards'];

const slug = z
  .string()
  .trim()
  .toLowerCase()
  .max(LIMITS.boardId)
  .regex(
    BOARD_ID,
    because('unexpected', { wanted: 'letters, digits, - and _, such as maze-times' }),
  );

const title = field.shortText.describe("It follows the rules of a player's name.");
const unit = plainText(LIMITS.playerName);
const better = field.choice(BETTER).describe('`lower` suits times.');
const bound = z.number().nullable();

const settings = z
  .strictObject({
    title,
    unit,
    better,
    scoring: field
      .choice(SCORINGS)
      .describe("Which of a player's scores counts in a period. `best` by default."),
    format: field
      .choice(FORMATS)
      .describe('`time` is for milliseconds. It is the default if the unit is `ms`.'),
    decimals: z
      .int()
      .min(0)
      .max(LIMITS.scoreDecimals)
      .describe('How many a score may have. 0 by default.'),
    min: bound.describe('A lower score is refused. For a time it is 0 unless it is given.'),
    max: bound.describe('A higher score is refused.'),
    writers: field
      .choice(WRITERS)
      .describe('`key` by default; or `players`, who send scores with their own tokens.'),
    app: slug.describe('The boards of one app share a key.'),
  })
  .partial();

const boardBody = settings
  .extend({
    id: slug.describe('For its URLs.'),
    title,
    unit: unit.default(DEFAULTS.unit),
    better: better.default(DEFAULTS.better),
  })
  .openapi('NewLeaderboard', {
    example: { id: 'maze', title: 'Maze', unit: 'ms', better: 'lower' },
  });

const changesBody = settings.openapi('LeaderboardChanges', {
  example: { title: 'The maze', max: 600_000 },
});

const byId = { params: z.object({ board: ownBoard }) };

const key = () => z.string().describe('Send it as `Authorization: Bearer KEY`.');

const keyed = () => z.object({ id: z.string(), key: key() }).openapi('LeaderboardKey');

const created = () =>
  z.object({ id: z.string(), key: key().optional() }).openapi('MadeLeaderboard');

const described = () =>
  z
    .object({
      id: z.string(),
      title: z.string(),
      unit: z.string(),
      better: z.enum(BETTER),
      scoring: z.enum(SCORINGS),
      format: z.enum(FORMATS),
      decimals: z.int(),
      min: z.number().nullable(),
      max: z.number().nullable(),
      writers: z.enum(WRITERS),
      app: z.string().nullable(),
      source: source(),
    })
    .openapi('LeaderboardSettings');

const listed = () =>
  z
    .object({ boards: z.array(described().extend({ total: z.int() }).openapi('OwnLeaderboard')) })
    .openapi('OwnLeaderboards');

export const ownBoardRoutes = router()
  .openapi(
    operation({
      operationId: 'createLeaderboard',
      method: 'post',
      path: '/v1/leaderboards',
      bodyLimit: SMALL_BODY,
      tags,
      summary: 'Make a leaderboard, as the operator',
      ...asOperator,
      request: jsonBody(boardBody),
      responses: {
        201: json(
          'Keep the key: it is never shown again. A further board of an `app` has that app’s key, so none is given.',
          created,
        ),
        ...FAILURES,
      },
    }),
    async (c) => {
      const body = c.req.valid('json');
      if (isReserved(c.env, body.id)) throw new Refusal('conflict', 'id', 'board_id_reserved');
      return c.json(await createBoard(c.env, body), 201);
    },
  )
  .openapi(
    operation({
      operationId: 'listLeaderboards',
      method: 'get',
      path: '/v1/leaderboards',
      tags,
      summary: "Every app's leaderboard, for the operator",
      ...asOperator,
      request: { query: z.strictObject({}) },
      responses: answers('By id, each with its number of players.', listed),
    }),
    async (c) => c.json({ boards: await listBoards(c.env) }, 200),
  )
  .openapi(
    operation({
      operationId: 'replaceLeaderboardKey',
      method: 'post',
      path: '/v1/leaderboards/{board}/key',
      bodyLimit: SMALL_BODY,
      tags,
      summary: "Replace a leaderboard's key, as the operator",
      security: asOperator.security,
      middleware: [...asOperator.middleware, noFields] as const,
      request: byId,
      responses: answers('The old key no longer works, on any board of its app.', keyed),
    }),
    async (c) => c.json(await replaceKey(c.env, c.req.valid('param').board), 200),
  )
  .openapi(
    operation({
      operationId: 'deleteLeaderboard',
      method: 'delete',
      path: '/v1/leaderboards/{board}',
      bodyLimit: SMALL_BODY,
      tags,
      summary: 'Delete a leaderboard, as the operator',
      ...asOperator,
      request: byId,
      responses: {
        204: { description: 'The board is gone, with its key and its players.' },
        ...FAILURES,
      },
    }),
    async (c) => {
      const { board } = c.req.valid('param');
      await deleteBoard(c.env, board);
      c.env.log({ event: 'board_deleted', board });
      return c.body(null, 204);
    },
  )
  .openapi(
    operation({
      operationId: 'editLeaderboard',
      method: 'patch',
      path: '/v1/leaderboards/{board}',
      bodyLimit: SMALL_BODY,
      tags,
      summary: "Change a leaderboard's settings, as the operator",
      description:
        '`better`, `scoring`, `decimals` and `writers` can change only while the board is empty.',
      ...asOperator,
      request: { ...byId, ...jsonBody(changesBody) },
      responses: answers('The board as it now is.', described),
    }),
    async (c) =>
      c.json(await editBoard(c.env, c.req.valid('param').board, c.req.valid('json')), 200),
  )
  .openapi(
    operation({
      operationId: 'resetLeaderboard',
      method: 'post',
      path: '/v1/leaderboards/{board}/reset',
      bodyLimit: SMALL_BODY,
      tags,
      summary: "Delete all of a leaderboard's scores, as the operator",
      security: asOperator.security,
      middleware: [...asOperator.middleware, noFields] as const,
      request: byId,
      responses: {
        204: { description: 'Every period is empty. The settings, the key and the bans stay.' },
        ...FAILURES,
      },
    }),
    async (c) => {
      const { board } = c.req.valid('param');
      await resetBoard(c.env, board);
      c.env.log({ event: 'board_reset', board });
      return c.body(null, 204);
    },
  );
