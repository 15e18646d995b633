import { cors } from 'hono/cors';
import { methodNotAllowed } from 'hono/method-not-allowed';
import { quote } from '../../engines/common/errors.ts';
import { noParameters, SECURITY_SCHEMES } from './guards.ts';
import { defaultHeaders } from './headers.ts';
import { problem, problemFor } from './problem.ts';
import { router } from './router.ts';
import { boardRoutes } from './routes/board.ts';
import { dropRoutes } from './routes/drop.ts';
import { embedRoutes } from './routes/embeds.ts';
import { gameRoutes } from './routes/games.ts';
import { judgeRoutes } from './routes/judge.ts';
import { leaderboardRoutes } from './routes/leaderboards.ts';
import { playerRoutes } from './routes/players.ts';
import { scoreRoutes } from './routes/scores.ts';
import { serviceRoutes } from './routes/service.ts';
import { timesTableRoutes } from './routes/times-table.ts';
import { wordRoutes } from './routes/words.ts';
import { yahtzeeRoutes } from './routes/yahtzee.ts';

const routes = router()
  .route('/', wordRoutes)
  .route('/', judgeRoutes)
  .route('/', scoreRoutes)
  .route('/', timesTableRoutes)
  .route('/', boardRoutes)
  .route('/', dropRoutes)
  .route('/', yahtzeeRoutes)
  .route('/', playerRoutes)
  .route('/', gameRoutes)
  .route('/', leaderboardRoutes)
  .route('/', embedRoutes)
  .route('/', serviceRoutes);

const base = router();

base.use(
  defaultHeaders,
  methodNotAllowed({
    app: routes,
    onMethodNotAllowed: (c, methods) =>
      problem('method_not_allowed', `method: use ${methods.join(' or ')}, not ${c.req.method}`, {
        Allow: methods.join(', '),
      }),
  }),
);
// `cors` copies each response, so it serves only preflights. `defaultHeaders` covers the rest.
base.options('*', cors({ maxAge: 86_400 }));
base.on(['POST', 'PATCH', 'DELETE'], '*', noParameters);
base.notFound((c) => problem('not_found', `path: nothing is at ${quote(c.req.path)}; see /docs`));
base.onError((error, c) => problemFor(error, c.req));
for (const [name, scheme] of Object.entries(SECURITY_SCHEMES)) {
  base.openAPIRegistry.registerComponent('securitySchemes', name, scheme);
}

export const app = base.route('/', routes);
