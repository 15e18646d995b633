import { z } from '@hono/zod-openapi';
import { html } from 'hono/html';
import { grouped, quote } from '../../../engines/common/errors.ts';
import {
  LEADERBOARDS,
  leaderboard,
  parseLeaderboardName,
} from '../../leaderboards/leaderboards.ts';
import { Refusal } from '../../refusal.ts';
import { badge } from '../badge.ts';
import * as field from '../fields.ts';
import { around, board, period, task } from '../leaderboard-fields.ts';
import { operation } from '../operation.ts';
import { FAILURES, router } from '../router.ts';

const tags = ['Leaderboards'];

/** The `responses` of a route that answers 200 with text of this media type. */
const answersText = (type: string, description: string) => ({
  200: { description, content: { [type]: { schema: z.string() } } },
  ...FAILURES,
});

const embedQuery = z.strictObject({
  period,
  limit: field.queryPage.limit.describe('How many entries to show.'),
  around,
  task,
  theme: field.choice(['auto', 'light', 'dark']).optional(),
});

const badgeFile = z.string().openapi({
  enum: LEADERBOARDS.map((name) => `${name}.svg`),
  example: 'yahtzee.svg',
});

const PERIOD_SUFFIXES = { day: ' today', week: ' this week', all: '' };

function embedPage(name: string, options: z.infer<typeof embedQuery>, nonce: string) {
  const scheme = !options.theme || options.theme === 'auto' ? 'light dark' : options.theme;
  const attributes = Object.entries(options).map(([key, value]) => html` ${key}="${value}"`);
  return html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="${scheme}">
<title>Tilewright leaderboard: ${name}</title>
<link rel="icon" href="/favicon.svg">
<style nonce="${nonce}">body { margin: 0; font-family: system-ui, sans-serif }</style>
<script type="module" src="/widget.js"></script>
<main><tilewright-leaderboard board="${name}"${attributes}></tilewright-leaderboard></main>
</html>`;
}

/** It has no `frame-ancestors`, so that any site may frame the page. */
const embedPolicy = (nonce: string) =>
  `default-src 'none'; script-src 'self'; style-src 'nonce-${nonce}'; img-src 'self'; ` +
  "connect-src 'self'; base-uri 'none'; form-action 'none'";

export const embedRoutes = router()
  .openapi(
    operation({
      operationId: 'getLeaderboardEmbed',
      method: 'get',
      path: '/embed/{board}',
      tags,
      summary: 'A leaderboard as a page, for an iframe',
      request: { params: z.object({ board }), query: embedQuery },
      responses: answersText('text/html', 'The widget alone on a page that any site may frame.'),
    }),
    async (c) => {
      const name = parseLeaderboardName(c.req.valid('param').board);
      const nonce = crypto.randomUUID();
      return c.html(await embedPage(name, c.req.valid('query'), nonce), 200, {
        'Content-Security-Policy': embedPolicy(nonce),
      });
    },
  )
  .openapi(
    operation({
      operationId: 'getLeaderboardBadge',
      method: 'get',
      path: '/badge/{file}',
      tags,
      summary: "A leaderboard's top entry as a badge",
      request: { params: z.object({ file: badgeFile }), query: z.strictObject({ period, task }) },
      responses: answersText('image/svg+xml', 'The badge, which may be up to a minute old.'),
    }),
    async (c) => {
      const { file } = c.req.valid('param');
      if (!file.endsWith('.svg')) {
        throw new Refusal('not_found', `path: ${quote(file)} does not end in .svg`);
      }
      const name = parseLeaderboardName(file.slice(0, -'.svg'.length));
      const query = { ...c.req.valid('query'), limit: 1 };
      const page = await leaderboard(c.env.store, c.env.speed, name, query);
      const [leader] = page.entries;
      const message = leader
        ? `${leader.name} · ${grouped(leader.score)} ${page.unit}`
        : 'no entries yet';
      return c.body(
        `${await badge(`${page.task ?? name}${PERIOD_SUFFIXES[page.period]}`, message)}`,
        200,
        {
          'Content-Type': 'image/svg+xml; charset=utf-8',
          'Content-Security-Policy': "default-src 'none'",
          'Cache-Control': 'public, max-age=60',
        },
      );
    },
  );
