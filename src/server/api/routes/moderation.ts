import { z } from '@hono/zod-openapi';
import { leaderboardNamed } from '../../leaderboards/leaderboards.ts';
import { ban, liftBan, listBans, removePlayer } from '../../leaderboards/moderation.ts';
import { SMALL_BODY } from '../body-limits.ts';
import * as field from '../fields.ts';
import { asApp, asModerator, asOperator } from '../guards.ts';
import { board, ownBoard, playerId } from '../leaderboard-fields.ts';
import { operation } from '../operation.ts';
import { answers, FAILURES, router } from '../router.ts';

const tags = ['Leaderboards'];

const done = (description: string) => ({ 204: { description }, ...FAILURES });

const aBan = {
  path: '/v1/leaderboards/{board}/bans/{player}',
  bodyLimit: SMALL_BODY,
  tags,
  ...asModerator,
  request: { params: z.object({ board: ownBoard, player: playerId.openapi({ example: 'u42' }) }) },
} as const;

const bans = () =>
  z
    .object({
      bans: z.array(
        z
          .object({
            playerId: z.string(),
            name: z.string().nullable().describe('Null if they have no entry.'),
            bannedAt: z.iso.datetime(),
          })
          .openapi('Ban'),
      ),
      next: field.next,
    })
    .openapi('Bans');

export const moderationRoutes = router()
  .openapi(
    operation({
      operationId: 'removeEntry',
      method: 'delete',
      path: '/v1/leaderboards/{board}/entries/{playerId}',
      bodyLimit: SMALL_BODY,
      tags,
      summary: 'Remove an entry, as the operator',
      ...asOperator,
      request: { params: z.object({ board, playerId: field.shortText }) },
      responses: done('The entry is removed from every period.'),
    }),
    async (c) => {
      const { board: id, playerId } = c.req.valid('param');
      const board = await leaderboardNamed(c.env, id);
      await removePlayer(c.env.store, board, playerId, 'playerId');
      // An app's id for a player may say who they are.
      const who = board.source === 'reported' ? {} : { playerId };
      c.env.log({ event: 'entry_removed', board: id, ...who });
      return c.body(null, 204);
    },
  )
  .openapi(
    operation({
      operationId: 'removeLeaderboardPlayer',
      method: 'delete',
      path: '/v1/leaderboards/{board}/players/{player}',
      bodyLimit: SMALL_BODY,
      tags,
      summary: "Remove one of an app's players",
      ...asApp,
      request: {
        params: z.object({
          board: ownBoard,
          player: field.shortText.trim().openapi({ example: 'u42' }),
        }),
      },
      responses: done('Their name and entries are deleted.'),
    }),
    async (c) => {
      await removePlayer(c.env.store, c.var.board, c.req.valid('param').player);
      return c.body(null, 204);
    },
  )
  .openapi(
    operation({
      ...aBan,
      operationId: 'banPlayer',
      method: 'put',
      summary: 'Ban a player from a leaderboard',
      responses: done('Their entries, old and new, are hidden.'),
    }),
    async (c) => {
      await ban(c.env.store, c.var.board, c.req.valid('param').player);
      return c.body(null, 204);
    },
  )
  .openapi(
    operation({
      ...aBan,
      operationId: 'unbanPlayer',
      method: 'delete',
      summary: 'Lift a ban',
      responses: done('Their entries show again, with any that came meanwhile.'),
    }),
    async (c) => {
      await liftBan(c.env.store, c.var.board, c.req.valid('param').player);
      return c.body(null, 204);
    },
  )
  .openapi(
    operation({
      operationId: 'listBans',
      method: 'get',
      path: '/v1/leaderboards/{board}/bans',
      tags,
      summary: "A leaderboard's banned players",
      ...asModerator,
      request: {
        params: z.object({ board: ownBoard }),
        query: z.strictObject({ cursor: field.queryPage.cursor }),
      },
      responses: answers('By id.', bans),
    }),
    async (c) => c.json(await listBans(c.env.store, c.var.board, c.req.valid('query').cursor), 200),
  );
