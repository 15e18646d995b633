/** Compiled word lists, and their files. Code outside this folder imports only from here. */

export { unpackCompact } from './compact-file.ts';
export { ANY_RUN, KEY_TILES } from './constants.ts';
export { CountIndex } from './count-index.ts';
export { EXTRA, EXTRA_TILE } from './count-masks.ts';
export { isLexiconFile, openLexicon, serializeLexicon } from './file.ts';
export { type Definition, Glossary, type GlossaryLine, SENSE_LABELS } from './glossary.ts';
export { viewLexicon } from './indexed-file.ts';
export {
  assertKnowsCommon,
  assertLexicon,
  compileLexicon,
  Lexicon,
  lexiconOf,
  scoringSet,
} from './lexicon.ts';
export { MaskScanner, maskScanners } from './mask-scanner.ts';
export { idOf, lengthOf, matchOf } from './matches.ts';
export type { PageRanker } from './page-ranker.ts';
export {
  atLeast,
  fits,
  type LengthOptions,
  lengthsFor,
  type Pattern,
  readPattern,
} from './pattern.ts';
export { LEXICON_REASONS } from './reasons.ts';
export { Speller, type Unspellable } from './spelling.ts';
export { BASE, DEFINED, FREQUENCY } from './traits.ts';
export { type WordFinder, wordFinders } from './word-finder.ts';
export {
  contains,
  DEAD,
  digestOf,
  ENDS,
  follow,
  MARKED,
  NEXT,
  NO_WORDS,
  rootOf,
  type WordGraph,
} from './word-graph.ts';
export { WordRows } from './word-rows.ts';
export { WordTable } from './word-table.ts';
