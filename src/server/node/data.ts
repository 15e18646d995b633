/** `tilewright/server/data` on Node. What takes seconds to make is made in another thread. */
import { once as nextEvent } from 'node:events';
import { Worker } from 'node:worker_threads';
import manifest from '#built/manifest';
import { viewLexicon } from '../../engines/lexicon/index.ts';
import { type Rules, viewStrategy } from '../../engines/yahtzee/index.ts';
import { isPackaged } from '../../library/catalog.ts';
import { loadDaily, loadLexicon, loadMeanings, loadStrategy } from '../../library/index.ts';
import { once } from '../../library/loaders.ts';
import type { SolverData } from '../data.ts';
import type { Wanted } from './data-thread.ts';

async function fileOf(workerData: Wanted): Promise<Uint8Array> {
  // The built package has .js files where the source has .ts.
  const script = new URL(import.meta.url.replace(/data(?=\.\w+$)/, 'data-thread'));
  const [file] = await nextEvent(new Worker(script, { workerData, execArgv: [] }), 'message');
  return file;
}

const indexed = once(async (lexicon) => viewLexicon(await fileOf({ lexicon })).named(lexicon));
const [forBestMean, forTargets] = [false, true].map((targets) =>
  once(async (rules) => viewStrategy(await fileOf({ rules: rules as Rules, targets }))),
);

/** Every built-in lexicon and table. Each is loaded on first use, and kept. */
export const data: SolverData = {
  manifest,
  lexicon: (name) => (name === 'en' ? loadLexicon(name) : indexed(name)),
  meanings: loadMeanings,
  daily: loadDaily,
  strategy(rules, options) {
    if (isPackaged(rules, options)) return loadStrategy(rules);
    return (options?.targets ? forTargets : forBestMean)(rules);
  },
};
