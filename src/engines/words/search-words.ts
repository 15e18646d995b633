import type { PageOptions, Warned } from '../common/index.ts';
import { assertKnowsCommon, type Lexicon, scoringSet } from '../lexicon/index.ts';
import {
  digraphWarning,
  parseRack,
  type TileSetOption,
  withDigraphWarning,
} from '../tiles/index.ts';
import { type FilterOptions, parseFilter } from './filter.ts';
import { fitsKernel, shortRackJson } from './rack-page.ts';
import { rankRackWords } from './rack-words.ts';
import { PLAIN_ROW } from './row.ts';
import type { ScoredSearch, ScoredWord } from './scored-words.ts';

export interface SearchOptions extends FilterOptions, TileSetOption, PageOptions {}

export interface WordPage extends Warned {
  total: number;
  words: ScoredWord[];
  next: string | null;
}

function parseSearch(lexicon: Lexicon, rack: string, options: SearchOptions): ScoredSearch {
  const tileSet = scoringSet(lexicon, options);
  const tiles = parseRack(rack, tileSet);
  const filter = parseFilter(options, tiles, tileSet);
  assertKnowsCommon(lexicon, options);
  return { lexicon, index: lexicon.indexFor(tiles), tileSet, rack: tiles, row: PLAIN_ROW, filter };
}

const pageOf = (search: ScoredSearch, rack: string, options: SearchOptions): WordPage =>
  withDigraphWarning(rankRackWords(search, options), rack, search.tileSet);

/** A rack's words with their scores, filtered and paged: by score, length, then alphabet. */
export function searchWords(lexicon: Lexicon, rack: string, options: SearchOptions = {}): WordPage {
  return pageOf(parseSearch(lexicon, rack, options), rack, options);
}

/** The JSON of `searchWords`, in UTF-8. For most racks it is written with no object made for any word. */
export function searchWordsAsJson(
  lexicon: Lexicon,
  rack: string,
  options: SearchOptions = {},
): Uint8Array<ArrayBuffer> {
  const search = parseSearch(lexicon, rack, options);
  const isPlain = fitsKernel(search) && !digraphWarning(rack, search.tileSet);
  if (isPlain) return shortRackJson(search, options);
  return new TextEncoder().encode(JSON.stringify(pageOf(search, rack, options)));
}
