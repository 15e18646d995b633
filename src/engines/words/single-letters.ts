/** Searches that count letters and not tiles, as Wordle and a newspaper's crossword do. */

import { LIMITS } from '../common/index.ts';
import { type CountIndex, fits } from '../lexicon/index.ts';
import { NO_TILE, Rack, type Tile, type TileMask, TileSet } from '../tiles/index.ts';
import { type Visit, visitMatches } from './matching.ts';
import type { Query } from './query.ts';
import { refusal } from './reasons.ts';

/**
 * A set's letters, each numbered as its own tile is. The numbers of two-letter tiles are left
 * unused, or go to letters that have no tile of their own, such as the Q of a set with only QU.
 */
export function alphabetOf(tileSet: TileSet): TileSet {
  if (!tileSet.hasDigraphs) return tileSet;
  const onlyInPairs = [...new Set(tileSet.letters.join(''))].filter(
    (letter) => tileSet.tileOf(letter) === NO_TILE,
  );
  const letters = tileSet.letters.map((tile) =>
    tile.length === 1 ? tile : (onlyInPairs.pop() ?? ''),
  );
  if (onlyInPairs.length > 0) {
    throw refusal('singleLetters', 'letters_without_tiles');
  }
  return new TileSet({ ...tileSet.toJSON(), letters });
}

/**
 * `visitMatches` for a query in the letters of `alphabetOf(tileSet)`. Most words have a tile for
 * each letter, and are searched as usual. Only those with a two-letter tile are spelled out.
 */
export function visitLetterMatches(
  index: CountIndex,
  query: Query,
  tileSet: TileSet,
  visit: Visit,
): number {
  const alphabet = alphabetOf(tileSet);
  const spellings = tileSet.letters.map((tile) => [...tile].map((each) => alphabet.tileOf(each)));
  const pairs = [...spellings.keys()].filter((tile) => spellings[tile].length > 1);
  let total = visitMatches(index, { ...query, banned: query.banned | maskOf(pairs) }, visit);

  const isMatch = matcherFor(query, index, spellings);
  const visitSpelledOut: Visit = (scanner, length) => {
    const { ids, count } = scanner;
    let kept = 0;
    for (let i = 0; i < count; i++) if (isMatch(ids[i], length)) ids[kept++] = ids[i];
    scanner.count = kept;
    total += kept;
    visit(scanner, length);
  };
  pairs.forEach((pair, i) => {
    const candidates = tileQueryFor(query, spellings);
    candidates.included.add(pair);
    // A word with several such tiles is visited once, for the first of them.
    candidates.banned |= maskOf(pairs.slice(0, i));
    visitMatches(index, candidates, visitSpelledOut);
  });
  return total;
}

/** By tile: its letters. */
type Spellings = readonly (readonly Tile[])[];

const maskOf = (tiles: readonly Tile[]): TileMask =>
  tiles.reduce((mask, tile) => mask | (1 << tile), 0);

/** A looser query, in tiles, that finds every match which has a two-letter tile. */
function tileQueryFor(query: Query, spellings: Spellings): Query {
  const inPairs = spellings.filter(({ length }) => length > 1).flat();
  const included = new Rack();
  query.included.counts.forEach((count, letter) => {
    while (!inPairs.includes(letter) && included.counts[letter] < count) included.add(letter);
  });
  return {
    shortest: Math.ceil(query.shortest / 2),
    longest: query.longest - 1,
    patterns: [],
    included,
    exact: new Rack(),
    banned: maskOf([...spellings.keys()].filter((tile) => maskOf(spellings[tile]) & query.banned)),
    bannedAt: [],
    onlyCommon: query.onlyCommon,
    traits: query.traits,
  };
}

/** Tests a word letter by letter, for all that `tileQueryFor` leaves open. */
function matcherFor(query: Query, { words }: CountIndex, spellings: Spellings) {
  const { shortest, longest, included, exact, bannedAt, patterns } = query;
  const needed = [...spellings.keys()].filter((letter) => included.counts[letter] > 0);
  const firsts = Int8Array.from(spellings, ([first]) => first);
  const seconds = Int8Array.from(spellings, ([, second = NO_TILE]) => second);
  const letters = new Uint8Array(2 * LIMITS.wordTiles);
  const { tiles } = words;

  return (id: number, tileCount: number): boolean => {
    let length = 0;
    for (let at = words.start(id, tileCount), end = at + tileCount; at < end; at++) {
      letters[length++] = firsts[tiles[at]];
      if (seconds[tiles[at]] !== NO_TILE) letters[length++] = seconds[tiles[at]];
    }
    if (length < shortest || length > longest) return false;
    for (let i = 0; i < length; i++) if ((bannedAt[i] >> letters[i]) & 1) return false;
    for (const letter of needed) {
      let copies = 0;
      for (let i = 0; i < length; i++) if (letters[i] === letter) copies++;
      if (copies < included.counts[letter]) return false;
      if (exact.counts[letter] > 0 && copies > exact.counts[letter]) return false;
    }
    return patterns.every((pattern) => fits(pattern, letters, 0, length));
  };
}
