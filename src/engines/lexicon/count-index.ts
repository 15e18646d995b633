import { AnagramTable } from './anagram-table.ts';
import { CountMasks } from './count-masks.ts';
import { type Spelling, tileAt } from './spelling.ts';
import { anagramKey, KEY_TILES } from './subsets.ts';
import { WordTable } from './word-table.ts';

/** The letter-count index: which words can these tiles make, in any order? A `WordFinder` asks it. */
export class CountIndex {
  readonly words: WordTable;
  readonly anagrams: AnagramTable;
  readonly masks: CountMasks;
  /** How many kinds of tile a blank can stand for. */
  readonly kinds: number;

  constructor(kinds: number, words: WordTable, anagrams: AnagramTable, masks: CountMasks) {
    this.kinds = kinds;
    this.words = words;
    this.anagrams = anagrams;
    this.masks = masks;
  }

  static of(spellings: readonly Spelling[], kinds: number): CountIndex {
    const ordered = inIndexOrder(spellings);
    const words = WordTable.of(ordered);
    const keys = new Int32Array(words.firstIds[KEY_TILES + 1]);
    for (let id = 0; id < keys.length; id++) keys[id] = anagramKey(ordered[id]);
    return new CountIndex(kinds, words, AnagramTable.of(keys), CountMasks.of(words));
  }
}

/** By length, then by rarest letters, with the anagrams of a short word side by side. */
function inIndexOrder(spellings: readonly Spelling[]): Spelling[] {
  const weights = rarityBits(spellings);
  const rarity = (spelling: Spelling) => {
    let mask = 0;
    for (let i = 0; i < spelling.length; i++) mask |= weights[tileAt(spelling, i)];
    return mask;
  };
  const byLength: Spelling[][] = [];
  for (const spelling of spellings) {
    byLength[spelling.length] ??= [];
    byLength[spelling.length].push(spelling);
  }
  return ([] as Spelling[]).concat(
    ...Array.from(byLength, (group = [], length) =>
      sortedBy(length <= KEY_TILES ? sortedBy(group, anagramKey) : group, rarity),
    ),
  );
}

/** A bit for each tile: the rarer the tile, the higher the bit. */
function rarityBits(spellings: readonly Spelling[]): Int32Array {
  const uses = new Int32Array(31);
  for (const spelling of spellings) {
    for (let i = 0; i < spelling.length; i++) uses[tileAt(spelling, i)]++;
  }
  const commonFirst = [...uses.keys()].sort((a, b) => uses[b] - uses[a]);
  return uses.map((_, tile) => 1 << commonFirst.indexOf(tile));
}

/** A stable sort by a 31-bit key. Key and position share one double, which sorts natively. */
function sortedBy(items: readonly Spelling[], key: (item: Spelling) => number): Spelling[] {
  const POSITIONS = 2 ** 22;
  const packed = new Float64Array(items.length);
  for (let i = 0; i < items.length; i++) packed[i] = key(items[i]) * POSITIONS + i;
  packed.sort();
  return items.map((_, i) => items[packed[i] & (POSITIONS - 1)]);
}
