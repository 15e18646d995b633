import type { Move } from './position.ts';

const SLOT_BITS = 13;
const [HASH, STAMP, MOVE, LOW, HIGH, SLOT] = [0, 1, 2, 3, 4, 5];

export const NO_MOVE: Move = 0;
/** More than any margin, and still a small integer. */
export const INFINITE = 1 << 24;

/**
 * What a search has learned of the positions it met: the best move, and bounds on the value. The
 * bounds hold for one pass only, as each pass looks further; the move guides the next.
 */
export class Transpositions {
  readonly #slots = new Int32Array(SLOT << SLOT_BITS);
  #pass = 0;

  /** Forgets everything, so that a move never depends on the searches before it. */
  clear(): void {
    this.#slots.fill(0);
    this.#pass = 0;
  }

  nextPass(): void {
    this.#pass++;
  }

  move(hash: number): Move {
    return this.#slots[slotOf(hash) + HASH] === hash ? this.#slots[slotOf(hash) + MOVE] : NO_MOVE;
  }

  low(hash: number): number {
    return this.#isCurrent(hash) ? this.#slots[slotOf(hash) + LOW] : -INFINITE;
  }

  high(hash: number): number {
    return this.#isCurrent(hash) ? this.#slots[slotOf(hash) + HIGH] : INFINITE;
  }

  store(hash: number, move: Move, low: number, high: number): void {
    const slot = slotOf(hash);
    this.#slots[slot + HASH] = hash;
    this.#slots[slot + STAMP] = this.#pass;
    this.#slots[slot + MOVE] = move;
    this.#slots[slot + LOW] = low;
    this.#slots[slot + HIGH] = high;
  }

  #isCurrent(hash: number): boolean {
    const slot = slotOf(hash);
    return this.#slots[slot + HASH] === hash && this.#slots[slot + STAMP] === this.#pass;
  }
}

const slotOf = (hash: number) => (hash & ((1 << SLOT_BITS) - 1)) * SLOT;
