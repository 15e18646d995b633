/** Where a word is described: by the server or, in the visitor's own list, by a Web Worker. */
import type { WordDescription } from '../../engines/words/index.ts';
import { Analyst } from '../analysis/analyst.ts';
import { OWN } from '../analysis/lexicons.ts';
import { hasEnglishTiles, listId, ownList } from '../analysis/own-list.ts';
import { api, read } from '../shell/api.ts';
import type { Vocabulary } from './scope.ts';

export interface LookedUp extends WordDescription {
  /** Whether the meanings are the visitor's own list's. */
  isOwn?: boolean;
  /** Whether the server was asked for the meanings, and did not give them. */
  isCutOff?: boolean;
}

const describer = new Analyst();

export const lookUp = (word: string, { lexicon, common }: Vocabulary): Promise<LookedUp> =>
  lexicon === OWN ? inOwnList(word) : onServer(word, lexicon, common);

async function onServer(word: string, lexicon: string, common = false) {
  const query = { lexicon, common: common ? ('true' as const) : undefined };
  return read(api.v1.words[':word'].$get({ param: { word }, query }));
}

/** An English word that the list does not define has the meanings of the largest built-in list. */
async function inOwnList(word: string): Promise<LookedUp> {
  const own = await describer.run((jobs) => jobs.describe(listId(OWN), word));
  const needsMeanings = own.valid && own.definitions.length === 0 && hasEnglishTiles(ownList());
  if (!needsMeanings) return { ...own, isOwn: true };
  return onServer(word, 'en-full').then(
    ({ definitions }) => ({ ...own, definitions }),
    () => ({ ...own, isCutOff: true }),
  );
}
