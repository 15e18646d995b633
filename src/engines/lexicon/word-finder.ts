import instantiate from '#kernels/lexicon';
import { Pool, padded, reserve } from '../common/index.ts';
import { maskOfKinds, type Rack } from '../tiles/index.ts';
import type { CountIndex } from './count-index.ts';
import { JSON_BYTES, PageRanker, shortWordsOf, type WordsCopy } from './page-ranker.ts';
import { STEPS } from './subsets.ts';

/** Where an index's anagram table has been copied, and where its matches go. */
interface Copy extends WordsCopy {
  identity: symbol;
  slots: number;
  sieve: number;
}

/** Past either of these, the copies are dropped. There is room for every built-in lexicon. */
const MOST_COPIES = 8;
const MOST_BYTES = 8_000_000;

/** Looks up racks of up to seven tiles with kernel/look-up.ts. A search allocates nothing. */
export class WordFinder {
  /** The words of the latest search, as matches.ts packs them. */
  matches = new Int32Array();

  readonly #kernel = instantiate();
  #counts = new Uint8Array();
  #copies: Copy[] = [];
  #latest: Copy | undefined;
  #ranker: PageRanker | undefined;
  readonly #json = this.#kernel.freeAddress();
  #end = this.#json + JSON_BYTES;

  constructor() {
    new Int32Array(this.#kernel.memory.buffer, this.#kernel.steps.value).set(STEPS);
  }

  /** Fills `matches` with the rack's words, and returns how many there are. */
  find(index: CountIndex, rack: Rack): number {
    this.listSubsets(index, rack);
    const { slots, sieve, matches } = this.#latest as Copy;
    return this.#kernel.lookUp(slots, index.anagrams.slots.length >> 1, sieve, matches);
  }

  /** The first step of `find`. Returns how many multisets the rack can make. */
  listSubsets(index: CountIndex, { counts, once, blanks }: Rack): number {
    if (this.#latest?.identity !== index.identity) this.#useIndex(index);
    this.#counts.set(counts);
    return this.#kernel.listSubsets(blanks > 0 ? maskOfKinds(index.kinds) : once, blanks);
  }

  /** For the matches that `find` has just found in this index. */
  rankerFor(index: CountIndex): PageRanker {
    this.#ranker ??= new PageRanker(this.#kernel, index, this.#latest as Copy, this.#json);
    return this.#ranker;
  }

  #useIndex(index: CountIndex): void {
    this.#ranker = undefined;
    const copy = this.#copies.find(({ identity }) => identity === index.identity);
    this.#latest = copy ?? this.#copy(index);
    const { memory, counts } = this.#kernel;
    this.#counts = new Uint8Array(memory.buffer, counts.value);
    this.matches = new Int32Array(memory.buffer, this.#latest.matches);
  }

  #copy(index: CountIndex): Copy {
    const { identity, anagrams } = index;
    const { memory } = this.#kernel;
    if (this.#copies.length === MOST_COPIES || this.#end > MOST_BYTES) {
      this.#copies = [];
      this.#end = this.#json + JSON_BYTES;
    }
    const short = shortWordsOf(index);
    const [slots, sieve, matches, grades, tiles, commonBits] = [
      anagrams.slots.byteLength,
      anagrams.sieve.byteLength,
      4 * short.count,
      4 * short.count,
      short.tiles,
      short.count >> 3,
    ].map((bytes) => this.#allot(bytes));
    reserve(memory, this.#end);
    new Int32Array(memory.buffer, slots).set(anagrams.slots);
    new Int32Array(memory.buffer, sieve).set(anagrams.sieve);
    const copy = { identity, slots, sieve, matches, grades, tiles, commonBits, hasWords: false };
    this.#copies.push(copy);
    return copy;
  }

  #allot(bytes: number): number {
    const start = this.#end;
    this.#end += padded(bytes);
    return start;
  }
}

export const wordFinders = new Pool(() => new WordFinder());
