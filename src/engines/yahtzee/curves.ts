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
import { ALL_BUT_CERTAIN, CERTAIN, FACES, NEAREST, RANGE_BYTES } from './constants.ts';
import { type Resolution, Sampling, TAILS, TAILS_WITHOUT_BONUS } from './sampling.ts';
import { earnsBonusIn, openIn, type State, upperIn } from './state.ts';
import { firstInRun, lanesOf, laneTotals, totalsInRun } from './table-layout.ts';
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
  readonly #samplings: Sampling[] = [];
  /** By open lower boxes: where their states start in `bytes`. */
  readonly #lowerStarts: number[] = [];
  /** By how many lower boxes are open, and by open upper boxes: the bytes of the runs that come before, with one bonus case each. */
  readonly #upperStarts: Int32Array[] = [];

  constructor(
    variant: Variant,
    means: ValueTable,
    resolution: Resolution,
    stored?: { bytes: Uint8Array; whole: Uint16Array },
  ) {
    this.variant = variant;
    this.means = means;
    this.#resolution = resolution;
    let size = 0;
    for (let open = 0; open <= variant.allBoxes; open += UPPER_BOXES + 1) {
      const lowerBoxes = popcount(open);
      this.#upperStarts[lowerBoxes] ??= this.#listUpperStarts(lowerBoxes);
      this.#lowerStarts.push(size);
      size += variant.bonusCases(open).length * this.#upperStarts[lowerBoxes][UPPER_BOXES + 1];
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
    const at = this.#addressOf(firstInRun(state));
    const each = this.#bytesEach(popcount(openIn(state)));
    return this.bytes.subarray(at, at + each * totalsInRun(state).length);
  }

  /** The part of `whole` that holds a state's run, and where it starts. */
  wholeOfRun(state: State): { start: number; parts: Uint16Array } {
    const at = this.#addressOf(firstInRun(state));
    const start = this.#view.getUint32(at, true);
    const end = this.#view.getUint32(at + RANGE_BYTES * totalsInRun(state).length - 4, true);
    return { start, parts: this.#whole.subarray(start, end) };
  }

  /** Takes a whole curve's chances at every point from 0. */
  writeWhole(state: State, chances: Float32Array): void {
    const at = this.#addressOf(state);
    this.#view.setUint32(at, this.#wholeEnd, true);
    for (let points = 0; points < chances.length; points++) {
      const part = Math.round(CERTAIN * chances[points]);
      if (part > 0) this.#whole[this.#wholeEnd++] = part;
    }
    this.#view.setUint32(at + 4, this.#wholeEnd, true);
  }

  /** A state's chances from 0 points, up to `most` points or until they are 0. */
  read(state: State, most = Number.POSITIVE_INFINITY): Float32Array {
    const sampling = this.samplingOf(state);
    return neverRising(
      sampling ? this.#readSampled(state, sampling, most) : this.#readWhole(state, most),
    );
  }

  #readWhole(state: State, most: number): Float32Array {
    const at = this.#addressOf(state);
    const [start, end] = [this.#view.getUint32(at, true), this.#view.getUint32(at + 4, true)];
    const curve = new Float32Array(Math.min(end - start, most + 1));
    for (let i = 0; i < curve.length; i++) curve[i] = this.#whole[start + i] / CERTAIN;
    return curve;
  }

  #readSampled(state: State, { distances, firsts, weights }: Sampling, most: number): Float32Array {
    const { bytes } = this;
    const ofByte = chancesOfBytes();
    const at = this.#addressOf(state);
    const lowest = Math.round(this.means[this.variant.layout.indexOf(state)]) + distances[0];
    const length = Math.min(lowest + firsts.length, most + 1);
    const curve = new Float32Array(length).fill(ALL_BUT_CERTAIN);
    curve[0] = 1;
    for (let points = Math.max(1, lowest); points < length; points++) {
      const first = at + firsts[points - lowest];
      const weight = NEAREST * (points - lowest);
      const cubic =
        weights[weight] * ofByte[bytes[first]] +
        weights[weight + 1] * ofByte[bytes[first + 1]] +
        weights[weight + 2] * ofByte[bytes[first + 2]] +
        weights[weight + 3] * ofByte[bytes[first + 3]];
      // A cubic may overshoot.
      if (cubic < ALL_BUT_CERTAIN) curve[points] = Math.max(cubic, 0);
    }
    return curve;
  }

  #addressOf(state: State): number {
    const open = openIn(state);
    const lower = open >> FACES;
    const cases = this.variant.bonusCases(open).length;
    const first =
      this.#lowerStarts[lower] + cases * this.#upperStarts[popcount(lower)][open & UPPER_BOXES];
    const before =
      (earnsBonusIn(state) ? laneTotals(open).length : 0) + lanesOf(open)[upperIn(state)];
    return first + before * this.#bytesEach(popcount(open));
  }

  #listUpperStarts(lowerBoxes: number): Int32Array {
    const starts = new Int32Array(UPPER_BOXES + 2);
    for (let open = 0; open <= UPPER_BOXES; open++) {
      const each = this.#bytesEach(lowerBoxes + popcount(open));
      starts[open + 1] = starts[open] + each * laneTotals(open).length;
    }
    return starts;
  }

  /** The bytes of a state with so many boxes open. A sample takes one. */
  #bytesEach(openBoxes: number): number {
    if (openBoxes <= MOST_BOXES_WHOLE) return RANGE_BYTES;
    const resolution = this.#resolution;
    return resolution[Math.min(openBoxes - MOST_BOXES_WHOLE, resolution.length) - 1];
  }

  /** Where a state's curve is sampled, or nothing if it is kept whole. */
  samplingOf(state: State): Sampling | undefined {
    const open = popcount(openIn(state));
    if (open <= MOST_BOXES_WHOLE) return undefined;
    const { yahtzee, yahtzeeBonus } = this.variant;
    // The Yahtzee box is filled to no gain, is open, or earns bonuses.
    const kind = earnsBonusIn(state) ? 2 : (openIn(state) >> yahtzee) & 1;
    this.#samplings[3 * open + kind] ??= new Sampling(
      this.#bytesEach(open),
      open,
      yahtzeeBonus > 0 ? TAILS[kind] : TAILS_WITHOUT_BONUS[kind],
    );
    return this.#samplings[3 * open + kind];
  }
}

/** Between its samples, a curve may ripple. */
export function neverRising(curve: Float32Array): Float32Array {
  for (let i = 1; i < curve.length; i++) if (curve[i] > curve[i - 1]) curve[i] = curve[i - 1];
  return curve;
}
