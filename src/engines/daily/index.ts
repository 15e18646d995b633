/** The daily word, Spelling Bee and grid. Code outside this folder imports only from here. */

export {
  DAILY_KINDS,
  type DailyKind,
  type DailyOptions,
  type DailyPuzzle,
  dailyPuzzle,
  WORD_LENGTH,
} from './puzzle.ts';
export { type DailySources, openDaily, viewDaily } from './sources.ts';
