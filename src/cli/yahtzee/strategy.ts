import type { Rules, Strategy, StrategyOptions } from '../../engines/yahtzee/index.ts';
import { isPackaged } from '../../library/catalog.ts';
import { loadStrategy } from '../../library/index.ts';
import { solveOnce } from '../../library/solve-once.ts';
import { note } from '../output.ts';

/** `loadStrategy`, with a word of warning if the table must be solved first. */
export const strategyFor = (rules: Rules, options: StrategyOptions = {}): Promise<Strategy> =>
  isPackaged(rules, options)
    ? loadStrategy(rules)
    : solveOnce(rules, options, () =>
        note('Solving a table for this. It takes some seconds, and is kept for next time.'),
      );
