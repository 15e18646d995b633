/** Evenly spaced lines among a picture's edges, found by sliding a comb along each axis. */
import type { EdgeMap } from './edges.ts';
import { maxBy, range } from './numbers.ts';
import type { Box } from './picture.ts';

/** Along one axis, line `n` is at `origin + n * pitch`. */
export interface Ruling {
  origin: number;
  pitch: number;
}

export interface Lattice {
  columns: Ruling;
  rows: Ruling;
}

export const cellOf = ({ columns, rows }: Lattice, row: number, column: number): Box => ({
  x: columns.origin + column * columns.pitch,
  y: rows.origin + row * rows.pitch,
  width: columns.pitch,
  height: rows.pitch,
});

/** The inner lines of the smallest board. */
const TEETH = 10;
const LEAST_PITCH = 10;
/** A picture that is zoomed in further than this is not even known for a board. */
const FEWEST_CELLS = 6;
/** Each pitch that is tried is this much larger than the last. */
const PITCH_STEP = 1.008;
/** A cell's height may be this many steps from its width. */
const MOST_SKEW = 16;
/** What a step of skew costs a lattice's strength, so that square cells win a tie. */
const SKEW_COST = 0.001;
/** Below this, the lines stand out too little to be a board's. */
const LEAST_STRENGTH = 0.02;

/** The likeliest lattices, best first. Line 0 of each is one of its `TEETH` strongest in a row. */
export function findLattices(edges: EdgeMap, most: number): Lattice[] {
  const pitches: number[] = [];
  const largest = Math.min(edges.width, edges.height) / FEWEST_CELLS;
  for (let pitch = LEAST_PITCH; pitch <= largest; pitch *= PITCH_STEP) pitches.push(pitch);
  const across = edges.upright.profile();
  const down = edges.level.profile();
  const heights = bestCombs(down, pitches);
  const pairs = bestCombs(across, pitches).map((columns, step) => {
    const near = range(2 * MOST_SKEW + 1, step - MOST_SKEW).filter((other) => other in heights);
    const strengthAt = (other: number) =>
      heights[other].strength - SKEW_COST * Math.abs(other - step);
    const rows = heights[maxBy(near, strengthAt)];
    return { columns, rows, strength: Math.sqrt(columns.strength * rows.strength) };
  });
  const chosen: typeof pairs = [];
  for (const pair of pairs.sort((a, b) => b.strength - a.strength)) {
    if (chosen.length === most || pair.strength < LEAST_STRENGTH) break;
    const isNew = chosen.every(
      ({ columns }) => Math.abs(columns.pitch / pair.columns.pitch - 1) > 0.05,
    );
    if (isNew) chosen.push(pair);
  }
  return chosen.map(({ columns, rows }) => ({
    columns: sharpened(columns, across, range(TEETH)),
    rows: sharpened(rows, down, range(TEETH)),
  }));
}

/**
 * For each pitch, where a comb fits best. A tooth gains what its line has more than the middle of
 * the next cell, so a comb of twice the true pitch gains nothing.
 */
function bestCombs(profile: Float32Array, pitches: number[]) {
  let slack = 0;
  let widened = profile;
  return pitches.map((pitch) => {
    for (; slack < Math.round(0.06 * pitch); slack++)
      widened = widened.map((own, at, all) => Math.max(own, all[at - 1] ?? 0, all[at + 1] ?? 0));
    return bestComb(widened, pitch);
  });
}

function bestComb(profile: Float32Array, pitch: number) {
  const best = { origin: 0, pitch, strength: 0 };
  for (let origin = 0; origin < profile.length; origin++) {
    let total = 0;
    for (
      let tooth = 0, at = origin + 0.5;
      tooth < TEETH && at + pitch / 2 < profile.length;
      tooth++, at += pitch
    )
      total += profile[at | 0] - profile[(at + pitch / 2) | 0];
    if (total / TEETH <= best.strength) continue;
    best.origin = origin + 0.5;
    best.strength = total / TEETH;
  }
  return best;
}

/** The ruling, moved a little so that these lines run down the middle of the gaps between cells. */
export function sharpened(
  { origin, pitch }: Ruling,
  profile: Float32Array,
  lines: number[],
): Ruling {
  // A gap has an edge on each side. The blur is wide enough to make the two one peak.
  const blur = Math.max(1.2, 0.085 * pitch);
  const blurred = profile.map((_, centre) => {
    let total = 0;
    for (let at = Math.ceil(centre - 3 * blur); at <= centre + 3 * blur; at++)
      total += (profile[at] ?? 0) * Math.exp(-(((at - centre) / blur) ** 2) / 2);
    return total;
  });
  const strengthAt = (place: number) => {
    const before = Math.floor(place - 0.5);
    const share = place - 0.5 - before;
    return (blurred[before] ?? 0) * (1 - share) + (blurred[before + 1] ?? 0) * share;
  };
  const first = lines[0];
  const span = lines[lines.length - 1] - first;
  const shifts = range(31, -15).map((step) => (step * pitch) / 100);
  const rulings = shifts.flatMap((atFirst) =>
    shifts.map((atLast) => {
      const stretch = (atLast - atFirst) / span;
      return { origin: origin + atFirst - first * stretch, pitch: pitch + stretch };
    }),
  );
  return maxBy(rulings, (ruling) =>
    lines.reduce((total, line) => total + strengthAt(ruling.origin + line * ruling.pitch), 0),
  );
}
