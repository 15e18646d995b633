/**
 * Ranks from the tallies. A period's scores are split into bands. One row counts the entries in each
 * band, and each band's row counts those at each of its scores. So a rank takes two rows, on any board.
 */
import { type Sql, sql } from '../database/store.ts';

export interface PeriodRow {
  entries: number;
  dropped: number;
  tally: string;
}

export interface BandRow {
  start: number;
  tally: string;
}

/** The two statements whose rows make a `Tally`. `scores` selects each `score` that it must rank. */
export function tallyQueries(board: string, period: string, scores: Sql): Sql[] {
  const scope = sql`board = ${board} AND period = ${period}`;
  return [
    sql`SELECT entries, dropped, tally FROM revisions WHERE ${scope}`,
    sql`SELECT start, tally FROM bands WHERE ${scope} AND start IN (
          SELECT (SELECT max(start) FROM bands WHERE ${scope} AND start <= score) FROM (${scores}))`,
  ];
}

type Counts = [key: number, entries: number][];

const parseCounts = (json: string): Counts =>
  Object.entries<number>(JSON.parse(json)).map(([key, entries]) => [Number(key), entries]);

const sumAbove = (counts: Counts, floor: number) =>
  counts.reduce((sum, [key, entries]) => (key > floor ? sum + entries : sum), 0);

export class Tally {
  /** How many entries the period has had, and how many of those are no longer kept. */
  readonly total: number;
  readonly dropped: number;
  readonly #byBand: Counts;
  /** Highest first. */
  readonly #bands: { start: number; byScore: Counts }[];

  constructor([period]: PeriodRow[], bands: BandRow[]) {
    this.dropped = period?.dropped ?? 0;
    this.total = (period?.entries ?? 0) + this.dropped;
    this.#byBand = parseCounts(period?.tally ?? '{}');
    this.#bands = bands
      .map(({ start, tally }) => ({ start, byScore: parseCounts(tally) }))
      .sort((a, b) => b.start - a.start);
  }

  rankOf(score: number): number {
    return 1 + sumAbove(this.#byBand, score) + sumAbove(this.#bandOf(score), score);
  }

  /** How many entries have just this score. */
  tiedAt(score: number): number {
    return this.#bandOf(score).find(([each]) => each === score)?.[1] ?? 0;
  }

  #bandOf(score: number): Counts {
    return this.#bands.find(({ start }) => start <= score)?.byScore ?? [];
  }
}
