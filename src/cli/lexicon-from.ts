import type { Lexicon } from '../engines/lexicon/index.ts';
import { loadLexicon } from '../library/index.ts';
import { openDefaultList, readDefaultList } from './default-list.ts';
import { type LexiconFlags, openDictionary } from './dictionary.ts';

export type { LexiconFlags } from './dictionary.ts';

/** The user's default list, unless the flags choose one. */
export const defaultListFor = async ({ lexicon, dictionary }: LexiconFlags) =>
  (lexicon ?? dictionary) === undefined ? readDefaultList() : undefined;

/** The lexicon that the flags ask for, or else the user's default. */
export async function lexiconFrom(flags: LexiconFlags): Promise<Lexicon> {
  if (flags.dictionary !== undefined) return openDictionary(flags.dictionary, flags);
  return flags.lexicon === undefined ? openDefaultList() : loadLexicon(flags.lexicon);
}
