/** Writing files, so that nothing of another kind is lost to a mistyped name. */

import { createReadStream, statSync } from 'node:fs';
import { access, constants } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import writeFileAtomic from 'write-file-atomic';
import { fileError, nameOf } from './files.ts';
import { refusal } from './reasons.ts';

export interface FileKind {
  /** As it stands in a sentence: "a compiled lexicon". */
  name: string;
  /** Whether a file that starts with these bytes is one. */
  is(opening: Buffer): boolean;
}

export interface ForceFlag {
  force?: boolean;
}

const OPENING_BYTES = 1_024;

/** What a path leads to, through any links; nothing if there is no such file. */
export function statOf(file: string) {
  try {
    return statSync(file, { throwIfNoEntry: false });
  } catch (error) {
    throw fileError(file, error);
  }
}

export function isSameFile(first: string, second: string): boolean {
  const [a, b] = [first, second].map(statOf);
  return a && b ? a.dev === b.dev && a.ino === b.ino : resolve(first) === resolve(second);
}

/**
 * Gives the function that writes a file of this kind. It refuses to replace any other: now, before
 * the long work that makes the content, and again when that is done.
 */
export async function writerTo(file: string, kind: FileKind, { force }: ForceFlag) {
  async function assertReplaceable() {
    const stats = statOf(file);
    if (stats && !stats.isFile()) throw refusal(nameOf(file), 'file_not_plain');
    if (force || !stats?.size) return;
    const opening = await buffer(createReadStream(file, { end: OPENING_BYTES })).catch((error) => {
      throw fileError(file, error);
    });
    if (kind.is(opening)) return;
    throw refusal(nameOf(file), 'file_of_other_kind', { wanted: kind.name });
  }
  await assertWritable(file);
  await assertReplaceable();
  return async (content: string | Uint8Array) => {
    await assertReplaceable();
    await writeFile(file, content);
  };
}

export async function assertWritable(file: string): Promise<void> {
  await access(dirname(file), constants.W_OK).catch((error) => {
    throw fileError(file, error);
  });
}

/** `writeFile` for work that never waits. */
export function writeFileNow(file: string, content: string): void {
  try {
    writeFileAtomic.sync(file, content);
  } catch (error) {
    throw fileError(file, error);
  }
}

/** Replaces a file whole, or not at all. */
export async function writeFile(file: string, content: string | Uint8Array): Promise<void> {
  await writeFileAtomic(file, Buffer.from(content)).catch((error) => {
    throw fileError(file, error);
  });
}
