import { assertInteger, oneOf } from '../common/index.ts';
import { type Bee, solveBee } from './bee.ts';
import { type DailyGrid, gridHiding } from './grid.ts';
import { placeOn, randomFor, readApp, readDay } from './schedule.ts';
import { assertSources, type DailySources, type Texts, WORD_LENGTHS } from './sources.ts';

export const DAILY_KINDS = ['word', 'bee', 'grid'] as const;

export type DailyKind = (typeof DAILY_KINDS)[number];

export interface DailyOptions {
  /** The day, such as `2027-01-31`. */
  date: string;
  /** Any name. Each app has its own puzzles. */
  app?: string;
  /** Of a word: from 4 to 8 letters, and 5 unless given. */
  length?: number;
}

interface Puzzles {
  word: { word: string };
  bee: Bee;
  grid: DailyGrid;
}

export type DailyPuzzle<Kind extends DailyKind = DailyKind> = { date: string } & Puzzles[Kind];

export const WORD_LENGTH = {
  shortest: Math.min(...WORD_LENGTHS),
  longest: Math.max(...WORD_LENGTHS),
  usual: 5,
};

/** A day's word, Spelling Bee or grid of letters, with its answers. It is the same in every release. */
export function dailyPuzzle<Kind extends DailyKind>(
  sources: DailySources,
  kind: Kind,
  options: DailyOptions,
): DailyPuzzle<Kind> {
  assertSources(sources);
  const name = oneOf('kind', kind, DAILY_KINDS);
  const { date, day } = readDay(options?.date);
  const { length = WORD_LENGTH.usual } = options;
  assertInteger('length', length, WORD_LENGTH.shortest, WORD_LENGTH.longest);
  const app = readApp(options.app);
  const pick = (texts: Texts, series: string) =>
    texts.at(placeOn(day, texts.count, `${series} ${app}`));

  const makers: { [Each in DailyKind]: () => Puzzles[Each] } = {
    word: () => ({ word: pick(sources.wordsOf(length), `word ${length}`) }),
    bee: () => solveBee(sources.answers, pick(sources.bees, 'bee')),
    grid: () =>
      gridHiding(
        pick(sources.wordsOf(WORD_LENGTH.longest), 'grid'),
        sources.answers,
        randomFor(`${date} ${app}`),
      ),
  };
  return { date, ...makers[name as Kind]() };
}
