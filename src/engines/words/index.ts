/** Finds, checks and describes words. Code outside this folder imports only from here. */

export { type BestPlay, type BestPlayOptions, bestPlay, type Play } from './best-play.ts';
export { checkWord, type WordCheck } from './check-word.ts';
export { checkWords, type WordsCheck } from './check-words.ts';
export { defineWords, defineWordsWith, type WordsDefined } from './define-words.ts';
export { describeWord, type WordDescription } from './describe-word.ts';
export { findWords } from './find-words.ts';
export { judge } from './judge.ts';
export { type MatchOptions, type MatchPage, matchWords } from './match-words.ts';
export { openMeanings, viewMeanings } from './meanings.ts';
export type { QueryOptions } from './query.ts';
export { readMultipliers } from './row.ts';
export type { ScoredWord } from './scored-words.ts';
export {
  RACK_SORTS,
  type SearchOptions,
  searchWords,
  searchWordsAsJson,
  type WordPage,
} from './search-words.ts';
export { SORTS } from './sorts.ts';
