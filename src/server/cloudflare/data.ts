import english from '../../../data/lexicon-en.bin';
import manifest from '../../../data/manifest.json' with { type: 'json' };
import englishMap from '../../../data/word-map-en.bin';
import officialTable from '../../../data/yahtzee-official.bin';
import { withWordMap } from '../../engines/crossword/index.ts';
import { viewDaily } from '../../engines/daily/index.ts';
import { viewLexicon } from '../../engines/lexicon/index.ts';
import { viewMeanings } from '../../engines/words/index.ts';
import { viewStrategy } from '../../engines/yahtzee/index.ts';
import { DAILY_FILE, indexedFile, meaningsPartFile, strategyFile } from '../../library/catalog.ts';
import type { SolverData } from '../data.ts';
import { AssetCache } from './asset-cache.ts';
import type { Env } from './env.ts';

const cache = new AssetCache();
export const bundledLexicon = withWordMap(viewLexicon(english).named('en'), englishMap);
export const bundledStrategy = viewStrategy(officialTable);

/**
 * English, its word map and the official Yahtzee table are uploaded with the code. The rest are
 * assets, fetched on first use so that they cost other requests nothing. The build has checked every
 * file, so none is hashed again here.
 */
export function solverData(env: Env): SolverData {
  return {
    manifest,
    lexicon: async (name) =>
      name === 'en'
        ? bundledLexicon
        : asset(env, indexedFile(name), (bytes) => viewLexicon(bytes).named(name)),
    meanings: (initial) => asset(env, meaningsPartFile(initial), viewMeanings),
    daily: () => asset(env, DAILY_FILE, viewDaily),
    strategy: async (rules, options) =>
      rules === 'official' && !options?.targets
        ? bundledStrategy
        : asset(env, strategyFile(rules, options), viewStrategy),
  };
}

function asset<Value>({ ASSETS }: Env, file: string, open: (bytes: ArrayBuffer) => Value) {
  const read = async () => {
    const response = await ASSETS.fetch(`https://assets.invalid/data/${file}`);
    if (!response.ok) throw new Error(`The asset ${file} answered ${response.status}`);
    return response.arrayBuffer();
  };
  return cache.get(file, read, open);
}
