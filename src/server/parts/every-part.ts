/** The whole server, as our own hosts run it. */
import { apiOf } from '../api/api.ts';
import { describeApi } from '../api/openapi.ts';
import type { embedRoutes } from '../api/routes/embeds.ts';
import type { gameRoutes } from '../api/routes/games.ts';
import type { healthRoutes } from '../api/routes/health.ts';
import type { leaderboardRoutes } from '../api/routes/leaderboards.ts';
import type { moderationRoutes } from '../api/routes/moderation.ts';
import type { ownBoardRoutes } from '../api/routes/own-boards.ts';
import type { reportRoutes } from '../api/routes/reports.ts';
import type { SpeedTask } from '../leaderboards/speed.ts';
import type { Part } from '../part.ts';
import { embeds } from './embeds.ts';
import { games } from './games.ts';
import { leaderboards } from './leaderboards.ts';
import { mcp } from './mcp.ts';
import { type SolverRoutes, solvers } from './solvers.ts';
import type { storage } from './storage.ts';

/** `tasks` are those of the speed leaderboard, which is of Tilewright's own benchmarks. */
export const everyPart = (tasks: SpeedTask[] = []): Part[] => [
  solvers,
  games,
  leaderboards,
  embeds,
  mcp,
  { name: 'speed', routes: [], boards: { speed: { title: 'Speed', unit: '× baseline', tasks } } },
];

/** The build writes this to the site, as making it takes longer than a request may. */
export const openApiDocument = (version: string) => describeApi(apiOf(everyPart()), version);

/** @internal The typed client follows from this. */
export type EveryRoute =
  | SolverRoutes
  | (typeof storage.routes)[number]
  | typeof gameRoutes
  | typeof leaderboardRoutes
  | typeof ownBoardRoutes
  | typeof reportRoutes
  | typeof moderationRoutes
  | typeof embedRoutes
  | typeof healthRoutes;
