import type { PageOptions, Warned } from '../common/index.ts';
import { type Lexicon, scoringSet } from '../lexicon/index.ts';
import { parseRack, type TileSetOption, withDigraphWarning } from '../tiles/index.ts';
import { assertCanChoose, type ChoiceOptions, choiceOf } from './choice.ts';
import { rankRackWords } from './rack-words.ts';
import { parseRow, type RowOptions } from './row.ts';
import type { ScoredSearch, ScoredWord } from './scored-words.ts';

export interface BestPlayOptions extends RowOptions, TileSetOption, PageOptions, ChoiceOptions {}

/** A word on the row. Its score is the sum of each `value × multiplier`, times `wordMultiplier`. */
export interface Play extends ScoredWord {
  working: { letter: string; value: number; multiplier: number }[];
  wordMultiplier: number;
}

export interface BestPlay extends Warned {
  /** The score and the word of the best play, on every page. They are 0 and null if there is no play. */
  score: number;
  word: string | null;
  total: number;
  plays: Play[];
  next: string | null;
}

/** The plays of a rack on a row of multiplier squares, laid from square 1, best first. */
export function bestPlay(lexicon: Lexicon, rack: string, options: BestPlayOptions = {}): BestPlay {
  const tileSet = scoringSet(lexicon, options);
  const row = parseRow(options, tileSet);
  const squares = row.letterMultipliers.length;
  const tiles = parseRack(rack, tileSet);
  assertCanChoose(lexicon, options);
  const { onlyCommon, traits } = choiceOf(options);
  const search: ScoredSearch = {
    lexicon,
    index: traits === 0 ? lexicon.indexFor(tiles) : lexicon.index,
    tileSet,
    row,
    rack: tiles,
    filter: { shortest: 1, longest: squares, patterns: [], onlyCommon, traits },
  };
  const { total, words, next } = rankRackWords(search, options);
  const best = (options.cursor ? rankRackWords(search, { limit: 1 }).words : words).at(0);
  const plays = words.map((word) => withWorking(word, search));
  const page = { score: best?.score ?? 0, word: best?.word ?? null, total, plays, next };
  return withDigraphWarning(page, rack, tileSet);
}

function withWorking(
  { word, score, blanks, common }: ScoredWord,
  { tileSet, row }: ScoredSearch,
): Play {
  const working = tileSet.split(word).map((letter, square) => ({
    letter,
    value: blanks.includes(square + 1) ? 0 : tileSet.values[tileSet.tileOf(letter)],
    multiplier: row.letterMultipliers[square],
  }));
  return { word, score, blanks, common, working, wordMultiplier: row.wordFactors[working.length] };
}
