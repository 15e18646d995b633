import { TOTALS } from './constants.ts';
import type { State } from './state.ts';
import { totalsInRun } from './table-layout.ts';
import { TurnKernel } from './turn-kernel.ts';
import type { ValueTable, Variant } from './variant.ts';

/** Solves a turn for many upper totals at once, a lane each. kernel/means.ts does the arithmetic. */
export class Turn {
  readonly variant: Variant;
  readonly #kernel: TurnKernel;
  readonly #solved: Float32Array;

  constructor(variant: Variant) {
    this.variant = variant;
    this.#kernel = new TurnKernel(variant);
    const { memory, solvedMeans } = this.#kernel.exports;
    this.#solved = new Float32Array(memory.buffer, solvedMeans.value, TOTALS);
  }

  /** For each state in this one's run: the points to come. The next call overwrites them. */
  solve(table: ValueTable, state: State): Float32Array {
    const totals = totalsInRun(state);
    this.#kernel.begin(table, state);
    this.#kernel.totals.set(totals);
    this.#kernel.exports.solveMeans(totals.length);
    return this.#solved.subarray(0, totals.length);
  }
}
