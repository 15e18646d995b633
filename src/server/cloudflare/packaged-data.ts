/** `tilewright/server/data` in a Worker. Whatever is imported here is uploaded with it. */
import manifest from '#built/manifest';
import { type Glossary, type Lexicon, openLexicon } from '../../engines/lexicon/index.ts';
import { viewMeanings } from '../../engines/words/index.ts';
import { isPackaged } from '../../library/catalog.ts';
import { loadDaily, loadLexicon, loadStrategy } from '../../library/index.workerd.ts';
import type { SolverData } from '../data.ts';
import { refusal } from '../reasons.ts';

/** The other lexicons would take a Worker too long to index. */
const LEXICONS = ['en', 'en-common'];

let common: Lexicon | undefined;
let meanings: Glossary | undefined;

export const data: SolverData = {
  manifest: {
    version: `${manifest.version}-en`,
    lexicons: manifest.lexicons.filter(({ name }) => LEXICONS.includes(name)),
  },
  async lexicon(name) {
    if (name === 'en') return loadLexicon(name);
    const file = await import('../../../data/lexicon-en-common.bin');
    common ??= (await openLexicon(file.default)).named(name);
    return common;
  },
  async meanings() {
    meanings ??= viewMeanings((await import('../../../data/meanings-en.bin')).default);
    return meanings;
  },
  daily: loadDaily,
  async strategy(rules, options) {
    if (isPackaged(rules, options)) return loadStrategy(rules);
    throw refusal(options?.targets ? 'target' : 'rules', 'table_not_served');
  },
};
