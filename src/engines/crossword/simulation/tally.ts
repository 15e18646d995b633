import type { Outcome } from './rollouts.ts';

/** A prime, so that the dealer's cycle of first draws falls evenly on the batches. */
const BATCHES = 127;

/**
 * One move's outcomes, summed in batches by the deal's number. Two moves that have met the same deals
 * can so be compared batch by batch, in the same small memory however many deals there are.
 */
export class Tally {
  count = 0;
  readonly chances = new Float64Array(BATCHES);
  readonly spreads = new Float64Array(BATCHES);

  add([chance, spread]: Outcome): void {
    const batch = this.count++ % BATCHES;
    this.chances[batch] += chance;
    this.spreads[batch] += spread;
  }

  /** The mean over the deals of some figure, given its sum in each batch, and the standard error of that mean. */
  meanOf(sumIn: (batch: number) => number): { mean: number; error: number } {
    const { count } = this;
    const batches = Math.min(count, BATCHES);
    let [total, squares] = [0, 0];
    for (let batch = 0; batch < batches; batch++) total += sumIn(batch);
    const mean = total / count;
    for (let batch = 0; batch < batches; batch++) {
      const surplus = sumIn(batch) - mean * Math.ceil((count - batch) / BATCHES);
      squares += surplus * surplus;
    }
    return { mean, error: Math.sqrt((squares * batches) / Math.max(1, batches - 1)) / count };
  }
}
