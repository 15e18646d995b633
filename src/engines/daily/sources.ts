/**
 * All that the daily puzzles are made from. It is a container (see common/container.ts) with these
 * sections, and its version is the puzzles' edition:
 *
 *   0     a compact lexicon of the answers to a Bee or a grid
 *   1     the Bees: seven letters each, the centre first
 *   2–6   the daily words of four letters, and so on to eight, end to end
 */
import {
  type Bytes,
  type Format,
  malformed,
  notLoaded,
  pack,
  unpack,
  verify,
} from '../common/index.ts';
import { type Lexicon, serializeLexicon, unpackCompact } from '../lexicon/index.ts';

const DAILY_FORMAT: Format = { name: 'daily puzzles', magic: 'TWDY', version: 1 };

export const WORD_LENGTHS = [4, 5, 6, 7, 8];
export const BEE_LETTERS = 7;

/** Texts of one length, end to end. */
export class Texts {
  readonly count: number;
  readonly #bytes: Uint8Array;
  readonly #length: number;

  constructor(bytes: Uint8Array, length: number) {
    this.count = bytes.length / length;
    this.#bytes = bytes;
    this.#length = length;
  }

  at(index: number): string {
    const start = index * this.#length;
    return String.fromCharCode(...this.#bytes.subarray(start, start + this.#length));
  }
}

/** What `loadDaily` gives. */
export class DailySources {
  readonly #sections: Uint8Array[];
  #answers: Lexicon | undefined;

  /** @internal */
  constructor(sections: Uint8Array[]) {
    this.#sections = sections;
  }

  /** @internal */
  get answers(): Lexicon {
    this.#answers ??= unpackCompact(this.#sections[0]);
    return this.#answers;
  }

  /** @internal */
  get bees(): Texts {
    return new Texts(this.#sections[1], BEE_LETTERS);
  }

  /** @internal */
  wordsOf(length: number): Texts {
    return new Texts(this.#sections[2 + WORD_LENGTHS.indexOf(length)], length);
  }
}

/** The texts must be in capitals. */
export async function serializeDaily(answers: Lexicon, bees: string[], words: string[]) {
  const lists = [bees, ...WORD_LENGTHS.map((n) => words.filter(({ length }) => length === n))];
  return pack(DAILY_FORMAT, [
    await serializeLexicon(answers, { compact: true }),
    ...lists.map((list) => new TextEncoder().encode(list.join(''))),
  ]);
}

/** Checks a file of the daily puzzles' sources against its checksum, and reads it in place: `bytes` must never change. */
export async function openDaily(bytes: Bytes): Promise<DailySources> {
  await verify(DAILY_FORMAT, bytes);
  return viewDaily(bytes);
}

/** Reads a file in place with no checksum, for bytes that have been checked already. */
export function viewDaily(bytes: Bytes): DailySources {
  const sections = unpack(DAILY_FORMAT, bytes);
  if (sections.length !== 2 + WORD_LENGTHS.length) throw malformed(DAILY_FORMAT);
  return new DailySources(sections);
}

export function assertSources(sources: DailySources): void {
  if (typeof sources?.wordsOf !== 'function') throw notLoaded('sources', sources, 'loadDaily');
}
