/**
 * The word list that commands use when they are given none. The user's configuration folder has the
 * choice in `default-list.json`, and a compiled copy of their own list beside it.
 */
import { existsSync } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import envPaths from 'env-paths';
import { LIMITS } from '../engines/common/index.ts';
import {
  type Lexicon,
  openLexicon,
  scoringSet,
  serializeLexicon,
} from '../engines/lexicon/index.ts';
import { languageOfSet } from '../engines/tiles/index.ts';
import type { WordListOptions } from '../engines/word-list/index.ts';
import { LEXICONS, type LexiconName } from '../library/catalog.ts';
import { loadLexicon } from '../library/index.ts';
import { openDictionary } from './dictionary.ts';
import { fileError, nameOf, readBytes, readJson } from './files.ts';
import { note } from './output.ts';
import { refusal } from './reasons.ts';
import { statOf, writeFile } from './writing.ts';

export interface DefaultList {
  version: 1;
  /** A built-in lexicon's, or the file's. */
  name: string;
  /** `en` for any English tiles, and else the name of the tile set. */
  language: string;
  /** Of an own list: where it is, how to read it, and its size and time when it was copied. */
  source?: { path: string; options: WordListOptions; stamp: string };
}

const FOLDER = envPaths('tilewright', { suffix: '' }).config;
const CHOICE = join(FOLDER, 'default-list.json');
const COPY = join(FOLDER, 'default-list.lex');

function stampOf(path: string): string | undefined {
  const stats = statOf(path);
  return stats && `${stats.size} ${stats.mtimeMs}`;
}

export async function readDefaultList(): Promise<DefaultList | undefined> {
  if (!existsSync(CHOICE)) return undefined;
  const stored: Partial<DefaultList> = await readJson(CHOICE).catch(() => ({}));
  const { version, name = '', source } = stored;
  const isWhole = source ? typeof source.path === 'string' : Object.hasOwn(LEXICONS, name);
  if (version === 1 && isWhole) return stored as DefaultList;
  throw refusal(nameOf(CHOICE), 'default_list_unreadable');
}

/** An own list is copied again if it has changed. If it has gone, the copy serves. */
export async function openDefaultList(): Promise<Lexicon> {
  const chosen = await readDefaultList();
  if (!chosen) return loadLexicon();
  const { name, source } = chosen;
  note(`Using your default list, ${nameOf(name)}.`);
  if (!source) return loadLexicon(name as LexiconName);
  const stamp = stampOf(source.path);
  const copy = await readBytes(COPY, LIMITS.lexiconFile)
    .then(openLexicon)
    .catch(() => undefined);
  if (copy && (stamp === undefined || stamp === source.stamp)) return copy.named(nameOf(name));
  if (stamp === undefined) throw refusal(nameOf(COPY), 'default_list_unreadable');
  return chooseOwnList(source.path, source.options);
}

export async function chooseBuiltInList(name: LexiconName): Promise<Lexicon> {
  const lexicon = await loadLexicon(name);
  if (name === 'en') await remove(CHOICE);
  else await saveChoice(name, lexicon);
  await remove(COPY);
  return lexicon;
}

export async function chooseOwnList(file: string, flags: WordListOptions): Promise<Lexicon> {
  if (file === '-')
    throw refusal('list', 'unexpected', { wanted: 'a file, which can be read again' });
  const { tileSet, column, format, encoding } = flags;
  const [path, options] = [resolve(file), { tileSet, column, format, encoding }];
  const stamp = stampOf(file) ?? '';
  const lexicon = await openDictionary(file, options);
  scoringSet(lexicon, options);
  await makeFolder();
  await writeFile(COPY, await serializeLexicon(lexicon));
  await saveChoice(basename(file), lexicon, { path, options, stamp });
  return lexicon;
}

async function saveChoice(name: string, { tileSet }: Lexicon, source?: DefaultList['source']) {
  const language = languageOfSet(tileSet);
  const choice: DefaultList = { version: 1, name, language, source };
  await makeFolder();
  await writeFile(CHOICE, `${JSON.stringify(choice, null, 2)}\n`);
}

const failingAt = (path: string) => (error: unknown) => {
  throw fileError(path, error);
};

const makeFolder = () => mkdir(FOLDER, { recursive: true }).catch(failingAt(FOLDER));
const remove = (path: string) => rm(path, { force: true }).catch(failingAt(path));
