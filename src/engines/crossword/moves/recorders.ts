/** What becomes of the moves that the generator finds. */

import type { Move } from '../board/move.ts';
import { type Notation, notate } from '../board/notation.ts';
import type { Squares } from '../board/squares.ts';

export interface Recorder {
  /** A move that scores less is neither built nor recorded. It may rise as moves come. */
  readonly floor: number;
  /** Nor is one that scores more. */
  readonly ceiling: number;
  record(move: Move, score: number): void;
}

export interface ScoredMove {
  move: Move;
  score: number;
}

/** A move's place in the ranking: by score, then by how it is written. */
export type Rank = Notation & { score: number };

/** A move is written out only if it ties with another. */
type Entry = ScoredMove & { written: Notation | undefined };

/** Ties are settled once they pass the list's size by this many, which bounds its memory. */
const SPARE_TIES = 16;

const compare = (a: string, b: string) => (a < b ? -1 : a > b ? 1 : 0);

/**
 * Records the best `size` moves, of those that rank below `after` if that is given. It keeps them in
 * order of score alone, with all that tie for last, as most ties drop out before they need settling.
 */
export class TopMoves implements Recorder {
  floor = 0;
  readonly ceiling: number;
  readonly #squares: Squares;
  readonly #size: number;
  readonly #entries: Entry[] = [];
  readonly #after: Entry | undefined;

  constructor(squares: Squares, size: number, after?: Rank) {
    this.ceiling = after?.score ?? Number.POSITIVE_INFINITY;
    this.#squares = squares;
    this.#size = size;
    this.#after = after && { move: 0, score: after.score, written: after };
  }

  record(move: Move, score: number): void {
    const entries = this.#entries;
    const entry: Entry = { move, score, written: undefined };
    if (this.#after && this.#order(entry, this.#after) <= 0) return;
    let at = entries.length;
    for (; at > 0 && entries[at - 1].score < score; at--) entries[at] = entries[at - 1];
    entries[at] = entry;
    if (entries.length < this.#size) return;
    this.floor = entries[this.#size - 1].score;
    while (entries[entries.length - 1].score < this.floor) entries.pop();
    if (entries.length > 2 * this.#size + SPARE_TIES) this.best();
  }

  /** Best first. Call it before the position changes. */
  best(): ScoredMove[] {
    this.#entries.sort((a, b) => this.#order(a, b)).splice(this.#size);
    return this.#entries;
  }

  #order(a: Entry, b: Entry): number {
    if (a.score !== b.score) return b.score - a.score;
    a.written ??= notate(this.#squares, a.move);
    b.written ??= notate(this.#squares, b.move);
    return compare(a.written.at, b.written.at) || compare(a.written.word, b.written.word);
  }
}
