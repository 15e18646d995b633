/** Square outlines of any size: the places where a rack's tiles may be. */
import type { EdgeMap } from './edges.ts';
import { type Box, overlaps, scaled } from './picture.ts';

/** How much of each side must be an edge. */
const LEAST_SIDE = 0.55;
/** A tile may be this much taller or shorter than it is wide. */
const MOST_SKEW = 0.1;
/** Outlines that are nearer than this share of their side are of the same thing. */
const SAME = 0.16;

export interface Outline extends Box {
  strength: number;
}

/** The clearest outlines outside `taken`, with a side from `least` to `most`. One may run off the bottom of the picture. */
export function findOutlines(
  edges: EdgeMap,
  taken: Box,
  [least, most]: number[],
  count: number,
): Outline[] {
  const found: Outline[] = [];
  for (let side = Math.round(least); side <= most; side += Math.ceil(side / 40))
    addOutlines(edges, taken, side, found);
  const kept: Outline[] = [];
  for (const outline of found.sort((a, b) => b.strength - a.strength)) {
    if (kept.length === count) break;
    if (!kept.some((other) => isSame(outline, other))) kept.push(outline);
  }
  return kept;
}

function addOutlines(
  { upright, level, width, height }: EdgeMap,
  taken: Box,
  side: number,
  found: Outline[],
) {
  // Corners may be round, so they are left out.
  const corner = Math.round(0.18 * side);
  const skew = Math.round(MOST_SKEW * side);
  for (let y = 1; y + 0.7 * side < height; y++) {
    const end = Math.min(height, y + side - corner);
    for (const start of level.startsOf(y, side - 2 * corner, LEAST_SIDE)) {
      const x = start - corner;
      if (x < 0 || x + side >= width) continue;
      const top = level.along(y, start, x + side - corner);
      // A tile at the picture's side has no edge there.
      const left = x === 0 ? top : upright.along(x, y + corner, end);
      if (left < LEAST_SIDE) continue;
      const right = x + side === width - 1 ? top : upright.along(x + side, y + corner, end);
      if (right < LEAST_SIDE) continue;
      const box = { x: x + 0.5, y: y + 0.5, width: side, height: side };
      if (overlaps(scaled(box, 0.8), taken)) continue;
      let bottom = y + side >= height - 1 ? 0.9 * top : 0;
      for (let tall = side - skew; tall <= side + skew && y + tall < height; tall++) {
        const edge =
          level.along(y + tall, x + corner, x + side - corner) - Math.abs(tall - side) / 100;
        if (edge <= bottom) continue;
        bottom = edge;
        box.height = tall;
      }
      if (bottom >= LEAST_SIDE) found.push({ ...box, strength: top + left + right + bottom });
    }
  }
}

function isSame(a: Box, b: Box): boolean {
  const slack = SAME * a.width;
  return (
    Math.abs(a.x - b.x) < slack &&
    Math.abs(a.y - b.y) < slack &&
    Math.abs(a.x + a.width - b.x - b.width) < slack
  );
}
