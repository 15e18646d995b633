import speed from '../../data/speed.json' with { type: 'json' };
import { solverData } from './cloudflare/data.ts';
import type { Env } from './cloudflare/env.ts';
import { limitsOf } from './cloudflare/limits.ts';
import { verifiers } from './cloudflare/verifiers.ts';
import { warmUp } from './cloudflare/warm-up.ts';
import { createApp } from './index.ts';
import { everyPart } from './parts/every-part.ts';

const app = createApp<Env>({
  parts: everyPart(speed),
  data: solverData,
  database: (env) => env.DB,
  isMigrated: true,
  operatorSecret: (env) => env.OPERATOR_SECRET,
  verifiers,
  limits: limitsOf,
});

await warmUp(app);

export default {
  fetch: app.fetch,
  scheduled: (_event: unknown, env: Env) => app.sweep(env),
};
