import { idsBelow, LIMITS, sortedByKey } from '../common/index.ts';
import { AnagramTable } from './anagram-table.ts';
import { KEY_TILES } from './constants.ts';
import { CountMasks } from './count-masks.ts';
import { anagramKeys } from './subsets.ts';
import type { WordRows } from './word-rows.ts';
import { WordTable } from './word-table.ts';

/** The letter-count index: which words can these tiles make, in any order? A `WordFinder` or a `MaskScanner` asks it. */
export class CountIndex {
  readonly words: WordTable;
  readonly anagrams: AnagramTable;
  readonly masks: CountMasks;
  /** A bit for each id, set for an everyday word. */
  readonly commonBits: Uint8Array;
  /** How many kinds of tile a blank can stand for. */
  readonly kinds: number;
  /** Lets a finder or a scanner recognise this index without keeping it alive. */
  readonly identity = Symbol();

  constructor(
    kinds: number,
    words: WordTable,
    anagrams: AnagramTable,
    masks: CountMasks,
    commonBits: Uint8Array,
  ) {
    this.kinds = kinds;
    this.words = words;
    this.anagrams = anagrams;
    this.masks = masks;
    this.commonBits = commonBits;
  }

  isCommon(id: number): boolean {
    return ((this.commonBits[id >> 3] >> (id & 7)) & 1) === 1;
  }

  /** The index has its words by length, then by rarest letters, with a short word's anagrams side by side. Marked rows are everyday words. */
  static of(rows: WordRows, kinds: number): CountIndex {
    const keys = anagramKeys(rows);
    const lengths = keys.map((_, row) => rows.lengthOf(row));
    const order = [keys, rarities(rows), lengths].reduce(sortedByKey, idsBelow(rows.size));
    const ordered = rows.inOrder(order);
    const words = WordTable.of(ordered);
    const commonBits = new Uint8Array((words.size >> 3) + 1);
    for (let id = 0; id < words.size; id++)
      commonBits[id >> 3] |= Number(ordered.isMarked(id)) << (id & 7);
    const shortKeys = order.subarray(0, words.firstIds[KEY_TILES + 1]).map((row) => keys[row]);
    return new CountIndex(
      kinds,
      words,
      AnagramTable.of(shortKeys),
      CountMasks.of(words),
      commonBits,
    );
  }
}

/** By row: a bit for each tile of the word. The rarer the tile is in the list, the higher its bit. */
function rarities(rows: WordRows): Int32Array {
  const uses = new Int32Array(LIMITS.tileKinds);
  for (let row = 0; row < rows.size; row++) {
    for (let i = rows.lengthOf(row) - 1; i >= 0; i--) uses[rows.tileAt(row, i)]++;
  }
  const commonFirst = [...uses.keys()].sort((a, b) => uses[b] - uses[a]);
  const bits = uses.map((_, tile) => 1 << commonFirst.indexOf(tile));
  const masks = new Int32Array(rows.size);
  for (let row = 0; row < rows.size; row++) {
    let mask = 0;
    for (let i = rows.lengthOf(row) - 1; i >= 0; i--) mask |= bits[rows.tileAt(row, i)];
    masks[row] = mask;
  }
  return masks;
}
