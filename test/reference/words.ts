import { racks } from '../../bench/inputs.ts';
import { readEntries } from '../../scripts/word-lists.ts';
import { DEFAULT_PAGE_SIZE, LIMITS } from '../../src/engines/common/limits.ts';
import { tileSetNamed } from '../../src/engines/tiles/tile-sets.ts';

const A = 'A'.charCodeAt(0);

/** The words of the `en` lexicon, in upper case and alphabetical order. */
export function englishWords(): string[] {
  return readEntries('en')
    .filter((word) => word.length <= LIMITS.wordTiles)
    .map((word) => word.toUpperCase());
}

function countTiles(rack: string) {
  const counts = new Int8Array(26);
  let blanks = 0;
  for (const tile of rack) {
    if (tile === '?') blanks++;
    else counts[tile.charCodeAt(0) - A]++;
  }
  return { counts, blanks };
}

/** Tries each word against the rack's letter counts, skipping those that are too long. */
export function plainWordScan(words = englishWords()): (rack: string) => string[] {
  const left = new Int8Array(26);
  return (rack) => {
    const { counts, blanks } = countTiles(rack);
    return words.filter((word) => {
      if (word.length > rack.length) return false;
      left.set(counts);
      let missing = 0;
      for (let i = 0; i < word.length; i++) {
        if (--left[word.charCodeAt(i) - A] < 0 && ++missing > blanks) return false;
      }
      return true;
    });
  };
}

/** The plain scan of one 7-tile rack, as a measure of time for jobs of another kind. */
export function wordScanYardstick(): () => string[] {
  const scan = plainWordScan();
  const rack = racks(16, 7);
  let turn = 0;
  return () => scan(rack[turn++ % rack.length]);
}

const [WORD, LAST, CHILD_SHIFT] = [1 << 5, 1 << 6, 7];

/**
 * A trie in one typed array. A node is a run of edges, each
 * `child << 7 | last << 6 | word << 5 | letter`.
 */
export function packTrie(words: string[]) {
  const edges = [0];
  const pack = (group: string[], depth: number): number => {
    const branches = [...Map.groupBy(group, (word) => word.charCodeAt(depth) - A)];
    const node = branches.length > 0 ? edges.length : 0;
    for (const _ of branches) edges.push(0);
    branches.forEach(([letter, below], i) => {
      const longer = below.filter((word) => word.length > depth + 1);
      const flags =
        (longer.length < below.length ? WORD : 0) | (i === branches.length - 1 ? LAST : 0);
      edges[node + i] = (pack(longer, depth + 1) << CHILD_SHIFT) | flags | letter;
    });
    return node;
  };
  const root = pack(words, 0);
  return { root, trie: Int32Array.from(edges) };
}

/** A depth-first walk of that trie. */
export function packedTrie(words = englishWords()): (rack: string) => string[] {
  const { root, trie } = packTrie(words);
  const walk = (
    node: number,
    prefix: string,
    counts: Int8Array,
    blanks: number,
    found: string[],
  ) => {
    for (let at = node; ; at++) {
      const edge = trie[at];
      const letter = edge & 31;
      const held = counts[letter] > 0 ? 1 : 0;
      if (held || blanks > 0) {
        const word = prefix + String.fromCharCode(A + letter);
        if (edge & WORD) found.push(word);
        if (edge >> CHILD_SHIFT) {
          counts[letter] -= held;
          walk(edge >> CHILD_SHIFT, word, counts, blanks - 1 + held, found);
          counts[letter] += held;
        }
      }
      if (edge & LAST) return found;
    }
  };
  return (rack) => {
    const { counts, blanks } = countTiles(rack);
    return walk(root, '', counts, blanks, []);
  };
}

/** The npm peer, which needs lower case. */
export async function triePrefixTree(): Promise<(words: string[]) => (rack: string) => string[]> {
  const { default: createTrie } = await import('trie-prefix-tree');
  return (words) => {
    const trie = createTrie(words);
    return (rack) => trie.getSubAnagrams(rack.toLowerCase());
  };
}

/** Scores what another finder gives, and sorts it into a first page, as an app would have to. */
export function scoredPage(find: (rack: string) => string[]) {
  const { values } = tileSetNamed('en');
  return (rack: string) => {
    const { counts } = countTiles(rack);
    const words = find(rack).map((found) => {
      const [word, left] = [found.toUpperCase(), counts.slice()];
      let score = 0;
      for (let i = 0; i < word.length; i++) {
        const tile = word.charCodeAt(i) - A;
        if (left[tile]-- > 0) score += values[tile];
      }
      return { word, score };
    });
    words.sort(
      (a, b) => b.score - a.score || b.word.length - a.word.length || (a.word < b.word ? -1 : 1),
    );
    return { total: words.length, words: words.slice(0, DEFAULT_PAGE_SIZE) };
  };
}

/** What such a page and ours have in common. */
export const wordsAndScores = ({ total, words }: ReturnType<ReturnType<typeof scoredPage>>) => [
  total,
  words.map((w) => [w.word, w.score]),
];
