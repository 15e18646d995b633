import { boardRoutes } from '../api/routes/board.ts';
import { boardStrategyRoutes } from '../api/routes/board-strategy.ts';
import { dropRoutes } from '../api/routes/drop.ts';
import { judgeRoutes } from '../api/routes/judge.ts';
import { lexiconRoutes } from '../api/routes/lexicons.ts';
import { puzzleRoutes } from '../api/routes/puzzles.ts';
import { scoreRoutes } from '../api/routes/scores.ts';
import { searchRoutes } from '../api/routes/search.ts';
import { timesTableRoutes } from '../api/routes/times-table.ts';
import { wordRoutes } from '../api/routes/words.ts';
import { yahtzeeRoutes } from '../api/routes/yahtzee.ts';
import type { Part } from '../part.ts';

/** @internal */
const routes = [
  wordRoutes,
  searchRoutes,
  puzzleRoutes,
  judgeRoutes,
  scoreRoutes,
  timesTableRoutes,
  boardRoutes,
  boardStrategyRoutes,
  dropRoutes,
  yahtzeeRoutes,
  lexiconRoutes,
] as const;

/** @internal */
export type SolverRoutes = (typeof routes)[number];

/** Words and word puzzles, the crossword board, Word Drop and Yahtzee. They store nothing. */
export const solvers: Part = { name: 'solvers', routes, needs: ['data'] };
