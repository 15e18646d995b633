/** Evenly spaced lines among a picture's edges, found by sliding a comb along each axis. */
import type { EdgeMap, Edges } from './edges.ts';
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
/** A cell's height may differ from its width by this share. */
const MOST_SKEW = 0.13;
/** What skew costs a lattice's strength, so that square cells win a tie. */
const SKEW_COST = 0.125;
/** Below this, the lines stand out too little to be a board's. */
const LEAST_STRENGTH = 0.02;

/** The likeliest lattices, best first. Line 0 of each is one of its `TEETH` strongest in a row. */
export function findLattices(edges: EdgeMap, most: number): Lattice[] {
  const pitches: number[] = [];
  const largest = Math.min(edges.width, edges.height) / FEWEST_CELLS;
  for (let pitch = LEAST_PITCH; pitch <= largest; pitch *= PITCH_STEP) pitches.push(pitch);
  const widths = bestCombs(edges.upright.profile(), pitches);
  const heights = bestCombs(edges.level.profile(), pitches);
  const strengthAt = (step: number) =>
    Math.sqrt(widths[step].strength * nearest(heights, pitches[step]).strength);
  const candidates = range(pitches.length).map((step) => ({
    columns: widths[step],
    strength: strengthAt(step),
  }));
  const chosen: Comb[] = [];
  for (const { columns, strength } of candidates.sort((a, b) => b.strength - a.strength)) {
    if (chosen.length === most || strength < LEAST_STRENGTH) break;
    if (chosen.every(({ pitch }) => Math.abs(pitch / columns.pitch - 1) > 0.05))
      chosen.push(columns);
  }
  // Each axis is looked at again within the other's comb alone, which leaves out the rest of a window.
  const within = (lines: Edges, { origin, pitch }: Ruling) =>
    lines.profile(origin, origin + TEETH * pitch);
  return chosen.map((columns) => {
    const down = within(edges.level, columns);
    const rows = nearest(
      bestCombs(
        down,
        pitches.filter((pitch) => isNear(pitch, columns.pitch)),
      ),
      columns.pitch,
    );
    return {
      columns: sharpened(columns, within(edges.upright, rows), range(TEETH)),
      rows: sharpened(rows, down, range(TEETH)),
    };
  });
}

interface Comb extends Ruling {
  strength: number;
}

const skewOf = (pitch: number, other: number) => Math.abs(Math.log(pitch / other));

const isNear = (pitch: number, other: number) => skewOf(pitch, other) < MOST_SKEW;

/** The strongest of the combs that would make nearly square cells with this pitch. */
const nearest = (combs: Comb[], pitch: number): Comb =>
  maxBy(
    combs.filter((comb) => isNear(comb.pitch, pitch)),
    (comb) => comb.strength - SKEW_COST * skewOf(comb.pitch, pitch),
  );

/**
 * For each pitch, where a comb fits best. A tooth gains what its line has more than the middle of
 * the next cell, so a comb of twice the true pitch gains nothing.
 */
function bestCombs(profile: Float32Array, pitches: number[]): Comb[] {
  let slack = 0;
  let widened = profile;
  return pitches.map((pitch) => {
    for (; slack < Math.round(0.06 * pitch); slack++)
      widened = widened.map((own, at, all) => Math.max(own, all[at - 1] ?? 0, all[at + 1] ?? 0));
    return bestComb(widened, pitch);
  });
}

/** A comb's two best teeth are left out, so that it gains nothing from the long edges of a banner. */
function bestComb(profile: Float32Array, pitch: number): Comb {
  const best = { origin: 0, pitch, strength: 0 };
  // The lines have been widened by more than this step.
  const step = Math.ceil(pitch / 20);
  for (let origin = 0.5; origin < profile.length; origin += step) {
    const teeth = Math.min(TEETH, (profile.length - origin) / pitch - 0.5);
    let total = 0;
    let first = 0;
    let second = 0;
    for (let tooth = 0, at = origin; tooth < teeth; tooth++, at += pitch) {
      const gain = profile[at | 0] - profile[(at + pitch / 2) | 0];
      total += gain;
      if (gain <= second) continue;
      second = Math.min(first, gain);
      first = Math.max(first, gain);
    }
    const strength = (total - first - second) / TEETH;
    if (strength > best.strength) Object.assign(best, { origin, strength });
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
