import { leaderboardRoutes } from '../api/routes/leaderboards.ts';
import { moderationRoutes } from '../api/routes/moderation.ts';
import { ownBoardRoutes } from '../api/routes/own-boards.ts';
import { reportRoutes } from '../api/routes/reports.ts';
import type { Part } from '../part.ts';
import { NAMES } from '../players/players.ts';
import { storage } from './storage.ts';

/** The boards of your own games, and those of the stored games if the app has them. */
export const leaderboards: Part = {
  name: 'leaderboards',
  routes: [leaderboardRoutes, ownBoardRoutes, reportRoutes, moderationRoutes],
  storage,
  boards: { names: NAMES },
};
