/** The words in a grid of letters, written the obvious way. */
import { englishWords, packTrie } from './words.ts';

export const gridScore = ({ length }: string) =>
  length < 3 ? 0 : length <= 4 ? 1 : length === 5 ? 2 : length === 6 ? 3 : length === 7 ? 5 : 11;

export const longestFirst = (a: string, b: string) => b.length - a.length || (a < b ? -1 : 1);

/** Tries to trace each word through `cells`, which are rows of one letter or two. */
export function plainGridWords(words: string[], cells: string[][]) {
  const places = cells.flatMap((letters, row) =>
    letters.map((text, column) => ({ text, row, column })),
  );
  type Place = (typeof places)[number];
  const touch = (a: Place, b: Place) =>
    Math.abs(a.row - b.row) <= 1 && Math.abs(a.column - b.column) <= 1;
  const trace = (rest: string, path: Place[]): boolean =>
    rest === '' ||
    places.some(
      (place) =>
        rest.startsWith(place.text) &&
        !path.includes(place) &&
        (path.length === 0 || touch(place, path[path.length - 1])) &&
        trace(rest.slice(place.text.length), [...path, place]),
    );
  return words.filter((word) => trace(word, []));
}

const [WORD, LAST, CHILD_SHIFT] = [1 << 5, 1 << 6, 7];

/** A depth-first search from every cell, over a trie in one typed array. It gives the first page. */
export function trieGridSearch(limit: number, words = englishWords()) {
  const { root, trie } = packTrie(words);
  return (rows: string[]) => {
    const [height, width] = [rows.length, rows[0].length];
    const letters = Uint8Array.from(rows.join(''), (letter) => letter.charCodeAt(0) - 65);
    const used = new Uint8Array(letters.length);
    const path: number[] = [];
    const found = new Map<string, number[]>();

    function visit(node: number, row: number, column: number) {
      const cell = row * width + column;
      let at = node;
      while ((trie[at] & 31) !== letters[cell]) if (trie[at++] & LAST) return;
      path.push(cell);
      if (trie[at] & WORD && path.length >= 3) {
        let word = '';
        for (const each of path) word += String.fromCharCode(65 + letters[each]);
        if (!found.has(word)) found.set(word, [...path]);
      }
      const child = trie[at] >> CHILD_SHIFT;
      used[cell] = 1;
      for (let r = Math.max(0, row - 1); child && r <= row + 1 && r < height; r++)
        for (let c = Math.max(0, column - 1); c <= column + 1 && c < width; c++)
          if (!used[r * width + c]) visit(child, r, c);
      used[cell] = 0;
      path.pop();
    }
    for (let row = 0; row < height; row++)
      for (let column = 0; column < width; column++) visit(root, row, column);

    const all = [...found.keys()].sort(longestFirst);
    return {
      total: all.length,
      score: all.reduce((sum, word) => sum + gridScore(word), 0),
      words: all.slice(0, limit).map((word) => ({ word, path: found.get(word) })),
    };
  };
}
