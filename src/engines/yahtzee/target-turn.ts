import { chancesOfBytes } from './chance-bytes.ts';
import { NEAREST } from './constants.ts';
import type { Curves } from './curves.ts';
import type { Sampling } from './sampling.ts';
import { type State, upperIn } from './state.ts';
import { totalsInRun } from './table-layout.ts';
import { TurnKernel } from './turn-kernel.ts';

/** The targets in one vector. */
export const VECTOR_LANES = 4;

/** Solves a turn for many targets at once, a lane each. kernel/chances.ts does the arithmetic. */
export class TargetTurn {
  readonly #curves: Curves;
  readonly #kernel: TurnKernel;
  readonly #targets: Int32Array;
  readonly #solved: Float32Array;
  readonly #sequelBytes: Uint8Array;
  readonly #wholes: Uint16Array;
  #wholesEnd = 0;
  /** Where each sampling that the kernel has been given starts. */
  readonly #firstPlaces = new Map<Sampling, number>();
  #placesEnd = 0;

  constructor(curves: Curves) {
    this.#curves = curves;
    this.#kernel = new TurnKernel(curves.variant);
    const kernel = this.#kernel.exports;
    const { buffer } = kernel.memory;
    new Float32Array(buffer, kernel.chanceOfByte.value).set(chancesOfBytes());
    this.#targets = new Int32Array(buffer, kernel.targets.value);
    this.#solved = new Float32Array(buffer, kernel.solvedChances.value);
    this.#sequelBytes = new Uint8Array(buffer, kernel.sequelBytes.value);
    this.#wholes = new Uint16Array(buffer, kernel.wholes.value);
  }

  /** Gets ready for the states that differ from this one only in their upper total. */
  begin(state: State): void {
    this.#wholesEnd = 0;
    this.#kernel.begin(this.#curves.means, state, this.#loadSequel);
  }

  /** The best chance of each of `count` numbers of points, from `lowest` up. The next call overwrites them. */
  solveState(state: State, lowest: number, count: number): Float32Array {
    for (let i = 0; i < count; i++) this.#targets[i] = lowest + i;
    this.#kernel.totals[0] = upperIn(state);
    this.#kernel.exports.solveChances(1, Math.ceil(count / VECTOR_LANES));
    return this.#solved.subarray(0, count);
  }

  /** The same for each state in a run, at these distances from its mean. They must fill whole vectors. */
  solveRun(state: State, distances: Int32Array): Float32Array {
    const targets = this.#targets;
    const means = this.#curves.variant.layout.runIn(this.#curves.means, state);
    let count = 0;
    for (let lane = 0; lane < means.length; lane++) {
      const mean = Math.round(means[lane]);
      for (let i = 0; i < distances.length; i++) targets[count++] = mean + distances[i];
    }
    this.#kernel.totals.set(totalsInRun(state));
    this.#kernel.exports.solveChances(means.length, distances.length / VECTOR_LANES);
    return this.#solved.subarray(0, count);
  }

  readonly #loadSequel = (sequel: number, next: State): void => {
    const { loadSampled, loadWhole } = this.#kernel.exports;
    const sampling = this.#curves.samplingOf(next);
    const states = totalsInRun(next).length;
    this.#sequelBytes.set(this.#curves.bytesOfRun(next));
    if (sampling) {
      const { distances, firsts } = sampling;
      const firstPlace = this.#firstPlaces.get(sampling) ?? this.#loadSampling(sampling);
      loadSampled(sequel, states, distances.length, distances[0], firstPlace, firsts.length);
    } else {
      const { start, parts } = this.#curves.wholeOfRun(next);
      this.#wholes.set(parts, this.#wholesEnd);
      loadWhole(sequel, states, this.#wholesEnd - start);
      this.#wholesEnd += parts.length;
    }
  };

  #loadSampling(sampling: Sampling): number {
    const { memory, firsts, weights } = this.#kernel.exports;
    const firstPlace = this.#placesEnd;
    new Uint8Array(memory.buffer, firsts.value).set(sampling.firsts, firstPlace);
    new Float32Array(memory.buffer, weights.value).set(sampling.weights, NEAREST * firstPlace);
    // One more place is left at 0, for every target past the curve's end.
    this.#placesEnd += sampling.firsts.length + 1;
    this.#firstPlaces.set(sampling, firstPlace);
    return firstPlace;
  }
}
