/** The widget alone on a page, for a frame. Its script is relative, as the app may have any path. */
import { z } from '@hono/zod-openapi';
import type { Context } from 'hono';
import { createMiddleware } from 'hono/factory';
import { html } from 'hono/html';
import * as field from './fields.ts';
import { around, period, task } from './leaderboard-fields.ts';

export const embedQuery = z.strictObject({
  period,
  limit: field.queryPage.limit.describe('How many entries to show.'),
  around,
  players: z.string().optional().describe('Ids with commas between them, to rank alone.'),
  task,
  theme: field.choice(['auto', 'light', 'dark']).optional(),
});

/** It has no `frame-ancestors`, so that any site may frame the page. */
const policyFor = (nonce: string) =>
  `default-src 'none'; script-src 'self'; style-src 'nonce-${nonce}'; img-src data:; ` +
  "connect-src 'self'; base-uri 'none'; form-action 'none'";

/** A page in the colours that the request's `theme` asks for, with its headers. */
async function framed(c: Context, title: string, content: ReturnType<typeof html>) {
  const theme = c.req.query('theme')?.trim().toLowerCase();
  const nonce = crypto.randomUUID();
  const page = await html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="${theme === 'light' || theme === 'dark' ? theme : 'light dark'}">
<title>${title}</title>
<link rel="icon" href="data:,">
<style nonce="${nonce}">
body { margin: 0; background: light-dark(#fffdf9, #231f1a) }
p { margin: 1em; font-family: system-ui, sans-serif; overflow-wrap: anywhere }
</style>
<main>${content}</main>
</html>`;
  const headers = {
    'Content-Type': 'text/html; charset=utf-8',
    'Content-Security-Policy': policyFor(nonce),
  };
  return { page: `${page}`, headers };
}

export async function embedPage(c: Context, board: string, options: z.infer<typeof embedQuery>) {
  const attributes = Object.entries(options).map(([key, value]) => html` ${key}="${value}"`);
  const content = html`<script type="module" src="../widget.js"></script>
<tilewright-leaderboard framed board="${board}"${attributes}></tilewright-leaderboard>`;
  const { page, headers } = await framed(c, `Tilewright leaderboard: ${board}`, content);
  return c.body(page, 200, headers);
}

/** A browser that is refused the page gets the cause as a sentence, since a frame would show JSON as it is. */
export const refusalsAsPages = createMiddleware(async (c, next) => {
  await next();
  if (c.res.ok || !c.req.header('Accept')?.includes('text/html')) return;
  const { detail } = (await c.res.json()) as { detail: string };
  const { status } = c.res;
  const content = html`<p>This leaderboard cannot be shown. ${detail}.</p>`;
  const { page, headers } = await framed(c, 'Tilewright leaderboard', content);
  c.res = undefined;
  c.res = new Response(page, { status, headers });
});
