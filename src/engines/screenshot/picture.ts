import { assertInteger, assertWithin, LIMITS } from '../common/index.ts';
import { refusal } from './reasons.ts';

/** Decoded pixels, as in a canvas's `ImageData`: red, green, blue and alpha, row after row. */
export interface Picture {
  width: number;
  height: number;
  data: Uint8Array | Uint8ClampedArray;
}

/** A part of a picture, in pixels from its top left corner. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** The box, made larger or smaller about its centre. */
export const scaled = ({ x, y, width, height }: Box, factor: number): Box => ({
  x: x + (width * (1 - factor)) / 2,
  y: y + (height * (1 - factor)) / 2,
  width: width * factor,
  height: height * factor,
});

export const overlaps = (a: Box, b: Box): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** Refuses a picture that is too large. Its size is in its header, so this can come before decoding. */
export function assertPictureSize({ width, height }: Pick<Picture, 'width' | 'height'>): void {
  assertInteger('picture.width', width, 1);
  assertInteger('picture.height', height, 1);
  assertWithin('picture', width * height, LIMITS.picturePixels, 'pixels');
}

/** The picture, checked, as it looks on a white page. */
export function checkedPicture(picture: Picture): Picture {
  if (picture?.data?.BYTES_PER_ELEMENT !== 1)
    throw refusal('picture', 'unexpected', { wanted: 'decoded pixels: { width, height, data }' });
  assertPictureSize(picture);
  const { width, height, data } = picture;
  const wanted = 4 * width * height;
  if (data.length !== wanted)
    throw refusal('picture.data', 'pixel_count', { wanted, count: data.length });
  return { width, height, data: onWhite(data) };
}

/** The pixels are copied only if some are see-through. They are always one kind of array, which keeps the loops over them fast. */
function onWhite(data: Picture['data']): Uint8Array {
  let alpha = 3;
  while (alpha < data.length && data[alpha] === 255) alpha += 4;
  if (alpha > data.length) return new Uint8Array(data.buffer, data.byteOffset, data.length);
  const copy = new Uint8Array(data);
  for (; alpha < copy.length; alpha += 4) {
    if (copy[alpha] === 255) continue;
    for (let at = alpha - 3; at < alpha; at++)
      copy[at] = 255 - ((255 - copy[at]) * copy[alpha]) / 255;
  }
  return copy;
}
