/** Where a curve is sampled, as distances from its state's mean, and how the points between are read. A table's format rests on every number here. */
import { NEAREST } from './constants.ts';

/** How many samples a curve has, by its open boxes from three. With few it is a flight of steps, and with many it is smooth. */
export type Resolution = readonly number[];

/** In standard deviations: how far the samples reach on each side, and the middle part where they lie closest. */
const BELOW = 2.7;
const ABOVE = 3.2;
const MIDDLE = 0.8;

/**
 * `windfall` is how many points further the samples reach, for the five alikes that may come. Past
 * them the chance falls by a factor of e in every `fade` points.
 */
interface Tail {
  windfall: number;
  fade: number;
}

/** By the Yahtzee box: filled to no gain, open, or earning bonuses. */
export const TAILS: Tail[] = [
  { windfall: 0, fade: 6 },
  { windfall: 80, fade: 55 },
  { windfall: 160, fade: 55 },
];
export const TAILS_WITHOUT_BONUS: Tail[] = [TAILS[0], { windfall: 50, fade: 6 }];
/** A tail ends after so many of its `fade`. */
const FADES = 5;

export class Sampling {
  readonly distances: Int32Array;
  /** For each distance from the first to the tail's end: the first of its nearest samples, and their weights. */
  readonly firsts: Uint8Array;
  readonly weights: Float32Array;

  constructor(count: number, openBoxes: number, { windfall, fade }: Tail) {
    // This is about the standard deviation of the points to come.
    const spread = 8 * Math.sqrt(openBoxes) + 4;
    const [low, high] = [-BELOW, ABOVE + windfall / spread].map((end) => Math.asinh(end / MIDDLE));
    const distances = new Int32Array(count);
    for (let i = 0; i < count; i++) {
      const distance = Math.round(
        MIDDLE * spread * Math.sinh(low + ((high - low) * i) / (count - 1)),
      );
      distances[i] = i === 0 ? distance : Math.max(distance, distances[i - 1] + 1);
    }
    this.distances = distances;
    this.firsts = new Uint8Array(distances[count - 1] - distances[0] + 1 + FADES * fade);
    this.weights = new Float32Array(NEAREST * this.firsts.length);
    for (let at = 0, next = 1; at < this.firsts.length; at++) {
      const distance = distances[0] + at;
      const beyond = distance - distances[count - 1];
      if (beyond > 0) {
        this.firsts[at] = count - NEAREST;
        this.weights[NEAREST * (at + 1) - 1] = Math.exp(-beyond / fade);
        continue;
      }
      if (distance > distances[next]) next++;
      const first = Math.max(0, Math.min(count - NEAREST, next - NEAREST / 2));
      this.firsts[at] = first;
      // Lagrange's formula.
      for (let own = first; own < first + NEAREST; own++) {
        let weight = 1;
        for (let other = first; other < first + NEAREST; other++) {
          if (other !== own)
            weight *= (distance - distances[other]) / (distances[own] - distances[other]);
        }
        this.weights[NEAREST * at + own - first] = weight;
      }
    }
  }
}
