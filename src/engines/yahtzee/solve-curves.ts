import { ChanceEncoder, chancesOfBytes } from './chance-bytes.ts';
import { ALL_BUT_CERTAIN, LONGEST_CURVE, MOST_SAMPLES, NEAREST, TOTALS } from './constants.ts';
import { Curves, storedResolution } from './curves.ts';
import type { Sampling } from './sampling.ts';
import { earnsBonusIn, openIn, type State, stateOf } from './state.ts';
import { totalsInRun } from './table-layout.ts';
import { TargetTurn, VECTOR_LANES } from './target-turn.ts';
import type { ValueTable, Variant } from './variant.ts';

/** The errors of sampling add up from turn to turn, so the solver works with this many times the samples that are stored. */
const FINER = 1.6;
/** The solver's samples come in multiples of this, and so fill whole vectors. */
const SAMPLES_STEP = 2 * VECTOR_LANES;
const POINTS_AT_ONCE = 32;

/** By backward induction: the curves of the states whose mask of open boxes is at most `last`. */
export function solveCurves(variant: Variant, means: ValueTable, last = variant.allBoxes): Curves {
  const resolution = storedResolution(variant);
  const working = new Curves(
    variant,
    means,
    resolution.map((samples) => SAMPLES_STEP * Math.round((FINER * samples) / SAMPLES_STEP)),
  );
  const stored = new Curves(variant, means, resolution);
  const turn = new TargetTurn(working);
  const encoder = new ChanceEncoder();
  const chances = new Float32Array(Math.max(LONGEST_CURVE, TOTALS * MOST_SAMPLES));

  const solveWhole = (state: State) => {
    let length = 1;
    chances[0] = 1;
    for (; openIn(state) !== 0 && chances[length - 1] > 0; length += POINTS_AT_ONCE) {
      chances.set(turn.solveState(state, length, POINTS_AT_ONCE), length);
    }
    for (const curves of [working, stored]) curves.writeWhole(state, chances.subarray(0, length));
  };
  const solveRun = (state: State) => {
    turn.begin(state);
    const [fine, coarse] = [working.samplingOf(state), stored.samplingOf(state)];
    if (fine && coarse) {
      const bytes = working.bytesOfRun(state);
      encoder.encode(turn.solveRun(state, fine.distances), bytes);
      resample(bytes, fine, coarse, variant.layout.runIn(means, state), chances);
      encoder.encode(chances, stored.bytesOfRun(state));
    } else {
      for (const upper of totalsInRun(state))
        solveWhole(stateOf(openIn(state), upper, earnsBonusIn(state)));
    }
  };

  for (let open = 0; open <= last; open++) {
    for (const earnsBonus of variant.bonusCases(open)) solveRun(stateOf(open, 0, earnsBonus));
  }
  return stored;
}

/**
 * Writes in `chances` a run's curves at the `coarse` distances, from its `fine` samples. A distance
 * has the same weights in every state, so they are looked up once for the run.
 */
function resample(
  bytes: Uint8Array,
  fine: Sampling,
  { distances }: Sampling,
  means: Float32Array,
  chances: Float32Array,
): void {
  const ofByte = chancesOfBytes();
  const { firsts, weights } = fine;
  const fineCount = fine.distances.length;
  for (let i = 0; i < distances.length; i++) {
    const place = distances[i] - fine.distances[0];
    const a = weights[NEAREST * place];
    const b = weights[NEAREST * place + 1];
    const c = weights[NEAREST * place + 2];
    const d = weights[NEAREST * place + 3];
    for (let lane = 0, at = firsts[place]; lane < means.length; lane++, at += fineCount) {
      const cubic =
        a * ofByte[bytes[at]] +
        b * ofByte[bytes[at + 1]] +
        c * ofByte[bytes[at + 2]] +
        d * ofByte[bytes[at + 3]];
      const isSure = Math.round(means[lane]) + distances[i] <= 0;
      chances[lane * distances.length + i] = isSure
        ? 1
        : Math.min(ALL_BUT_CERTAIN, Math.max(0, cubic));
    }
  }
}
