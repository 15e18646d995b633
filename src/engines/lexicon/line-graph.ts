import type { TileSet } from '../tiles/tile-set.ts';
import { type Spelling, tileAt } from './spelling.ts';
import { buildGraph, MARK, type WordGraph } from './word-graph.ts';

const LINE_WORD = /^[A-Z]{3,7}$/;

/**
 * The words that fit a Word Drop grid, in its letters A to Z whatever the tile set. Each is there
 * backwards too, marked, so that one walk from either end of a run reads it both ways. A palindrome
 * is there once.
 */
export function buildLineGraph(spellings: readonly Spelling[], { letters }: TileSet): WordGraph {
  const runs: Spelling[] = [];
  for (const spelling of spellings) {
    if (spelling.length > 7) continue;
    let word = '';
    for (let i = 0; i < spelling.length; i++) word += letters[tileAt(spelling, i)];
    if (!LINE_WORD.test(word)) continue;
    const backwards = [...word].reverse();
    runs.push(word);
    if (backwards.join('') !== word) runs.push([...backwards, MARK].join(''));
  }
  return buildGraph(runs.sort(), { marks: true });
}
