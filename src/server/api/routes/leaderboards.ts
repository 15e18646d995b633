import { z } from '@hono/zod-openapi';
import { LIMITS, splitCells } from '../../../engines/common/index.ts';
import { exportBoard } from '../../leaderboards/export.ts';
import { periodId } from '../../leaderboards/periods.ts';
import { BETTER, FORMATS, SCORINGS } from '../../leaderboards/settings.ts';
import { enterName } from '../../players/players.ts';
import { refusal } from '../../reasons.ts';
import { SMALL_BODY } from '../body-limits.ts';
import * as field from '../fields.ts';
import { asModerator, asPlayer, noFields } from '../guards.ts';
import { around, board, period, source, task } from '../leaderboard-fields.ts';
import { operation } from '../operation.ts';
import { answers, answersText, router } from '../router.ts';
import { because } from '../schema-errors.ts';
import { streamOf } from '../stream.ts';
import { watch } from '../watching.ts';

const tags = ['Leaderboards'];

/** An id that has a comma is put in quotes, as in CSV. */
const idsIn = (text: string) => splitCells(text, ',').filter(Boolean);

const pageQuery = z.strictObject({
  period,
  around,
  name: field.shortText
    .trim()
    .min(1)
    .optional()
    .describe('Finds the names that start so, in any case and with any accents.'),
  players: z
    .string()
    .max(LIMITS.friends * (LIMITS.appPlayerId + 1))
    .refine(
      (text) => text.split('"').length % 2 === 1,
      because('unexpected', { wanted: 'quotes in pairs' }),
    )
    .transform(idsIn)
    .refine(
      (ids) => ids.length <= LIMITS.friends,
      because('unexpected', { wanted: `at most ${LIMITS.friends} ids` }),
    )
    .optional()
    .describe('Ids with commas between them. It ranks those players alone.'),
  task,
  ...field.queryPage,
  // It may hold a name and an id.
  cursor: z
    .string()
    .max(2 * LIMITS.shortText)
    .optional()
    .describe('The `next` or `previous` of another page.'),
});

const entry = () =>
  z
    .object({
      rank: z.int(),
      name: z.string(),
      score: z.number(),
      display: z.string().describe('The score as the board shows it, such as `2:01.007`.'),
      playerId: z.string().optional(),
      gameId: z.string().optional().describe('`/v1/games/{id}` replays it.'),
      achievedAt: z.iso.datetime(),
      hinted: z.boolean().optional().describe('Whether the game used the built-in hint.'),
      mistakes: z.number().optional().describe('On `yahtzee`: the expected points given up.'),
      metadata: z.record(z.string(), z.unknown()).optional().describe('As it came with the score.'),
    })
    .openapi('Entry');

const page = () =>
  z
    .object({
      board: z.string(),
      title: z.string(),
      source: source(),
      better: z.enum(BETTER),
      scoring: z.enum(SCORINGS),
      format: z.enum(FORMATS),
      decimals: z.int(),
      period: z.string().describe('As it was asked for.'),
      periodId: z.string().describe('What that means now, such as `week:2026-12-21`.'),
      periodTitle: z.string().describe('In English, such as `Last week`.'),
      unit: z.string(),
      task: z.string().nullable().optional().describe('On `speed`; null with nothing recorded.'),
      tasks: z.array(z.string()).optional(),
      total: z
        .int()
        .describe('How many have an entry in this period, or how many of `players` do.'),
      dropped: z
        .int()
        .optional()
        .describe('How many entries an old period no longer lists, as it keeps only its best.'),
      entries: z.array(entry()),
      previous: z.string().nullable().describe('The cursor of the page above, if any.'),
      next: field.next,
    })
    .openapi('LeaderboardPage');

export const leaderboardRoutes = router()
  .openapi(
    operation({
      operationId: 'getLeaderboard',
      method: 'get',
      path: '/v1/leaderboards/{board}',
      tags,
      summary: 'A page of a leaderboard',
      description: 'Send its `ETag` back as `If-None-Match`, and an unchanged page gets 304.',
      request: {
        params: z.object({ board }),
        query: pageQuery,
      },
      responses: answers('Best first. Ties share a rank, and list the earlier first.', page),
    }),
    (c) =>
      watch(
        c,
        { ...c.req.valid('param'), query: c.req.valid('query'), freshness: 'no-cache' },
        (page) => c.json(page, 200),
      ),
  )
  .openapi(
    operation({
      operationId: 'enterName',
      method: 'post',
      path: '/v1/leaderboards/names',
      bodyLimit: SMALL_BODY,
      tags,
      summary: 'Put your name on the names leaderboard',
      security: asPlayer.security,
      middleware: [...asPlayer.middleware, noFields] as const,
      responses: answers('Your all-time entry, as the server scored it.', entry),
    }),
    async (c) => c.json(await enterName(c.env.store, c.var.player), 200),
  )
  .openapi(
    operation({
      operationId: 'exportLeaderboard',
      method: 'get',
      path: '/v1/leaderboards/{board}/export',
      tags,
      summary: 'A whole leaderboard as CSV',
      ...asModerator,
      request: { params: z.object({ board }), query: z.strictObject({ period }) },
      responses: answersText('text/csv', 'Best first, with a row for each player.'),
    }),
    async (c) => {
      const [{ store, boards }, { board }] = [c.env, c.var];
      if (boards[board.id]?.tasks) throw refusal('board', 'board_has_no_players');
      const period = periodId(c.req.valid('query').period ?? 'all', store.now());
      return c.body(await streamOf(exportBoard(store, board, period)), 200, {
        'Content-Type': 'text/csv; charset=utf-8',
        'Content-Disposition': `attachment; filename="${board.id}-${period.replace(':', '-')}.csv"`,
      });
    },
  );
