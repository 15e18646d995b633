import { hasMagic } from '../engines/common/container.ts';
import { assertWithin, grouped, InputError, quote } from '../engines/common/errors.ts';
import { LIMITS } from '../engines/common/limits.ts';
import { LEXICON_FORMAT, openLexicon } from '../engines/lexicon/file.ts';
import type { Lexicon } from '../engines/lexicon/lexicon.ts';
import {
  readWordList,
  type SkipReason,
  type WordListReport,
} from '../engines/lexicon/word-list.ts';
import type { TileSetOption } from '../engines/tiles/score.ts';
import type { LexiconName } from '../library/catalog.ts';
import { loadLexicon } from '../library/index.ts';
import { decode, nameOf, readChunks } from './files.ts';
import { note } from './output.ts';

export interface LexiconFlags extends TileSetOption {
  lexicon?: LexiconName;
  dictionary?: string;
  encoding?: string;
}

const SKIPPED: Record<SkipReason, string> = {
  title: 'title line',
  comment: 'comment',
  duplicate: 'duplicate',
  definition: 'text after the word',
  empty: 'no letters',
  'no such tile': 'a character that has no tile',
  'too long': `more than ${LIMITS.wordTiles} tiles`,
  'a lone tile': 'a lone two-letter tile',
};

/** The lexicon that the flags ask for. What a plain list lost is noted on standard error. */
export async function lexiconFrom(flags: LexiconFlags): Promise<Lexicon> {
  if (flags.dictionary === undefined) return loadLexicon(flags.lexicon);
  const { lexicon, skipped } = await readDictionary(flags.dictionary, flags);
  for (const entry of skipped) {
    if (entry.reason !== 'comment' && entry.reason !== 'duplicate') note(describeSkipped(entry));
  }
  return lexicon;
}

/** Reads a word list or a compiled lexicon. */
export async function readDictionary(file: string, flags: LexiconFlags): Promise<WordListReport> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of readChunks(file)) {
    size += chunk.length;
    assertWithin(nameOf(file), size, LIMITS.lexiconFile, 'bytes');
    chunks.push(chunk);
  }
  try {
    return size > 0 && hasMagic(LEXICON_FORMAT, chunks[0])
      ? { lexicon: await openLexicon(Buffer.concat(chunks)), skipped: [] }
      : await readWordList(decode(chunks, file, flags.encoding), flags);
  } catch (error) {
    if (!(error instanceof InputError) || error.field === nameOf(file)) throw error;
    throw new InputError(nameOf(file), error.message, error.code);
  }
}

export function describeSkipped({ reason, count, examples }: WordListReport['skipped'][number]) {
  const places = examples.map(({ line, text }) => `line ${line} ${quote(text)}`).join(', ');
  return `Skipped ${grouped(count)} × ${SKIPPED[reason]}: ${places}${count > examples.length ? ', …' : ''}`;
}
