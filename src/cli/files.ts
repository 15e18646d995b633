import { createReadStream } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import {
  assertWithin,
  type Decoding,
  decode,
  decodeWhole,
  type InputError,
  LIMITS,
  printable,
} from '../engines/common/index.ts';
import { refusal } from './reasons.ts';

/** A file's bytes, or standard input's for `-` or no file. */
async function* readChunks(file = '-'): AsyncGenerator<Buffer> {
  try {
    yield* file === '-' ? process.stdin : createReadStream(file);
  } catch (error) {
    throw fileError(file, error);
  }
}

export const decodingOf = (file?: string, encoding?: string): Decoding => ({
  field: nameOf(file),
  encoding,
  setting: '`encoding`',
});

/** A file's text, piece by piece. */
export const streamText = (file?: string, encoding?: string) =>
  decode(readChunks(file), decodingOf(file, encoding));

/** The whole of a file, if it has no more than `most` bytes. That may depend on how the file starts. */
export async function readBytes(
  file: string | undefined,
  most: number | ((opening: Buffer) => number),
): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of readChunks(file)) {
    size += chunk.length;
    chunks.push(chunk);
    assertWithin(nameOf(file), size, typeof most === 'number' ? most : most(chunks[0]), 'bytes');
  }
  return Buffer.concat(chunks);
}

/** The text of a file that should be small, such as a position or a saved game. */
export async function readText(file?: string, encoding?: string): Promise<string> {
  return decodeWhole(await readBytes(file, LIMITS.smallFile), decodingOf(file, encoding));
}

export async function readJson(file: string, encoding?: string): Promise<object> {
  const text = await readText(file, encoding);
  try {
    return Object(JSON.parse(text));
  } catch (error) {
    throw refusal(nameOf(file), 'file_not_json', { cause: (error as Error).message });
  }
}

export const nameOf = (file = '-') => (file === '-' ? 'standard input' : printable(file));

export function fileError(file: string, error: unknown): InputError {
  const { errno = 0, code, message } = error as NodeJS.ErrnoException;
  const cause = getSystemErrorMap().get(errno)?.[1] ?? message;
  return refusal(nameOf(file), 'file_failed', { code, cause });
}
