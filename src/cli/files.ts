import { createReadStream } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import writeFileAtomic from 'write-file-atomic';
import { type ByteSource, decode as decodeBytes } from '../engines/common/decode.ts';
import { assertWithin, InputError, printable } from '../engines/common/errors.ts';
import { LIMITS } from '../engines/common/limits.ts';

/** A file's bytes, or standard input's for `-` or no file. */
export async function* readChunks(file = '-'): AsyncGenerator<Buffer> {
  try {
    yield* file === '-' ? process.stdin : createReadStream(file);
  } catch (error) {
    throw fileError(file, error);
  }
}

/** A file's text, piece by piece. */
export const decode = (chunks: ByteSource, file?: string, encoding?: string) =>
  decodeBytes(chunks, { field: nameOf(file), encoding, setting: '--encoding' });

export const streamText = (file?: string, encoding?: string) =>
  decode(readChunks(file), file, encoding);

/** The whole of a file that should be small, such as a position or a saved game. */
export async function readText(file?: string, encoding?: string): Promise<string> {
  let text = '';
  for await (const piece of streamText(file, encoding)) {
    text += piece;
    assertWithin(nameOf(file), text.length, LIMITS.smallFile, 'characters');
  }
  return text;
}

/** Replaces a file whole, or not at all. */
export async function writeFile(file: string, content: string | Uint8Array): Promise<void> {
  await writeFileAtomic(file, Buffer.from(content)).catch((error) => {
    throw fileError(file, error);
  });
}

export const nameOf = (file = '-') => (file === '-' ? 'standard input' : printable(file));

function fileError(file: string, error: unknown): InputError {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return new InputError(nameOf(file), getSystemErrorMap().get(errno)?.[1] ?? message);
}
