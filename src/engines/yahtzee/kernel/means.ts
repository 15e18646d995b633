/** The means of a run of states, a lane each. They are 64-bit floats, as 32-bit ones would lose the fifth decimal. */
import { FACES, GAIN, KEEP_BYTES, SEQUEL, TOTALS } from '../constants';
import { endingCount, fieldOf, gainOf, meanOf, sequelMeans, stateAfter, totalOf } from './endings';
import { futures, solveTurn } from './turn';

const LANES = KEEP_BYTES / 8;

export const solvedMeans = memory.data(8 * TOTALS, 64);

/** Writes in `solvedMeans` the mean of each of the first `states` of `totals`. */
export function solveMeans(states: i32): void {
  for (let first = 0; first < states; first += LANES) {
    for (let ending = 0, count = endingCount; ending < count; ending++) {
      if (fieldOf(ending, SEQUEL) >= FACES) copyLanes(ending, first);
      else gatherLanes(ending, first);
    }
    solveTurn<f64>(solvedMeans + 8 * first);
  }
}

/** After a lower box, each upper total keeps its lane. */
function copyLanes(ending: i32, first: i32): void {
  const gain = f64x2.splat(fieldOf(ending, GAIN));
  const means = sequelMeans + 4 * (fieldOf(ending, SEQUEL) * TOTALS + first);
  for (let lane = 0; lane < LANES; lane += 2) {
    const later = f64x2.promote_low_f32x4(v128.load64_zero(means + 4 * lane));
    v128.store(KEEP_BYTES * ending + 8 * lane, f64x2.add(gain, later), futures);
  }
}

function gatherLanes(ending: i32, first: i32): void {
  for (let lane = 0; lane < LANES; lane += 2) {
    const both = f64x2(
      futureOf(ending, totalOf(first + lane)),
      futureOf(ending, totalOf(first + lane + 1)),
    );
    v128.store(KEEP_BYTES * ending + 8 * lane, both, futures);
  }
}

function futureOf(ending: i32, total: i32): f64 {
  return f64(gainOf(ending, total)) + meanOf(stateAfter(ending, total));
}
