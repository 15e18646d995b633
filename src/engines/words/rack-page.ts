/** One page of a short rack's words on plain squares. The kernel finds, scores and ranks them. */
import { type PageOptions, pageSize } from '../common/index.ts';
import { idOf, KEY_TILES, matchOf, type PageRanker, wordFinders } from '../lexicon/index.ts';
import { findCursor, lookUp } from './matching.ts';
import { PLAIN_ROW } from './row.ts';
import { positionsOf, type RackPage, type ScoredSearch, type ScoredWord } from './scored-words.ts';

export const fitsKernel = ({ rack, row }: ScoredSearch): boolean =>
  rack.size <= KEY_TILES && row === PLAIN_ROW;

interface Ranked {
  ranker: PageRanker;
  total: number;
  /** How many words are on the page. */
  count: number;
  next: string | null;
}

/** The page is in the ranker only until the next search. */
function rankPage(search: ScoredSearch, options: PageOptions): Ranked {
  const { lexicon, index, tileSet } = search;
  const limit = pageSize(options);
  const cursor = options.cursor ? findCursor(lexicon, options.cursor, search) : undefined;
  const finder = wordFinders.borrow();
  const total = lookUp(finder, search);
  const ranker = finder.rankerFor(index);
  // One word more than the page holds tells whether there is a next page.
  const found = ranker.rank(tileSet, total, limit + 1, cursor && matchOf(cursor.id, cursor.length));
  wordFinders.giveBack(finder);
  if (found <= limit) return { ranker, total, count: found, next: null };
  const next = index.words.spell(ranker.matchAt(limit - 1), tileSet);
  return { ranker, total, count: limit, next };
}

export function shortRackPage(search: ScoredSearch, options: PageOptions): RackPage {
  const { index, tileSet } = search;
  const { ranker, total, count, next } = rankPage(search, options);
  const words = new Array<ScoredWord>(count);
  const isKept = index.words.isWorthKeeping(count);
  for (let place = 0; place < count; place++) {
    const match = ranker.matchAt(place);
    words[place] = {
      word: isKept ? index.words.shortText(match, tileSet) : index.words.spell(match, tileSet),
      score: ranker.scoreAt(place),
      blanks: positionsOf(ranker.blanksAt(place)),
      common: index.isCommon(idOf(match)),
    };
  }
  return { total, words, next };
}

/** The same page as JSON in UTF-8. */
export function shortRackJson(search: ScoredSearch, options: PageOptions): Uint8Array<ArrayBuffer> {
  const { ranker, total, count, next } = rankPage(search, options);
  // A word has only letters, so it needs no escapes.
  const after = next === null ? '],"next":null}' : `],"next":"${next}"}`;
  return ranker.toJson(`{"total":${total},"words":[`, count, after);
}
