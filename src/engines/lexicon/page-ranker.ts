import type { Kernel } from '#kernels/lexicon';
import { LIMITS, padded } from '../common/index.ts';
import type { TileSet } from '../tiles/index.ts';
import {
  BLANK_BITS,
  KEY_TILES,
  LETTER_BYTES,
  RANKED_INTEGERS,
  RANKED_MATCH,
  RANKED_SCORE,
} from './constants.ts';
import type { CountIndex } from './count-index.ts';
import type { Match } from './matches.ts';

/** No word's JSON is longer, with seven tiles of two letters of three bytes each. */
const MOST_WORD_BYTES = 112;
/** Room for the text before a page's words, and for that after them. */
const MOST_EDGE_BYTES = 2_048;
export const JSON_BYTES = padded(LIMITS.pageSize * MOST_WORD_BYTES + 2 * MOST_EDGE_BYTES);

// The compiler folds a module's own constants into the code, but loads an imported one at each use.
const [STRIDE, MATCH, SCORE, SCORE_SHIFT] = [
  RANKED_INTEGERS,
  RANKED_MATCH,
  RANKED_SCORE,
  BLANK_BITS,
];
const BLANKS_MASK = (1 << BLANK_BITS) - 1;

const encoder = new TextEncoder();

/** Where an index's short words are, in a kernel's memory. */
export interface WordsCopy {
  matches: number;
  grades: number;
  tiles: number;
  commonBits: number;
  /** The words are copied only when a page is first ranked, as finding them needs none. */
  hasWords: boolean;
}

/** How many words of an index can be looked up, and how many tiles those have in all. */
export function shortWordsOf({ words }: CountIndex) {
  const count = words.firstIds[KEY_TILES + 1];
  return { count, tiles: words.start(count, KEY_TILES) };
}

/** Scores and ranks the matches that a `WordFinder` has just found, with kernel/rank.ts. */
export class PageRanker {
  readonly #kernel: Kernel;
  readonly #copy: WordsCopy;
  readonly #json: number;
  readonly #bytes: Uint8Array<ArrayBuffer>;
  readonly #ranked: Int32Array;
  #tileSet: TileSet | undefined;

  /** It is good until the kernel's memory grows, or another is made. `json` is where it may write text. */
  constructor(kernel: Kernel, index: CountIndex, copy: WordsCopy, json: number) {
    const { buffer } = kernel.memory;
    const { words, commonBits } = index;
    this.#kernel = kernel;
    this.#copy = copy;
    this.#json = json;
    this.#bytes = new Uint8Array(buffer as ArrayBuffer);
    this.#ranked = new Int32Array(buffer, kernel.ranked.value);
    const bases = new Int32Array(buffer, kernel.bases.value);
    for (let length = 1; length <= KEY_TILES; length++) {
      bases[length] = copy.tiles + words.start(0, length);
    }
    if (copy.hasWords) return;
    const { count, tiles } = shortWordsOf(index);
    this.#bytes.set(words.tiles.subarray(0, tiles), copy.tiles);
    this.#bytes.set(commonBits.subarray(0, (count >> 3) + 1), copy.commonBits);
    copy.hasWords = true;
  }

  /** Ranks the best `size` of the first `count` matches that follow the cursor. Returns how many there were. */
  rank(tileSet: TileSet, count: number, size: number, cursor: Match = 0): number {
    if (tileSet !== this.#tileSet) this.#useTileSet(tileSet);
    return this.#kernel.rank(this.#copy.matches, count, this.#copy.grades, cursor, size);
  }

  matchAt(place: number): Match {
    return this.#ranked[STRIDE * place + MATCH];
  }

  scoreAt(place: number): number {
    return this.#ranked[STRIDE * place + SCORE] >> SCORE_SHIFT;
  }

  /** A bit for each of the word's tiles that is a blank. */
  blanksAt(place: number): number {
    return this.#ranked[STRIDE * place + SCORE] & BLANKS_MASK;
  }

  /** The first `count` words as JSON in UTF-8, between two short texts. */
  toJson(before: string, count: number, after: string): Uint8Array<ArrayBuffer> {
    const start = this.#write(before, this.#json);
    const end = this.#kernel.writeJson(count, this.#copy.commonBits, start);
    return this.#bytes.slice(this.#json, this.#write(after, end));
  }

  /** A call to the encoder costs more than copying a short text, and most are ASCII. */
  #write(text: string, at: number): number {
    const bytes = this.#bytes;
    for (let i = 0; i < text.length; i++) {
      const code = text.charCodeAt(i);
      if (code > 0x7f) return at + encoder.encodeInto(text, bytes.subarray(at)).written;
      bytes[at + i] = code;
    }
    return at + text.length;
  }

  #useTileSet(tileSet: TileSet): void {
    this.#bytes.set(tileSet.values, this.#kernel.values.value);
    const table = this.#kernel.letters.value;
    tileSet.letters.forEach((letter, tile) => {
      const at = table + LETTER_BYTES * tile;
      this.#bytes[at + LETTER_BYTES - 1] = this.#write(letter, at) - at;
    });
    this.#tileSet = tileSet;
  }
}
