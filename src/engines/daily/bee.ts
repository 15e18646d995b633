/** A Spelling Bee: words of four letters or more that use the centre letter, and no letter but the seven. */
import { lowestBit } from '../common/index.ts';
import { ENDS, follow, type Lexicon, NEXT, rootOf } from '../lexicon/index.ts';

export interface Bee {
  /** The seven letters in alphabetical order, and the one that every word must have. */
  letters: string;
  centre: string;
  /** Every answer, alphabetically, and what they score together. A pangram uses all seven letters. */
  total: number;
  score: number;
  words: { word: string; score: number; pangram: boolean }[];
}

const SHORTEST = 4;
const PANGRAM_BONUS = 7;

/** The centre is the first of the letters. */
export function solveBee(answers: Lexicon, letters: string): Bee {
  const { graph, tileSet } = answers;
  const tiles = Array.from(letters, (letter) => tileSet.tileOf(letter));
  const all = tiles.reduce((mask, tile) => mask | (1 << tile), 0);
  const words: Bee['words'] = [];

  function visit(node: number, prefix: string, used: number): void {
    for (let rest = (graph[node + NEXT] | graph[node + ENDS]) & all; rest !== 0; rest &= rest - 1) {
      const tile = lowestBit(rest);
      const word = prefix + tileSet.letters[tile];
      const pangram = (used | (1 << tile)) === all;
      if (
        (graph[node + ENDS] >> tile) & 1 &&
        word.length >= SHORTEST &&
        word.includes(letters[0])
      ) {
        const score = (word.length === SHORTEST ? 1 : word.length) + (pangram ? PANGRAM_BONUS : 0);
        words.push({ word, score, pangram });
      }
      visit(follow(graph, node, tile), word, used | (1 << tile));
    }
  }
  visit(rootOf(graph), '', 0);
  const score = words.reduce((sum, word) => sum + word.score, 0);
  return {
    letters: [...letters].sort().join(''),
    centre: letters[0],
    total: words.length,
    score,
    words,
  };
}
