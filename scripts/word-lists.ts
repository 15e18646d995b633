import { readFileSync } from 'node:fs';
import { LEXICONS, type LexiconName } from '../src/library/catalog.ts';

export function wordListPath(name: LexiconName): string {
  const { source } = LEXICONS[name];
  return `node_modules/${source}/${source === 'word-list' ? 'words.txt' : 'index.json'}`;
}

/** The entries of a built-in lexicon's list, less single letters, which no word game allows. */
export function readEntries(name: LexiconName): string[] {
  const path = wordListPath(name);
  const text = readFileSync(new URL(`../${path}`, import.meta.url), 'utf8');
  const entries: string[] = path.endsWith('.json') ? JSON.parse(text) : text.split('\n');
  return entries.filter((entry) => entry.length > 1);
}
