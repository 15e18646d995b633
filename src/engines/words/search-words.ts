import { oneOf, type PageOptions, type Warned } from '../common/index.ts';
import { type Lexicon, scoringSet } from '../lexicon/index.ts';
import {
  digraphWarning,
  parseRack,
  type TileSetOption,
  withDigraphWarning,
} from '../tiles/index.ts';
import { assertCanChoose } from './choice.ts';
import { type FilterOptions, parseFilter } from './filter.ts';
import { fitsKernel, shortRackJson } from './rack-page.ts';
import { rankRackWords, rankRackWordsByUse } from './rack-words.ts';
import { PLAIN_ROW } from './row.ts';
import type { ScoredSearch, ScoredWord } from './scored-words.ts';

export const RACK_SORTS = ['score', 'frequency'] as const;

export interface SearchOptions extends FilterOptions, TileSetOption, PageOptions {
  /** By default `score`. With `frequency` the most used words come first. */
  sort?: (typeof RACK_SORTS)[number];
}

export interface WordPage extends Warned {
  total: number;
  words: (ScoredWord & {
    /** In that order only: a grade of how often it is used, from 0 to 63. */
    frequency?: number;
  })[];
  next: string | null;
}

const isByUse = ({ sort }: SearchOptions) =>
  sort !== undefined && oneOf('sort', sort, RACK_SORTS) === 'frequency';

function parseSearch(lexicon: Lexicon, rack: string, options: SearchOptions): ScoredSearch {
  const tileSet = scoringSet(lexicon, options);
  const tiles = parseRack(rack, tileSet);
  const filter = parseFilter(options, tiles, tileSet);
  assertCanChoose(lexicon, options, isByUse(options));
  const index = filter.traits !== 0 || isByUse(options) ? lexicon.index : lexicon.indexFor(tiles);
  return { lexicon, index, tileSet, rack: tiles, row: PLAIN_ROW, filter };
}

function pageOf(search: ScoredSearch, rack: string, options: SearchOptions): WordPage {
  const page = (isByUse(options) ? rankRackWordsByUse : rankRackWords)(search, options);
  return withDigraphWarning(page, rack, search.tileSet);
}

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
  const isPlain = fitsKernel(search) && !isByUse(options) && !digraphWarning(rack, search.tileSet);
  if (isPlain) return shortRackJson(search, options);
  return new TextEncoder().encode(JSON.stringify(pageOf(search, rack, options)));
}
