import { InputError, printable } from './errors.ts';

export type ByteSource = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

interface Decoding {
  /** What a message calls the bytes. */
  field: string;
  encoding?: string;
  /** How the caller names another encoding. */
  setting: string;
}

/** Text, piece by piece. Bytes that do not fit the encoding are an error, never a guess. */
export async function* decode(chunks: ByteSource, decoding: Decoding): AsyncGenerator<string> {
  const { field, encoding = 'utf-8', setting } = decoding;
  try {
    const decoder = new TextDecoder(encoding, { fatal: true });
    for await (const chunk of chunks) yield decoder.decode(chunk, { stream: true });
    yield decoder.decode();
  } catch (error) {
    // These two are the decoder's: bad bytes, and an unknown encoding.
    if (!(error instanceof TypeError || error instanceof RangeError)) throw error;
    const advice = `save it as UTF-8, or name its ${setting}, such as utf-16le or windows-1252`;
    throw new InputError(field, `it cannot be read as ${printable(encoding)}; ${advice}`);
  }
}
