/** The library's entry for browsers, which fetch the package's data on first use. */
import { compactFile } from './catalog.ts';
import { loaders } from './loaders.ts';

export * from './solvers.ts';

/** Bundlers and `vite dev` find a data file only in a literal `new URL(…, import.meta.url)`. */
const URLS: Record<string, () => URL> = {
  'daily-1.bin': () => new URL('../../data/daily-1.bin', import.meta.url),
  'lexicon-en-compact.bin': () => new URL('../../data/lexicon-en-compact.bin', import.meta.url),
  'lexicon-en-common.bin': () => new URL('../../data/lexicon-en-common.bin', import.meta.url),
  'lexicon-en-full.bin': () => new URL('../../data/lexicon-en-full.bin', import.meta.url),
  'lexicon-es.bin': () => new URL('../../data/lexicon-es.bin', import.meta.url),
  'lexicon-fr.bin': () => new URL('../../data/lexicon-fr.bin', import.meta.url),
  'meanings-en.bin': () => new URL('../../data/meanings-en.bin', import.meta.url),
  'yahtzee-official.bin': () => new URL('../../data/yahtzee-official.bin', import.meta.url),
  'yahtzee-free-joker.bin': () => new URL('../../data/yahtzee-free-joker.bin', import.meta.url),
  'yahtzee-plain.bin': () => new URL('../../data/yahtzee-plain.bin', import.meta.url),
};

export const { loadDaily, loadLexicon, loadMeanings, loadStrategy } = loaders(
  compactFile,
  async (file) => {
    const response = await fetch(URLS[file]());
    if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
    return response.arrayBuffer();
  },
);
