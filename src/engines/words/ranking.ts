/**
 * Ranks the words of a search, and cuts one page from them. Words stay integers until they are on
 * the page. A cursor is the last word of the page before, so a deep page costs little more than the
 * first.
 */
import { Shortlist } from '../common/index.ts';
import type { WordTable } from '../lexicon/index.ts';
import type { WordRef } from './matching.ts';

/** Words with a higher key come first, and those with the same key alphabetically. No key is below 0. */
export interface Order {
  /** Writes the keys of some words of one length. A call for each word would cost more than its key. */
  fill(keys: Float64Array, ids: Int32Array, length: number): void;
  /** No word of this length has a higher key. */
  ceiling?(length: number): number;
  /** Whether a longer word comes before a shorter one with the same key. */
  longerFirst?: boolean;
  /** Decides between words with the same key, before the alphabet does. */
  breakTie?(a: RankedWord, b: RankedWord): number;
}

/** A word, with its key as its `score`. */
export interface RankedWord extends WordRef {
  score: number;
  /** Where its tiles start in the word table. */
  start: number;
  /** A bit for each of its places that a blank fills, if it is made from a rack. */
  blanks: number;
}

/** Keys are made for this many words at a time, so that they stay in the cache. */
const BATCH = 1024;
/** Every ranking shares this buffer, as each batch is read before the next is written. */
const KEYS = new Float64Array(BATCH);

/** Keeps the first `limit` of the words that it is offered, leaving out those up to the cursor. */
export class Ranking {
  readonly #words: WordTable;
  readonly #order: Order;
  readonly #compare: (a: RankedWord, b: RankedWord) => number;
  readonly #limit: number;
  readonly #shortlist: Shortlist<RankedWord>;
  readonly #cursor: RankedWord | undefined;

  constructor(words: WordTable, order: Order, limit: number, cursor?: WordRef) {
    this.#words = words;
    this.#order = order;
    this.#compare = order.longerFirst
      ? (a, b) =>
          b.score - a.score || b.length - a.length || words.compare(a.start, b.start, a.length)
      : (a, b) =>
          b.score - a.score ||
          order.breakTie?.(a, b) ||
          words.compare(a.start, b.start, Math.min(a.length, b.length)) ||
          a.length - b.length;
    this.#limit = limit;
    // One word more than the page holds tells whether there is a next page.
    this.#shortlist = new Shortlist(limit + 1, this.#compare);
    if (cursor) order.fill(KEYS, Int32Array.of(cursor.id), cursor.length);
    this.#cursor = cursor && this.#ranked(cursor.id, cursor.length, KEYS[0]);
  }

  /** A word with a lower key cannot be on the page. */
  get floor(): number {
    return this.#shortlist.floor;
  }

  /** Whether some word of this length could still be on the page. */
  wants(length: number): boolean {
    return (this.#order.ceiling?.(length) ?? Infinity) >= this.floor;
  }

  /** Takes one word whose key is known. */
  offer(word: RankedWord): void {
    if (!this.#cursor || this.#compare(word, this.#cursor) > 0) this.#shortlist.offer(word);
  }

  /** Takes words of one length. */
  offerAll(ids: Int32Array, length: number): void {
    if (ids.length === 0 || !this.wants(length)) return;
    for (let from = 0; from < ids.length; from += BATCH)
      this.#offerBatch(ids.subarray(from, from + BATCH), length);
  }

  /** The page's words as `describe` gives them, and the cursor of the next page. */
  page<Word extends { word: string }>(describe: (ranked: RankedWord) => Word) {
    const best = this.#shortlist.best();
    const ranked = best.slice(0, this.#limit);
    const words = ranked.map(describe);
    return { ranked, words, next: best.length > this.#limit ? words[this.#limit - 1].word : null };
  }

  #offerBatch(ids: Int32Array, length: number): void {
    const keys = KEYS;
    const ceiling = this.#cursor?.score ?? Infinity;
    this.#order.fill(keys, ids, length);
    let { floor } = this;
    for (let i = 0, count = ids.length; i < count; i++) {
      if (keys[i] < floor || keys[i] > ceiling) continue;
      const word = this.#ranked(ids[i], length, keys[i]);
      // Thousands of words may share a key, and most of them come after the last one kept.
      const { last } = this.#shortlist;
      if (last && this.#compare(word, last) > 0) continue;
      this.offer(word);
      floor = this.#shortlist.floor;
    }
  }

  #ranked(id: number, length: number, score: number): RankedWord {
    return { id, length, score, start: this.#words.start(id, length), blanks: 0 };
  }
}
