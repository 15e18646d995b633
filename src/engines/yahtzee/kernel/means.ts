/** The means of a run of states, a lane each. They are 64-bit floats, as 32-bit ones would lose the fifth decimal. */
import { KEEP_BYTES, TOTALS } from '../constants';
import { endingCount, gainOf, meanOf, stateAfter, totalOf } from './endings';
import { futures, solveTurn } from './turn';

const LANES = KEEP_BYTES / 8;

export const solvedMeans = memory.data(8 * TOTALS, 64);

/** Writes in `solvedMeans` the mean of each of the first `states` of `totals`. */
export function solveMeans(states: i32): void {
  for (let first = 0; first < states; first += LANES) {
    for (let lane = 0; lane < LANES; lane++) {
      const total = totalOf(first + lane);
      for (let ending = 0, count = endingCount; ending < count; ending++) {
        const future = f64(gainOf(ending, total)) + meanOf(stateAfter(ending, total));
        store<f64>(KEEP_BYTES * ending + 8 * lane, future, futures);
      }
    }
    solveTurn<f64>(solvedMeans + 8 * first);
  }
}
