/** The library's entry for Cloudflare Workers, where data is part of the bundle. */

import { oneOf } from '../engines/common/index.ts';
import { viewDaily } from '../engines/daily/index.ts';
import { viewLexicon } from '../engines/lexicon/index.ts';
import { parseRules, viewStrategy } from '../engines/yahtzee/index.ts';
import { DAILY_FILE, isPackaged, LEXICONS, lexiconFile, MEANINGS_FILE } from './catalog.ts';
import type { Loaders } from './loaders.ts';
import { refusal } from './reasons.ts';

export * from './solvers.ts';

// Whatever is named here is uploaded with the caller's Worker, so the other languages are not.
const ENGLISH = () => import('../../data/lexicon-en.bin');
const DAILY = () => import('../../data/daily-1.bin');
const TABLES = {
  official: () => import('../../data/yahtzee-official.bin'),
  'free-joker': () => import('../../data/yahtzee-free-joker.bin'),
  plain: () => import('../../data/yahtzee-plain.bin'),
};

/** Keeps values and not promises: a Worker may not await a promise that another request made. */
function memoize<T>(load: (name: string) => Promise<T>): (name: string) => Promise<T> {
  const values = new Map<string, T>();
  return async (name) => {
    const value = values.get(name) ?? (await load(name));
    if (!values.has(name)) values.set(name, value);
    return values.get(name) as T;
  };
}

// A checksum of these would be charged to some request's 10 ms, so they are read without one.
const strategy = memoize(async (rules) =>
  viewStrategy((await TABLES[rules as keyof typeof TABLES]()).default),
);
const daily = memoize(async () => viewDaily((await DAILY()).default));
const lexicon = memoize(async (name) => {
  if (name === 'en') return viewLexicon((await ENGLISH()).default).named(name);
  throw refusal('lexicon', 'not_bundled', { file: lexiconFile(name), opener: 'openLexicon' });
});

export const { loadDaily, loadLexicon, loadMeanings, loadStrategy }: Loaders = {
  loadDaily: () => daily(DAILY_FILE),
  async loadMeanings() {
    throw refusal('meanings', 'not_bundled', { file: MEANINGS_FILE, opener: 'openMeanings' });
  },
  loadLexicon: async (name = 'en') => lexicon(oneOf('lexicon', name, Object.keys(LEXICONS))),
  async loadStrategy(rules, options) {
    if (isPackaged(parseRules(rules), options)) return strategy(parseRules(rules));
    throw refusal('rules', 'unsolvable_in_worker');
  },
};
