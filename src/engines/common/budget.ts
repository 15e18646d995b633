import { overLimit } from './reasons.ts';

/**
 * What each kind of counted work costs, in units of about a nanosecond on the machine of
 * docs/limits.md. Each is set by its slowest case. Work is counted because a Worker's clock stands
 * still while it computes.
 */
export const COST = {
  /** Spelling and sorting a word of a dictionary or a contest. */
  word: 200,
  /** A word that no table can spell, and each of its characters, which Unicode's rules must fold. */
  foldedWord: 2_000,
  foldedCharacter: 250,
  /** Indexing a word, and ranking it among a rack's. */
  indexedWord: 600,
  /** A word of Word Drop, read in one direction. This cost bounds the memory of sorting them. */
  lineRun: 400,
  /** A prefix that is added to a word graph. */
  graphPrefix: 80,
  /** An integer that a graph keeps. This cost bounds its memory too. */
  graphInteger: 150,
  contestCase: 9_000,
  contestWord: 800,
  recordedMove: 2_500,
  /** A word on its way into the word map, a look-up there, a turn of a rollout, and a position of an endgame. */
  mappedWord: 60,
  lookUp: 12,
  searchedTurn: 10_000,
  endgameNode: 3_000,
  /** A position of a pre-endgame, with its look-ups. */
  preEndgameNode: 6_000,
  /** A search of one move in an endgame, besides its look-ups. */
  glance: 60_000,
  /** Reading one of Wordle's possible answers. */
  wordleAnswer: 1_500,
  /** A word or a cell that a search of a grid of letters tries. */
  gridStep: 30,
  dropScan: 200,
  dropScanStep: 12,
} as const;

/** The work that a job may still do. */
export class Budget {
  #left: number;

  constructor(units: number) {
    this.#left = units;
  }

  get left(): number {
    return this.#left;
  }

  spend(units: number): void {
    this.#left -= units;
    if (this.#left < 0) throw overLimit('request', 'too_much_work');
  }
}

export const UNLIMITED = new Budget(Number.POSITIVE_INFINITY);

export interface Budgeted {
  /** @internal The server's bound on a request's work. */
  budget?: Budget;
}
