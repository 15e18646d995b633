/** Searchers are kept between searches, as mapping a lexicon's words takes as long as a hundred searches. */

import type { Position } from '../game/position.ts';
import { type SearchContext, Searcher } from './searcher.ts';

/** Room for English and any one other built-in lexicon. The searcher used last stays even if it passes this. */
const KEPT_BYTES = 18_000_000;
/** A searcher whose tables have grown past this is let go. */
const MOST_TABLE_BYTES = 24_000_000;
/** A searcher below this size is quick to map again, and so is given to any lexicon that has none. */
const SMALL_BYTES = 2_000_000;
/** Room for a lexicon's word graph and word map, which together take about half of this. */
const BYTES_A_WORD = 40;

/** The one that was used longest ago comes first. */
const spare: Searcher[] = [];

/** Lends out a searcher that has the position's board and rules. A search inside a search gets another. */
export function withSearcher<Result>(
  context: SearchContext,
  position: Pick<Position, 'squares' | 'rules'>,
  search: (searcher: Searcher) => Result,
): Result {
  const { lexicon } = context;
  const searcher =
    take((each) => each.hasMapped(lexicon)) ??
    take(({ bytes }) => bytes < SMALL_BYTES) ??
    new Searcher();
  try {
    searcher.setUp(context, position);
    return search(searcher);
  } finally {
    searcher.onCheckIn = undefined;
    if (searcher.bytes < MOST_TABLE_BYTES + BYTES_A_WORD * lexicon.size) spare.push(searcher);
    while (spare.length > 1 && spare.reduce((sum, { bytes }) => sum + bytes, 0) > KEPT_BYTES)
      spare.shift();
  }
}

function take(isFit: (searcher: Searcher) => boolean): Searcher | undefined {
  const index = spare.findIndex(isFit);
  return index < 0 ? undefined : spare.splice(index, 1)[0];
}
