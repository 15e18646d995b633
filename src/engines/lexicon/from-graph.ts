import { UNLIMITED } from '../common/index.ts';
import type { TileSet } from '../tiles/index.ts';
import { CountIndex } from './count-index.ts';
import { wordsOf } from './graph-words.ts';
import { type Extras, Lexicon } from './lexicon.ts';
import { buildLineGraph } from './line-graph.ts';
import { unpackTraits } from './traits.ts';
import type { WordGraph } from './word-graph.ts';

/** What one rack's own index costs, and each word of it, in words of the whole index. */
const COST_A_RACK = 1_000;
const COST_A_WORD = 4;

/**
 * A lexicon that starts with only its word graph. Its first racks each get an index of just their
 * own words. Once those have cost as much as the whole index would, that is built. The traits are in
 * alphabetical order.
 */
export function lexiconOfGraph(
  tileSet: TileSet,
  size: number,
  graph: WordGraph,
  { packedTraits, ...extras }: Omit<Extras, 'knowsTraits'> & { packedTraits: Uint8Array },
): Lexicon {
  const kinds = tileSet.letters.length;
  const allWords = () => wordsOf(graph, extras.commonGraph);
  let spent = 0;
  return new Lexicon(tileSet, size, {
    ...extras,
    knowsTraits: packedTraits.length > 0,
    graph: () => graph,
    index() {
      const rows = allWords();
      const traits = unpackTraits(packedTraits, rows.size, (row) => rows.isMarked(row));
      return CountIndex.of(rows, kinds, traits);
    },
    lineGraph: () => buildLineGraph(allWords(), tileSet, UNLIMITED),
    rackIndex(rack) {
      if (spent > size) return undefined;
      const words = wordsOf(graph, extras.commonGraph, rack);
      spent += COST_A_RACK + COST_A_WORD * words.size;
      return CountIndex.of(words, kinds);
    },
  });
}
