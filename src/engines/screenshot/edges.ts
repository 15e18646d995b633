/** The straight edges in a part of a picture, upright and level. Faint ones count nearly as much as bold ones. */
import type { Box, Picture } from './picture.ts';
import { resample } from './resample.ts';

/** An edge is measured over this many pixels of its length, which evens out noise and curves. */
const RUN = 5;
/** A change of colour this large, summed over the three channels, counts as half an edge. */
const HALF_EDGE = 16;

/** The edges that run one way. A `line` is a column of pixels for upright edges, and a row for level ones. */
export class Edges {
  readonly lines: number;
  readonly length: number;
  /** For each line, its edge strength summed up to each pixel. */
  readonly #sums: Float32Array;

  /** `across` and `along` are the steps in `rgb` to the next line, and to the next pixel of a line. */
  constructor(rgb: Float32Array, lines: number, length: number, across: number, along: number) {
    this.lines = lines;
    this.length = length;
    const sums = new Float32Array(lines * (length + 1));
    const half = RUN >> 1;
    for (let line = 1; line < lines - 1; line++) {
      let red = 0;
      let green = 0;
      let blue = 0;
      for (let pixel = -half, out = line * (length + 1); pixel < length; pixel++) {
        if (pixel + half < length) {
          const at = line * across + (pixel + half) * along;
          red += rgb[at + across] - rgb[at - across];
          green += rgb[at + across + 1] - rgb[at - across + 1];
          blue += rgb[at + across + 2] - rgb[at - across + 2];
        }
        if (pixel > half) {
          const at = line * across + (pixel - half - 1) * along;
          red -= rgb[at + across] - rgb[at - across];
          green -= rgb[at + across + 1] - rgb[at - across + 1];
          blue -= rgb[at + across + 2] - rgb[at - across + 2];
        }
        if (pixel < 0) continue;
        const change = ((Math.abs(red) + Math.abs(green) + Math.abs(blue)) / RUN) ** 2;
        sums[out + 1] = sums[out++] + change / (change + HALF_EDGE ** 2);
      }
    }
    this.#sums = sums;
  }

  /** How much of a stretch of a line is an edge, from 0 to 1. All three are whole pixels within the picture. */
  along(line: number, from: number, to: number): number {
    const start = line * (this.length + 1);
    return (this.#sums[start + to] - this.#sums[start + from]) / (to - from);
  }

  /** Where the stretches of this length start that are at least this much an edge. */
  startsOf(line: number, length: number, least: number): number[] {
    const starts: number[] = [];
    for (let from = 0; from + length <= this.length; ) {
      const lacking = least - this.along(line, from, from + length);
      if (lacking <= 0) starts.push(from);
      // Each step adds one pixel of edge at most, so fewer steps cannot make up what is lacking.
      from += Math.max(1, Math.floor(lacking * length));
    }
    return starts;
  }

  /** How much of a stretch is an edge, on the strongest line within `slack` of a place. What is outside the picture has no edge. */
  near(place: number, slack: number, from: number, to: number): number {
    const start = Math.max(0, Math.round(from));
    const end = Math.min(this.length, Math.round(to));
    const last = Math.min(this.lines - 1, Math.floor(place + slack));
    let strongest = 0;
    for (let line = Math.max(0, Math.floor(place - slack)); line <= last && start < end; line++)
      strongest = Math.max(strongest, this.along(line, start, end));
    return strongest;
  }

  /** For every line, how much of this stretch is an edge. */
  profile(from = 0, to = this.length): Float32Array {
    return Float32Array.from({ length: this.lines }, (_, line) => this.near(line, 0, from, to));
  }
}

/** The edges of a region that has been shrunk to save work. Boxes in it are in its own pixels. */
export class EdgeMap {
  readonly upright: Edges;
  readonly level: Edges;
  readonly width: number;
  readonly height: number;
  readonly #region: Box;
  readonly #shrink: number;

  constructor(picture: Picture, region: Box, shrink: number) {
    const width = Math.ceil(region.width / shrink);
    const height = Math.ceil(region.height / shrink);
    const whole = { ...region, width: width * shrink, height: height * shrink };
    const rgb = resample(picture, whole, width, height);
    this.upright = new Edges(rgb, width, height, 3, 3 * width);
    this.level = new Edges(rgb, height, width, 3 * width, 3);
    this.width = width;
    this.height = height;
    this.#region = region;
    this.#shrink = shrink;
  }

  /** How much of each side of a box is an edge: left, right, top and bottom. Corners may be round, so they are left out. */
  sidesOf({ x, y, width, height }: Box): number[] {
    const slack = Math.max(1, 0.09 * width);
    const upright = (at: number) =>
      this.upright.near(at, slack, y + 0.2 * height, y + 0.8 * height);
    const level = (at: number) => this.level.near(at, slack, x + 0.2 * width, x + 0.8 * width);
    return [upright(x), upright(x + width), level(y), level(y + height)];
  }

  toPicture({ x, y, width, height }: Box): Box {
    const shrink = this.#shrink;
    const region = this.#region;
    return {
      x: region.x + x * shrink,
      y: region.y + y * shrink,
      width: width * shrink,
      height: height * shrink,
    };
  }

  fromPicture({ x, y, width, height }: Box): Box {
    const shrink = this.#shrink;
    const region = this.#region;
    return {
      x: (x - region.x) / shrink,
      y: (y - region.y) / shrink,
      width: width / shrink,
      height: height / shrink,
    };
  }
}
