import type { DailySources } from '../engines/daily/index.ts';
import type { Glossary, Lexicon } from '../engines/lexicon/index.ts';
import type { Rules, Strategy, StrategyOptions } from '../engines/yahtzee/index.ts';
import type { Manifest } from '../library/catalog.ts';

/** What a stored game needs to be played. */
export interface Solvers {
  lexicon(name: string): Promise<Lexicon>;
  strategy(rules: Rules, options?: StrategyOptions): Promise<Strategy>;
}

/** The word lists and tables that a server solves with. */
export interface SolverData extends Solvers {
  manifest: Manifest;
  /** The meanings of at least those English words that start with this letter. */
  meanings(initial: string): Promise<Glossary>;
  daily(): Promise<DailySources>;
}
