import { type Bytes, oneOf } from '../engines/common/index.ts';
import { type DailySources, openDaily } from '../engines/daily/index.ts';
import { type Glossary, type Lexicon, openLexicon } from '../engines/lexicon/index.ts';
import { openMeanings } from '../engines/words/index.ts';
import {
  openStrategy,
  parseRules,
  type Rules,
  type Strategy,
  type StrategyOptions,
  solveYahtzee,
} from '../engines/yahtzee/index.ts';
import {
  DAILY_FILE,
  isPackaged,
  LEXICONS,
  type LexiconName,
  MEANINGS_FILE,
  strategyFile,
} from './catalog.ts';

export interface Loaders {
  /** One of the built-in lexicons. It is read on first use, and kept. */
  loadLexicon(name?: LexiconName): Promise<Lexicon>;
  /** English definitions, for `describeWord`. They are read on first use, and kept. */
  loadMeanings(): Promise<Glossary>;
  /** What the daily puzzles are made from, for `dailyPuzzle`. It is read on first use, and kept. */
  loadDaily(): Promise<DailySources>;
  /** Best play at Yahtzee under one rule set. It is read on first use, and kept. Yatzy, and `targets`, are solved then. */
  loadStrategy(rules?: Rules, options?: StrategyOptions): Promise<Strategy>;
}

/**
 * The loaders for a platform. `lexiconFile` names a lexicon's file, `read` reads a file of `data`,
 * and `solve` gives a Yahtzee table that the package lacks.
 */
export function loaders(
  lexiconFile: (name: string) => string,
  read: (file: string) => Promise<Bytes>,
  solve: (rules: Rules, options: StrategyOptions) => Strategy | Promise<Strategy> = solveYahtzee,
): Loaders {
  const lexicon = once(async (name) =>
    (await openLexicon(await read(lexiconFile(name)))).named(name),
  );
  const [forBestMean, forTargets] = [false, true].map((targets) =>
    once(async (rules) =>
      isPackaged(rules, { targets })
        ? openStrategy(await read(strategyFile(rules)))
        : solve(rules as Rules, { targets }),
    ),
  );
  const meanings = once(async (file) => openMeanings(await read(file)));
  const daily = once(async (file) => openDaily(await read(file)));
  return {
    loadDaily: () => daily(DAILY_FILE),
    loadMeanings: () => meanings(MEANINGS_FILE),
    loadStrategy: async (rules, options) =>
      (options?.targets ? forTargets : forBestMean)(parseRules(rules)),
    loadLexicon: async (name = 'en') => lexicon(oneOf('lexicon', name, Object.keys(LEXICONS))),
  };
}

/** Callers who come while a file is being read wait for that read. One that fails is not kept. */
export function once<T>(load: (name: string) => Promise<T>): (name: string) => Promise<T> {
  const loads = new Map<string, Promise<T>>();
  return (name) => {
    const started = loads.get(name) ?? load(name);
    loads.set(name, started);
    started.catch(() => loads.get(name) === started && loads.delete(name));
    return started;
  };
}
