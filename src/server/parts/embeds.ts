import { etag } from 'hono/etag';
import scripts from '#built/widget';
import { router } from '../api/router.ts';
import { embedRoutes } from '../api/routes/embeds.ts';
import type { Part } from '../part.ts';

/** This widget has no links to the site. A server that has the site serves the site's in its place. */
const widgetRoutes = router();
for (const [name, script] of Object.entries(scripts)) {
  widgetRoutes.get(`/${name}`, etag(), (c) =>
    c.body(script, 200, {
      'Content-Type': 'text/javascript; charset=utf-8',
      'Cache-Control': 'public, max-age=3600',
    }),
  );
}

/** A leaderboard as a widget, a frame or a badge. */
export const embeds: Part = {
  name: 'embeds',
  routes: [embedRoutes, widgetRoutes],
  needs: ['leaderboards'],
};
