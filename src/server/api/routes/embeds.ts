import { z } from '@hono/zod-openapi';
import { leaderboardNamed } from '../../leaderboards/leaderboards.ts';
import { Refusal } from '../../refusal.ts';
import { badge } from '../badge.ts';
import { embedPage, embedQuery, refusalsAsPages } from '../embed-page.ts';
import { board, period, task } from '../leaderboard-fields.ts';
import { operation } from '../operation.ts';
import { answersText, router } from '../router.ts';
import { watch } from '../watching.ts';

const tags = ['Leaderboards'];

const badgeFile = z
  .string()
  .toLowerCase()
  .openapi({ description: "A leaderboard's id, and `.svg`.", example: 'yahtzee.svg' });

export const embedRoutes = router()
  .openapi(
    operation({
      operationId: 'getLeaderboardEmbed',
      method: 'get',
      path: '/embed/{board}',
      tags,
      summary: 'A leaderboard as a page, for an iframe',
      middleware: refusalsAsPages,
      request: { params: z.object({ board }), query: embedQuery },
      responses: answersText('text/html', 'The widget alone on a page that any site may frame.'),
    }),
    async (c) => {
      const { id } = await leaderboardNamed(c.env, c.req.valid('param').board);
      return embedPage(c, id, c.req.valid('query'));
    },
  )
  .openapi(
    operation({
      operationId: 'getLeaderboardBadge',
      method: 'get',
      path: '/badge/{file}',
      tags,
      summary: "A leaderboard's top entry as a badge",
      description:
        'Any other parameter is ignored, so that one such as `v=2` can get past a cache.',
      request: { params: z.object({ file: badgeFile }), query: z.object({ period, task }) },
      responses: answersText('image/svg+xml', 'The badge, which may be up to a minute old.'),
    }),
    async (c) => {
      const { file } = c.req.valid('param');
      if (!file.endsWith('.svg')) {
        throw new Refusal('not_found', 'path', 'badge_not_svg', { file });
      }
      const [board, query] = [file.slice(0, -'.svg'.length), { ...c.req.valid('query'), limit: 1 }];
      return watch(c, { board, query, freshness: 'public, max-age=60' }, async (page) =>
        c.body(`${await badge(page)}`, 200, {
          'Content-Type': 'image/svg+xml; charset=utf-8',
          'Content-Security-Policy': "default-src 'none'",
        }),
      );
    },
  );
