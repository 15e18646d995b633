import type { PageOptions } from '../common/shortlist.ts';
import { type Lexicon, scoringSet } from '../lexicon/lexicon.ts';
import { parseRack } from '../tiles/rack.ts';
import type { TileSetOption } from '../tiles/score.ts';
import { type FilterOptions, parseFilter } from './filter.ts';
import { rankWords, type ScoredWord } from './ranking.ts';
import { PLAIN_ROW } from './row.ts';

export interface SearchOptions extends FilterOptions, TileSetOption, PageOptions {}

export interface WordPage {
  total: number;
  words: ScoredWord[];
  next: string | null;
}

/** A rack's words with their scores, filtered and paged: by score, length, then alphabet. */
export function searchWords(lexicon: Lexicon, rack: string, options: SearchOptions = {}): WordPage {
  const tileSet = scoringSet(lexicon, options);
  const tiles = parseRack(rack, tileSet);
  const filter = parseFilter(options, tiles, tileSet);
  return rankWords({ lexicon, tileSet, rack: tiles, row: PLAIN_ROW, filter }, options);
}
