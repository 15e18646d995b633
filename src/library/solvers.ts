/** `tilewright/solvers`: the library with no data. Each platform's entry adds its loaders. These exports are public: removing one breaks users. */

export {
  InputError,
  type InputErrorCode,
  type PageOptions,
  type TextSource,
} from '../engines/common/index.ts';
export {
  type Board,
  type BoardMove,
  type CgpPosition,
  checkPlay,
  findMoves,
  type GcgRecord,
  type GcgReview,
  type Layout,
  type MovePage,
  makeCgp,
  type PlayCheck,
  type Preset,
  type ProposedPlay,
  parseBoard,
  parseCgp,
  parseGcg,
  reviewGcg,
} from '../engines/crossword/index.ts';
export {
  type DailyOptions,
  type DailyPuzzle,
  type DailySources,
  dailyPuzzle,
  openDaily,
} from '../engines/daily/index.ts';
export {
  analyseDrop,
  casualMove,
  type Drop,
  type DropAnalysis,
  type ExpertOptions,
  easyMove,
  expertMove,
  type Grid,
  greedyMove,
  parseGrid,
  type ScoredDrop,
  scoreDrop,
} from '../engines/drop/index.ts';
export {
  findGridWords,
  type GridOptions,
  type GridPage,
  type LetterGrid,
} from '../engines/letter-grid/index.ts';
export {
  compileLexicon,
  type Glossary as Meanings,
  type Lexicon,
  openLexicon,
  serializeLexicon,
} from '../engines/lexicon/index.ts';
export {
  type Ranking,
  rankTexts,
  scoreText,
  type TextScore,
  type TileData,
  type TileSetName,
  type TileSetOption,
} from '../engines/tiles/index.ts';
export { type TimesTable, timesTable } from '../engines/times-table/index.ts';
export { readWordList, type WordListReport } from '../engines/word-list/index.ts';
export {
  solveWordle,
  type WordleGuess,
  type WordleHint,
  type WordleRequest,
} from '../engines/wordle/index.ts';
export {
  type BestPlay,
  type BestPlayOptions,
  bestPlay,
  checkWord,
  checkWords,
  defineWords,
  describeWord,
  findWords,
  judge,
  type MatchOptions,
  type MatchPage,
  matchWords,
  openMeanings,
  type SearchOptions,
  searchWords,
  type WordCheck,
  type WordDescription,
  type WordPage,
  type WordsCheck,
  type WordsDefined,
} from '../engines/words/index.ts';
export {
  type Advice,
  type AdviceRequest,
  advise,
  type Card,
  type Category,
  type Dice,
  openStrategy,
  type PlayedTurn,
  type Review as YahtzeeReview,
  type RollScore,
  type Rules,
  reviewYahtzee,
  type Scorecard as Sheet,
  type Strategy,
  scoreDice,
  serializeStrategy,
  solveYahtzee,
} from '../engines/yahtzee/index.ts';
export type { LexiconName } from './catalog.ts';
