/** What a search without a rack asks for, read from text. */

import { assertInteger, assertWithin, LIMITS, lowestBit } from '../common/index.ts';
import { ANY_RUN, type LengthOptions, lengthsFor, readPattern } from '../lexicon/index.ts';
import {
  digraphWarning,
  marksOf,
  maskOfKinds,
  NO_TILE,
  Rack,
  readTile,
  type TileMask,
  type TileSet,
} from '../tiles/index.ts';
import { type ChoiceOptions, choiceOf } from './choice.ts';
import type { Filter } from './filter.ts';
import { refusal } from './reasons.ts';

export interface QueryOptions extends LengthOptions, ChoiceOptions {
  /** The whole word: `?` is one letter, and `*` any run, an empty one too. */
  pattern?: string;
  /** All of these occur; `EE` asks for two. */
  include?: string;
  /** These occur exactly this often: `E` asks for one, and no second. */
  exactly?: string;
  /** None of these occurs. */
  exclude?: string;
  /** No other letter occurs. These may repeat. */
  only?: string;
  /** `2:AE,4:T`: the second letter is not A or E, and the fourth is not T. */
  notAt?: string;
  /**
   * Counts letters and not tiles, as Wordle does: a Spanish CH is two. Any of A to Z may then be
   * asked about, even if the set has no tile for it.
   */
  singleLetters?: boolean;
}

/** A filter that also says which tiles a word has. */
export interface Query extends Filter {
  /** A word has at least these tiles. */
  included: Rack;
  /** Of these kinds of tile, it has no more copies than there are here. */
  exact: Rack;
  banned: TileMask;
  /** By place, from 0: the tiles that may not be there. */
  bannedAt: TileMask[];
}

const LETTER_FIELDS = ['include', 'exactly', 'exclude', 'only', 'notAt'] as const;

/** With `singleLetters`, the set must be an alphabet, as `alphabetOf` gives. */
export function parseQuery(options: QueryOptions, tileSet: TileSet): Query {
  const notText = [...LETTER_FIELDS, 'pattern' as const].find(
    (field) => typeof (options[field] ?? '') !== 'string',
  );
  if (notText) throw refusal(notText, 'unexpected', { wanted: 'a string' });
  const hasNoTile = lacksTile(options, tileSet);
  const marksIn = (field: string, text: string) =>
    marksOf(field, options.singleLetters ? text.replace(/[[\]]/g, '') : text);
  const readTiles: ReadTiles = (field, text) => {
    const tiles = new Rack();
    for (const mark of text === '' ? [] : marksIn(field, text))
      if (!hasNoTile(mark)) tiles.add(readTile(field, mark, tileSet));
    return tiles;
  };
  const read = (field: (typeof LETTER_FIELDS)[number]) => readTiles(field, options[field] ?? '');
  const impossible = neededLetterWithNoTile(options, tileSet);
  const steps = impossible ? [] : readPattern('pattern', options.pattern ?? '', tileSet);
  const pattern = steps.length > 0 ? steps : [ANY_RUN];
  const [included, exact, only] = [read('include'), read('exactly'), read('only')];
  const isLimited = only.size > 0 || [...(options.only ?? '')].some(hasNoTile);
  const outside = isLimited ? maskOfKinds(tileSet.letters.length) & ~only.once : 0;

  const shown = Rack.of(pattern.filter((step) => step >= 0));
  for (const implied of [exact, shown]) {
    implied.counts.forEach((count, tile) => {
      while (included.counts[tile] < count) included.add(tile);
    });
  }
  const { shortest, longest } = lengthsFor(options, [pattern]);
  // Up to its first star, a pattern fixes each letter's place, and places are quicker to check.
  const fixed = pattern.includes(ANY_RUN) ? pattern.indexOf(ANY_RUN) : pattern.length;
  return {
    shortest: Math.max(shortest, included.size),
    longest: impossible ? 0 : longest,
    patterns: pattern.slice(fixed).some((step) => step >= 0) ? [pattern] : [],
    included,
    exact,
    banned: read('exclude').once | outside,
    bannedAt: readPlaces(options.notAt ?? '', readTiles).map((tiles, place) =>
      place < fixed && pattern[place] >= 0 ? tiles | ~(1 << pattern[place]) : tiles,
    ),
    ...choiceOf(options),
  };
}

/** Warns of what the options may not have been meant to say. */
export function warningsAbout(
  options: QueryOptions,
  { included, banned }: Query,
  tileSet: TileSet,
): string[] {
  const warnings = LETTER_FIELDS.flatMap(
    (field) => digraphWarning(options[field] ?? '', tileSet) ?? [],
  );
  const impossible = neededLetterWithNoTile(options, tileSet);
  if (impossible) return [`No word of this list has ${impossible}, as its game has no such tile.`];
  if ((included.once & banned) === 0) return warnings;
  const letter = tileSet.letters[lowestBit(included.once & banned)];
  return [...warnings, `${letter} is both needed and ruled out, so no word fits.`];
}

/** Tests for a letter that has no tile, such as K in Spanish. Only `singleLetters` lets a query name one. */
const lacksTile =
  ({ singleLetters = false }: QueryOptions, tileSet: TileSet) =>
  (char: string): boolean =>
    singleLetters && /^[a-z]$/i.test(char) && tileSet.tileOf(char.toUpperCase()) === NO_TILE;

function neededLetterWithNoTile(options: QueryOptions, tileSet: TileSet): string | undefined {
  if (!options.singleLetters) return undefined;
  const needed = [options.pattern, options.include, options.exactly].join('');
  return [...needed].find(lacksTile(options, tileSet))?.toUpperCase();
}

type ReadTiles = (field: string, text: string) => Rack;

function readPlaces(text: string, readTiles: ReadTiles): TileMask[] {
  assertWithin('notAt', text.length, LIMITS.shortText, 'characters');
  const bannedAt = new Array<TileMask>(LIMITS.wordTiles).fill(0);
  if (!/^[\s,;|]*(\d+\s*[:=]\s*[^\d:=\s,;|][^\d:=]*)*$/.test(text)) {
    throw refusal('notAt', 'unexpected', {
      wanted: 'places and letters such as 2:AE,4:T',
      found: text,
    });
  }
  for (const [, place, letters] of text.matchAll(/(\d+)\s*[:=](\D*)/g)) {
    assertInteger('notAt, place', Number(place), 1, LIMITS.wordTiles);
    bannedAt[Number(place) - 1] |= readTiles('notAt', letters).once;
  }
  return bannedAt;
}
