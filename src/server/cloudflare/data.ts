import english from '../../../data/lexicon-en.bin';
import manifest from '../../../data/manifest.json' with { type: 'json' };
import official from '../../../data/yahtzee-official.bin';
import { viewLexicon } from '../../engines/lexicon/file.ts';
import { viewStrategy } from '../../engines/yahtzee/strategy.ts';
import { lexiconFile, strategyFile } from '../../library/catalog.ts';
import { memoize } from '../../library/loaders.ts';
import type { SolverData } from '../api/services.ts';
import type { Env } from './env.ts';

/**
 * English and the official Yahtzee table are in the bundle. The rest are assets, fetched on first
 * use so that they cost other requests nothing. The build has checked every file, so none is
 * hashed again here.
 */
export function solverData({ ASSETS }: Env): SolverData {
  const asset = async (file: string) => {
    const response = await ASSETS.fetch(`https://assets.invalid/data/${file}`);
    if (!response.ok) throw new Error(`The asset ${file} answered ${response.status}`);
    return response.arrayBuffer();
  };
  return {
    manifest,
    strategy: memoize(async (rules) =>
      viewStrategy(rules === 'official' ? official : await asset(strategyFile(rules))),
    ),
    lexicon: memoize(async (name) =>
      viewLexicon(name === 'en' ? english : await asset(lexiconFile(name))),
    ),
  };
}
