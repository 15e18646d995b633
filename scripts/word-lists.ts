import { readFileSync } from 'node:fs';
import type { LexiconName } from '../src/library/catalog.ts';

/** Where the build writes a built-in lexicon's words, one a line. */
export const wordListPath = (name: LexiconName): string => `data/words-${name}.txt`;

export const readEntries = (name: LexiconName): string[] =>
  readFileSync(new URL(`../${wordListPath(name)}`, import.meta.url), 'utf8').split('\n');

/** Where it writes an English lexicon's traits, a byte a word in alphabetical order, and the lines of the meanings. */
export const traitsPath = (name: LexiconName): string => `data/traits-${name}.dat`;
export const GLOSSARY_PATH = 'data/glossary-en.json';
