/**
 * Finds the words that match a search. A short rack's words are looked up. Any others are scanned,
 * one length at a time: letter counts rule out most, and the filter's patterns settle the rest.
 */
import {
  atLeast,
  type CountIndex,
  EXTRA,
  EXTRA_TILE,
  idOf,
  KEY_TILES,
  type Lexicon,
  lengthOf,
  type MaskScanner,
  maskScanners,
  type Pattern,
  readPattern,
  type WordFinder,
  wordFinders,
} from '../lexicon/index.ts';
import { Rack } from '../tiles/index.ts';
import { type Filter, NO_FILTER, passes, passesAll } from './filter.ts';
import type { Query } from './query.ts';
import { refusal } from './reasons.ts';

/** A word of an index. */
export interface WordRef {
  id: number;
  length: number;
}

/** Takes a scanner that holds the matching words of one length. */
export type Visit = (scanner: MaskScanner, length: number) => void;

/** The words that a rack can make, as far as they pass a filter. */
export interface RackSearch {
  index: CountIndex;
  rack: Rack;
  filter: Filter;
}

/** Leaves in a finder the matches of a rack of up to `KEY_TILES` tiles, and returns their number. */
export function lookUp(finder: WordFinder, { index, rack, filter }: RackSearch): number {
  const found = finder.find(index, rack);
  if (passesAll(filter, rack)) return found;
  const { matches } = finder;
  let count = 0;
  for (let i = 0; i < found; i++) {
    const match = matches[i];
    if (passes(filter, index, idOf(match), lengthOf(match))) matches[count++] = match;
  }
  return count;
}

/** Gives `take` those matches, and returns their number. */
export function lookUpRackMatches(
  search: RackSearch,
  take: (matches: Int32Array, count: number) => void,
): number {
  const finder = wordFinders.borrow();
  const count = lookUp(finder, search);
  take(finder.matches, count);
  wordFinders.giveBack(finder);
  return count;
}

/** Scans for a rack's words and returns their number. The longest come first, as they score best. */
export function visitRackMatches({ index, rack, filter }: RackSearch, visit: Visit): number {
  const scanner = maskScanners.borrow();
  let total = 0;
  for (let length = Math.min(rack.size, filter.longest); length >= filter.shortest; length--) {
    scanner.listForRack(index, rack, length);
    applyFilter(scanner, index, filter);
    total += scanner.count;
    visit(scanner, length);
  }
  maskScanners.giveBack(scanner);
  return total;
}

/** Visits a query's words, shortest first, and returns their number. */
export function visitMatches(index: CountIndex, query: Query, visit: Visit): number {
  const { included, exact, banned, bannedAt } = query;
  if ((included.once & banned) !== 0) return 0;
  // Masks count two copies of a tile at most, and cannot tell the 32nd tile. Patterns check those.
  const wanted: Pattern[] = [];
  const unwanted = banned & EXTRA ? [atLeast(1, EXTRA_TILE)] : [];
  for (let tile = 0; tile < included.counts.length; tile++) {
    const count = included.counts[tile];
    if (count > (tile === EXTRA_TILE ? 0 : 2)) wanted.push(atLeast(count, tile));
    if (exact.counts[tile] > 0) unwanted.push(atLeast(exact.counts[tile] + 1, tile));
  }

  const scanner = maskScanners.borrow();
  let total = 0;
  for (let length = query.shortest; length <= query.longest; length++) {
    scanner.listWithTiles(index, length, included, banned);
    if (bannedAt.some((tiles) => tiles !== 0)) scanner.keepWithout(bannedAt);
    applyFilter(scanner, index, query);
    for (const pattern of wanted) scanner.keep(pattern, true);
    for (const pattern of unwanted) scanner.keep(pattern, false);
    total += scanner.count;
    visit(scanner, length);
  }
  maskScanners.giveBack(scanner);
  return total;
}

function applyFilter(scanner: MaskScanner, index: CountIndex, filter: Filter): void {
  if (filter.onlyCommon) scanner.keepCommon(index);
  if (filter.traits !== 0) scanner.keepWith(filter.traits, index);
  for (const pattern of filter.patterns) scanner.keep(pattern, true);
}

/** The word that a cursor names. It must be in the lexicon, and one of the search's if that is given. */
export function findCursor(lexicon: Lexicon, cursor: string, search?: RackSearch): WordRef {
  let found: WordRef | undefined;
  if (lexicon.has(cursor)) {
    const tiles = readPattern('cursor', cursor, lexicon.tileSet);
    const { index = lexicon.index, rack = Rack.of(tiles), filter = NO_FILTER } = search ?? {};
    const onlyCursor = {
      shortest: Math.max(tiles.length, filter.shortest),
      longest: Math.min(tiles.length, filter.longest),
      patterns: [tiles, ...filter.patterns],
      onlyCommon: filter.onlyCommon,
      traits: filter.traits,
    };
    // The cursor is found as the search's other words are, so no second table has to be loaded.
    if (search && rack.size <= KEY_TILES) {
      lookUpRackMatches({ index, rack, filter: onlyCursor }, (matches, count) => {
        if (count > 0) found = { id: idOf(matches[0]), length: tiles.length };
      });
    } else {
      visitRackMatches({ index, rack, filter: onlyCursor }, ({ ids, count }, length) => {
        if (count > 0) found = { id: ids[0], length };
      });
    }
  }
  if (found) return found;
  throw refusal('cursor', 'foreign_cursor');
}
