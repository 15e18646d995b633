import { idsBelow, LIMITS, sortedByKey } from '../common/index.ts';
import { AnagramTable } from './anagram-table.ts';
import { KEY_TILES } from './constants.ts';
import { CountMasks } from './count-masks.ts';
import { anagramKeys } from './subsets.ts';
import { NO_TRAITS, packTraits, unpackTraits } from './traits.ts';
import type { WordRows } from './word-rows.ts';
import { WordTable } from './word-table.ts';

/** The letter-count index: which words can these tiles make, in any order? A `WordFinder` or a `MaskScanner` asks it. */
export class CountIndex {
  readonly words: WordTable;
  readonly anagrams: AnagramTable;
  readonly masks: CountMasks;
  /** A bit for each id, set for an everyday word. */
  readonly commonBits: Uint8Array;
  /** In the order of the ids, as traits.ts packs them. */
  readonly packedTraits: Uint8Array;
  /** How many kinds of tile a blank can stand for. */
  readonly kinds: number;
  /** Lets a finder or a scanner recognise this index without keeping it alive. */
  readonly identity = Symbol();
  #traits: Uint8Array | undefined;

  constructor(
    kinds: number,
    words: WordTable,
    anagrams: AnagramTable,
    masks: CountMasks,
    commonBits: Uint8Array,
    packedTraits: Uint8Array,
  ) {
    this.kinds = kinds;
    this.words = words;
    this.anagrams = anagrams;
    this.masks = masks;
    this.commonBits = commonBits;
    this.packedTraits = packedTraits;
  }

  /** By id. */
  get traits(): Uint8Array {
    this.#traits ??= unpackTraits(this.packedTraits, this.words.size, (id) => this.isCommon(id));
    return this.#traits;
  }

  isCommon(id: number): boolean {
    return ((this.commonBits[id >> 3] >> (id & 7)) & 1) === 1;
  }

  /** Marked rows are everyday words, and `traits` are by row. */
  static of(rows: WordRows, kinds: number, traits = NO_TRAITS): CountIndex {
    const keys = anagramKeys(rows);
    const order = rowsById(rows, keys);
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
      packTraits(
        traits.map((_, id) => traits[order[id]]),
        (id) => ordered.isMarked(id),
      ),
    );
  }
}

/** An index has its words by length, then by rarest letters, with a short word's anagrams side by side. */
export function rowsById(rows: WordRows, keys = anagramKeys(rows)): Int32Array {
  const lengths = keys.map((_, row) => rows.lengthOf(row));
  return [keys, rarities(rows), lengths].reduce(sortedByKey, idsBelow(rows.size));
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
