/** A user's own word list, from its file. */
import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { grouped, InputError, LIMITS, quote } from '../engines/common/index.ts';
import { isLexiconFile, type Lexicon, openLexicon } from '../engines/lexicon/index.ts';
import type { SkipReason, WordListOptions, WordListReport } from '../engines/word-list/index.ts';
import type { LexiconName } from '../library/catalog.ts';
import { nameOf, readBytes } from './files.ts';
import { note } from './output.ts';

export interface LexiconFlags extends WordListOptions {
  lexicon?: LexiconName;
  dictionary?: string;
}

const SKIPPED: Record<SkipReason, string> = {
  title: 'title line',
  comment: 'comment',
  duplicate: 'duplicate',
  definition: 'text beside the word (--column chooses other words)',
  phrase: 'several words',
  name: 'a name',
  abbreviation: 'an abbreviation',
  empty: 'no letters',
  'no such tile': 'a character that has no tile',
  'too long': `more than ${LIMITS.wordTiles} tiles`,
  'a lone tile': 'a lone two-letter tile',
};

/** What a plain list lost is noted on standard error. */
export async function openDictionary(file: string, flags: LexiconFlags): Promise<Lexicon> {
  const { lexicon, skipped, folded, warnings } = await readDictionary(file, flags);
  for (const entry of skipped) {
    if (entry.reason !== 'comment' && entry.reason !== 'duplicate') note(describeSkipped(entry));
  }
  warnings.forEach(note);
  noteSuggestedTiles(folded);
  return lexicon.named(nameOf(basename(file)));
}

/** Reads a word list or a compiled lexicon. */
export async function readDictionary(file: string, flags: LexiconFlags): Promise<WordListReport> {
  const bytes = await readBytes(file, LIMITS.lexiconFile);
  try {
    if (isLexiconFile(bytes)) {
      const folded = { count: 0, examples: [] };
      return {
        lexicon: await openLexicon(bytes),
        skipped: [],
        definitions: 0,
        folded,
        warnings: [],
      };
    }
    // The readers' libraries are slow to load, so they are imported on first use.
    const aff = ['.aff', '.AFF']
      .map((ending) => file.replace(/\.dic$/i, ending))
      .find((path) => path !== file && existsSync(path));
    if (aff) return await (await import('./hunspell.ts')).expandHunspell(bytes, aff, flags);
    const { readWordList } = await import('../engines/word-list/index.ts');
    return await readWordList(bytes, flags);
  } catch (error) {
    if (!(error instanceof InputError) || error.field === nameOf(file)) throw error;
    // The file's name takes the place of "word list", and goes before any other place, such as a line.
    const explanation = error.field === 'word list' ? error.explanation : error.message;
    throw new InputError(nameOf(file), explanation, error.code, error);
  }
}

/** A list's warning suggests tiles by their language. This adds the option that chooses them. */
export function noteSuggestedTiles({ tileSet }: WordListReport['folded']): void {
  if (tileSet) note(`To choose them, add --tile-set ${tileSet}.`);
}

export function describeSkipped({ reason, count, examples }: WordListReport['skipped'][number]) {
  const places = examples.map(({ line, text }) => `line ${line} ${quote(text)}`).join(', ');
  return `Skipped ${grouped(count)} × ${SKIPPED[reason]}: ${places}${count > examples.length ? ', …' : ''}`;
}
