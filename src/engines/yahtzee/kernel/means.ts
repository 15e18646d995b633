/**
 * The means of a run of states, a lane each. A sum of whole means in 32 bits would lose the fifth
 * decimal. So the turn is solved for each lane's distance from a base, which is added back at the end.
 */
import { FACES, GAIN, KEEP_BYTES, SEQUEL, TOTALS } from '../constants';
import { endingCount, fieldOf, gainOf, meanOf, sequelMeans, stateAfter, totalOf } from './endings';
import { futures, solveTurn, VECTOR } from './turn';

const LANES = KEEP_BYTES / 4;

export const solvedMeans = memory.data(4 * TOTALS, 64);
/** By lane: its mean after the first ending. */
const bases = memory.data(KEEP_BYTES, 64);

/** Writes in `solvedMeans` the mean of each of the first `states` of `totals`. */
export function solveMeans(states: i32): void {
  for (let first = 0; first < states; first += LANES) {
    for (let lane = 0; lane < LANES; lane++)
      store<f32>(4 * lane, meanOf(stateAfter(0, totalOf(first + lane))), bases);
    for (let ending = 0, count = endingCount; ending < count; ending++) {
      if (fieldOf(ending, SEQUEL) >= FACES) copyLanes(ending, first);
      else gatherLanes(ending, first);
    }
    const out = solvedMeans + 4 * first;
    solveTurn(out);
    for (let at = 0; at < KEEP_BYTES; at += VECTOR)
      v128.store(out + at, f32x4.add(v128.load(out + at), v128.load(at, bases)));
  }
}

/** After a lower box, each upper total keeps its lane. */
function copyLanes(ending: i32, first: i32): void {
  const gain = f32x4.splat(f32(fieldOf(ending, GAIN)));
  const means = sequelMeans + 4 * (fieldOf(ending, SEQUEL) * TOTALS + first);
  for (let at = 0; at < KEEP_BYTES; at += VECTOR) {
    const later = f32x4.sub(v128.load(means + at), v128.load(at, bases));
    v128.store(KEEP_BYTES * ending + at, f32x4.add(gain, later), futures);
  }
}

function gatherLanes(ending: i32, first: i32): void {
  for (let lane = 0; lane < LANES; lane++) {
    const total = totalOf(first + lane);
    const later = meanOf(stateAfter(ending, total)) - load<f32>(4 * lane, bases);
    store<f32>(KEEP_BYTES * ending + 4 * lane, f32(gainOf(ending, total)) + later, futures);
  }
}
