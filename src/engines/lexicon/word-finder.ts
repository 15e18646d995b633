import { Pool } from '../common/pool.ts';
import type { Rack } from '../tiles/rack.ts';
import { OVERRUN } from './anagram-table.ts';
import type { CountIndex } from './count-index.ts';
import { KEY_TILES, listSubsets, MOST_SUBSETS } from './subsets.ts';

/** Looks racks up in a letter-count index. It owns its buffers, so a search allocates nothing. */
export class WordFinder {
  /** The words of the latest search, as matches.ts packs them. */
  matches = new Int32Array();
  readonly #subsets = new Int32Array(MOST_SUBSETS);

  /** Fills `matches` with the rack's words, and returns how many there are. */
  find({ words, anagrams, masks, kinds }: CountIndex, rack: Rack): number {
    if (this.matches.length < words.size + OVERRUN) {
      this.matches = new Int32Array(words.size + OVERRUN);
    }
    const { matches } = this;
    if (rack.size <= KEY_TILES) {
      return anagrams.find(this.#subsets, listSubsets(rack, kinds, this.#subsets), matches);
    }
    let count = 0;
    // Longest first: those score best, so a ranking can dismiss most of the rest at a glance.
    for (let length = rack.size; length > 0; length--) {
      count = masks.find(rack, length, matches, count);
    }
    return count;
  }
}

export const wordFinders = new Pool(() => new WordFinder());
