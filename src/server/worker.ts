import { env } from 'cloudflare:workers';
import speed from '../../data/speed.json' with { type: 'json' };
import { app } from './api/app.ts';
import type { Services } from './api/services.ts';
import { solverData } from './cloudflare/data.ts';
import { rateLimiter } from './cloudflare/rate-limiter.ts';
import { warmUp } from './cloudflare/warm-up.ts';
import { sweep } from './database/expiry.ts';

const services: Services = {
  data: solverData(env),
  store: { database: env.DB, now: () => Date.now() },
  speed,
  admits: rateLimiter(env),
  operatorSecret: env.OPERATOR_SECRET,
};

await warmUp(services);

export default {
  fetch: (request: Request) => app.fetch(request, services),
  scheduled: async () => console.log({ event: 'swept', ...(await sweep(services.store)) }),
};
