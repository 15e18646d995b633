/**
 * A square as the network is shown it. Its colours are replaced by how they differ from the square's
 * own background, so that a letter looks the same in any theme.
 */
import type { Colour } from './colour.ts';
import { type Box, type Picture, scaled } from './picture.ts';
import { resample } from './resample.ts';

export const PATCH_SIDE = 40;
export const PATCH_CHANNELS = 2;

/** A patch shows a little around its square, so that it has the square's outline. */
const WITH_MARGIN = 1.125;
/** The background and the ink are measured this many pixels in from the patch's edge. */
const INSET = 6;
/** Fainter marks than this are not stretched to full strength, as they may be noise. */
const LEAST_CONTRAST = 48;
/** The number that stands for the strongest ink. A neighbour may be stronger still. */
const FULL_INK = 80;

export interface Patch {
  /** For each pixel: how far its colour is from the background, and how much lighter it is. */
  pixels: Int8Array;
  background: Colour;
}

export function patchOf(picture: Picture, box: Box): Patch {
  const rgb = resample(picture, scaled(box, WITH_MARGIN), PATCH_SIDE, PATCH_SIDE);
  const background = [medianOf(rgb, 0), medianOf(rgb, 1), medianOf(rgb, 2)] as const;
  const differences = new Float32Array(PATCH_CHANNELS * PATCH_SIDE ** 2);
  for (let pixel = 0; pixel < PATCH_SIDE ** 2; pixel++) {
    const red = rgb[3 * pixel] - background[0];
    const green = rgb[3 * pixel + 1] - background[1];
    const blue = rgb[3 * pixel + 2] - background[2];
    differences[2 * pixel] = Math.sqrt(0.3 * red * red + 0.55 * green * green + 0.15 * blue * blue);
    differences[2 * pixel + 1] = 0.3 * red + 0.59 * green + 0.11 * blue;
  }
  let contrast = LEAST_CONTRAST;
  for (const pixel of INNER) contrast = Math.max(contrast, differences[2 * pixel]);
  const pixels = new Int8Array(differences.length);
  for (let at = 0; at < pixels.length; at++)
    pixels[at] = Math.max(-127, Math.min(127, (differences[at] * FULL_INK) / contrast));
  return { pixels, background };
}

const isInner = (at: number) => at >= INSET && at < PATCH_SIDE - INSET;

const INNER = Int32Array.from({ length: PATCH_SIDE ** 2 }, (_, pixel) => pixel).filter(
  (pixel) => isInner(pixel % PATCH_SIDE) && isInner(Math.floor(pixel / PATCH_SIDE)),
);

/** Found by counting, which is several times as fast as sorting. */
function medianOf(rgb: Float32Array, channel: number): number {
  const counts = new Uint16Array(256);
  for (const pixel of INNER) counts[(rgb[3 * pixel + channel] + 0.5) | 0]++;
  let level = 0;
  for (let below = counts[0]; 2 * below < INNER.length; ) below += counts[++level];
  return level;
}
