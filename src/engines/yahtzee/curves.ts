/**
 * Each state's curve: by a number of points, the best chance of making that many more. In full they
 * would take 800 MB. States lie in the order of their open boxes, their bonus and their upper total.
 *
 *   two boxes open or fewer   in `bytes`, where the curve starts and ends in `whole`, as 32 bits each;
 *                             and there, its chance at every point, as 16 bits
 *   more                      in `bytes`, its chance at each of a `Sampling`'s distances from its mean
 *
 * chance-bytes.ts says what a byte means.
 */
import { popcount } from '../common/index.ts';
import { UPPER_BOXES } from './boxes.ts';
import { chancesOfBytes } from './chance-bytes.ts';
import { ALL_BUT_CERTAIN, CERTAIN, LONGEST_CURVE, RANGE_BYTES } from './constants.ts';
import { type Resolution, Sampling, TAILS, TAILS_WITHOUT_BONUS } from './sampling.ts';
import { earnsBonusIn, openIn, type State, stateOf } from './state.ts';
import { firstInRun, LANE_TOTALS, totalsInRun } from './table-layout.ts';
import type { ValueTable, Variant } from './variant.ts';

export const MOST_BOXES_WHOLE = 2;

/** Room for the whole curves of any rules, while they are being written. */
const MOST_WHOLE = 1_000_000;

/** That of a stored table. Yatzy has nearly three times as many states, and so fewer samples for each. */
export const storedResolution = ({ categories }: Variant): Resolution =>
  categories.length > 13 ? [64, 24, 14, 10] : [80, 32, 20, 16];

export class Curves {
  readonly bytes: Uint8Array;
  /** How many bytes there should be. */
  readonly size: number;
  readonly variant: Variant;
  readonly means: ValueTable;
  readonly #resolution: Resolution;
  readonly #view: DataView;
  readonly #whole: Uint16Array;
  #wholeEnd: number;
  /** The chances of the sampled curve that was read last, and its address. */
  readonly #samples = new Float64Array(256);
  #samplesAt = -1;
  readonly #samplings: Sampling[] = [];
  /** States that differ only in their upper total lie in a run. By run: its address, and its first state's place among the means. */
  readonly #starts: Int32Array;
  readonly #firsts: Int32Array;

  constructor(
    variant: Variant,
    means: ValueTable,
    resolution: Resolution,
    stored?: { bytes: Uint8Array; whole: Uint16Array },
  ) {
    this.variant = variant;
    this.means = means;
    this.#resolution = resolution;
    this.#starts = new Int32Array(2 * (variant.allBoxes + 1));
    this.#firsts = new Int32Array(this.#starts.length);
    let size = 0;
    for (let open = 0; open <= variant.allBoxes; open++) {
      const uppers = LANE_TOTALS[open & UPPER_BOXES];
      for (const earnsBonus of variant.bonusCases(open)) {
        const first = stateOf(open, uppers[0], earnsBonus);
        const each = bytesEach(this.samplingOf(first));
        this.#starts[runOf(first)] = size;
        this.#firsts[runOf(first)] = variant.layout.indexOf(first);
        size += each * uppers.length;
      }
    }
    this.size = size;
    this.bytes = stored?.bytes ?? new Uint8Array(size);
    this.#whole = stored?.whole ?? new Uint16Array(MOST_WHOLE);
    this.#wholeEnd = stored?.whole.length ?? 0;
    this.#view = new DataView(this.bytes.buffer, this.bytes.byteOffset, this.bytes.byteLength);
  }

  get whole(): Uint16Array {
    return this.#whole.subarray(0, this.#wholeEnd);
  }

  /** The part of `bytes` that holds a state's run. */
  bytesOfRun(state: State): Uint8Array {
    const sampling = this.samplingOf(state);
    const at = this.#addressOf(firstInRun(state), sampling);
    return this.bytes.subarray(at, at + bytesEach(sampling) * totalsInRun(state).length);
  }

  /** The part of `whole` that holds a state's run, and where it starts. */
  wholeOfRun(state: State): { start: number; parts: Uint16Array } {
    const at = this.#addressOf(firstInRun(state), undefined);
    const start = this.#view.getUint32(at, true);
    const end = this.#view.getUint32(at + RANGE_BYTES * totalsInRun(state).length - 4, true);
    return { start, parts: this.#whole.subarray(start, end) };
  }

  /** From so many points on, a state's chance is 0. */
  lengthOf(state: State): number {
    const sampling = this.samplingOf(state);
    if (sampling) return this.#meanOf(state) + sampling.distances[0] + sampling.firsts.length;
    const at = this.#addressOf(state, undefined);
    return this.#view.getUint32(at + 4, true) - this.#view.getUint32(at, true);
  }

  /** Takes a whole curve's chances at every point from 0. */
  writeWhole(state: State, chances: Float32Array): void {
    const at = this.#addressOf(state, undefined);
    this.#view.setUint32(at, this.#wholeEnd, true);
    for (let points = 0; points < chances.length; points++) {
      const part = Math.round(CERTAIN * chances[points]);
      if (part > 0) this.#whole[this.#wholeEnd++] = part;
    }
    this.#view.setUint32(at + 4, this.#wholeEnd, true);
  }

  /** Writes in `chances`, from `start`, the chance of making each of `targets` less `gained`. */
  read(state: State, targets: Int32Array, gained: number, chances: Float32Array, start = 0): void {
    const { bytes } = this;
    const whole = this.#whole;
    const sampling = this.samplingOf(state);
    const at = this.#addressOf(state, sampling);
    if (!sampling) {
      const [first, end] = [this.#view.getUint32(at, true), this.#view.getUint32(at + 4, true)];
      for (let i = 0; i < targets.length; i++) {
        const index = first + Math.max(0, targets[i] - gained);
        chances[start + i] = index < end ? whole[index] / CERTAIN : 0;
      }
      return;
    }
    const { distances, firsts, weights } = sampling;
    const samples = this.#samples;
    // The same curve is often read many times in a row.
    for (let i = 0; i < distances.length && at !== this.#samplesAt; i++)
      samples[i] = chancesOfBytes()[bytes[at + i]];
    this.#samplesAt = at;
    const lowest = this.#meanOf(state) + distances[0];
    for (let i = 0; i < targets.length; i++) {
      const points = targets[i] - gained;
      const place = points - lowest;
      if (points <= 0 || place < 0 || place >= firsts.length) {
        if (points <= 0) chances[start + i] = 1;
        else chances[start + i] = place < 0 ? ALL_BUT_CERTAIN : 0;
        continue;
      }
      const first = firsts[place];
      const chance =
        weights[4 * place] * samples[first] +
        weights[4 * place + 1] * samples[first + 1] +
        weights[4 * place + 2] * samples[first + 2] +
        weights[4 * place + 3] * samples[first + 3];
      // A cubic may overshoot.
      if (chance >= 0 && chance <= ALL_BUT_CERTAIN) chances[start + i] = chance;
      else chances[start + i] = chance > 0 ? ALL_BUT_CERTAIN : 0;
    }
  }

  #meanOf(state: State): number {
    return Math.round(this.means[this.variant.layout.indexOf(state)]);
  }

  #addressOf(state: State, sampling: Sampling | undefined): number {
    const each = bytesEach(sampling);
    const run = runOf(state);
    return this.#starts[run] + each * (this.variant.layout.indexOf(state) - this.#firsts[run]);
  }

  /** Where a state's curve is sampled, or nothing if it is kept whole. */
  samplingOf(state: State): Sampling | undefined {
    const open = popcount(openIn(state));
    if (open <= MOST_BOXES_WHOLE) return undefined;
    const { yahtzee, yahtzeeBonus } = this.variant;
    // The Yahtzee box is filled to no gain, is open, or earns bonuses.
    const kind = earnsBonusIn(state) ? 2 : (openIn(state) >> yahtzee) & 1;
    this.#samplings[3 * open + kind] ??= new Sampling(
      this.#resolution[open - MOST_BOXES_WHOLE - 1] ?? this.#resolution.at(-1),
      open,
      yahtzeeBonus > 0 ? TAILS[kind] : TAILS_WITHOUT_BONUS[kind],
    );
    return this.#samplings[3 * open + kind];
  }
}

const bytesEach = (sampling: Sampling | undefined): number =>
  sampling?.distances.length ?? RANGE_BYTES;

const runOf = (state: State): number => 2 * openIn(state) + Number(earnsBonusIn(state));

export const EVERY_POINT = Int32Array.from({ length: LONGEST_CURVE }, (_, points) => points);
