import {
  assertInteger,
  MAX_SEED,
  oneOf,
  type PageOptions,
  pageSize,
  secureRandom,
  type Warned,
  withWarnings,
} from '../common/index.ts';
import { type Lexicon, scoringSet } from '../lexicon/index.ts';
import type { TileSetOption } from '../tiles/index.ts';
import { assertCanChoose } from './choice.ts';
import { findCursor, type Visit, visitMatches } from './matching.ts';
import { parseQuery, type QueryOptions, warningsAbout } from './query.ts';
import { Ranking } from './ranking.ts';
import { refusal } from './reasons.ts';
import { alphabetOf, visitLetterMatches } from './single-letters.ts';
import { orderFor, SORTS, type Sort } from './sorts.ts';
import { type StudyNotes, studyNotesOn } from './study.ts';

export interface MatchOptions extends QueryOptions, TileSetOption, PageOptions {
  /** By default `common`: everyday words first. Ties are alphabetical, but `probability` keeps anagrams together. */
  sort?: Sort;
  /** Makes the `random` order repeatable. */
  seed?: number;
}

/** In order of `probability`, it has its study notes too. */
export interface MatchedWord extends Partial<StudyNotes> {
  word: string;
  score: number;
  common: boolean;
  /** In that order only: a grade of how often it is used, from 0 to 63. */
  frequency?: number;
}

export interface MatchPage extends Warned {
  total: number;
  words: MatchedWord[];
  next: string | null;
  /** The seed that was picked, if `random` was given none. */
  seed?: number;
}

/** The words that fit a pattern and what is known of their letters, a page at a time. */
export function matchWords(lexicon: Lexicon, options: MatchOptions = {}): MatchPage {
  if (typeof options !== 'object')
    throw refusal('options', 'unexpected', { wanted: "an object, such as { pattern: 'C?T' }" });
  const tileSet = scoringSet(lexicon, options);
  const sort = oneOf('sort', options.sort ?? 'common', SORTS);
  assertCanChoose(lexicon, options, sort === 'frequency');
  const alphabet = options.singleLetters ? alphabetOf(tileSet) : tileSet;
  const query = parseQuery(options, alphabet);
  const limit = pageSize(options);
  const [, cursorSeed, cursorWord] = options.cursor?.match(/^(?:(\d+)\.)?(.+)$/s) ?? [];
  const isSeedPicked = sort === 'random' && options.seed === undefined;
  const seed = isSeedPicked ? Number(cursorSeed ?? secureRandom(MAX_SEED)) : (options.seed ?? 0);
  assertInteger('seed', seed, 0, MAX_SEED);

  const { index } = lexicon;
  const { words } = index;
  const cursor = cursorWord === undefined ? undefined : findCursor(lexicon, cursorWord);
  const ranking = new Ranking(words, orderFor(sort, index, tileSet, seed), limit, cursor);
  const rank: Visit = (scanner, length) => {
    // The kernel adds up a word's values several times as fast as the ranking would.
    if (sort === 'score' && ranking.floor > 0)
      scanner.keepWorth(tileSet.values, length, ranking.floor);
    ranking.offerAll(scanner.kept, length);
  };
  const total =
    options.singleLetters && tileSet.hasDigraphs
      ? visitLetterMatches(index, query, tileSet, rank)
      : visitMatches(index, query, rank);

  const page = ranking.page(({ id, length, score: key }): MatchedWord => {
    const start = words.start(id, length);
    let score = 0;
    for (let at = start; at < start + length; at++) score += tileSet.values[words.tiles[at]];
    const word = { word: words.text(start, length, tileSet), score, common: index.isCommon(id) };
    return sort === 'frequency' ? { ...word, frequency: key } : word;
  });
  if (sort === 'probability') {
    const graph = options.common ? lexicon.commonGraph : lexicon.graph;
    const notes = studyNotesOn(page.ranked, index, graph, tileSet);
    page.words = page.words.map((word, i) => ({ ...word, ...notes[i] }));
  }
  // A seed that was picked here travels in the cursor, so that the next page has the same order.
  const next = page.next && isSeedPicked ? `${seed}.${page.next}` : page.next;
  const answer = { total, words: page.words, next, ...(isSeedPicked && { seed }) };
  return withWarnings(answer, warningsAbout(options, query, alphabet));
}
