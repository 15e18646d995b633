import type { Box, Picture } from './picture.ts';

/**
 * A part of a picture at another size, with three numbers a pixel. Each is the mean of the pixels
 * that it covers. Past the picture's edge, the edge is repeated.
 */
export function resample(picture: Picture, box: Box, width: number, height: number): Float32Array {
  const { data } = picture;
  const across = tapsOf(box.x, box.width / width, width, picture.width);
  const down = tapsOf(box.y, box.height / height, height, picture.height);
  const left = across.sources[0];
  const right = across.sources[across.sources.length - 1];
  const line = new Float32Array(3 * (right - left + 1));
  const pixels = new Float32Array(3 * width * height);
  for (let y = 0, out = 0; y < height; y++) {
    line.fill(0);
    for (let tap = y * down.count; tap < (y + 1) * down.count; tap++) {
      const weight = down.weights[tap];
      if (weight === 0) continue;
      let from = 4 * (down.sources[tap] * picture.width + left);
      for (let at = 0; at < line.length; at += 3, from += 4) {
        line[at] += weight * data[from];
        line[at + 1] += weight * data[from + 1];
        line[at + 2] += weight * data[from + 2];
      }
    }
    for (let tap = 0; tap < across.sources.length; ) {
      let red = 0;
      let green = 0;
      let blue = 0;
      for (const end = tap + across.count; tap < end; tap++) {
        const weight = across.weights[tap];
        const from = 3 * (across.sources[tap] - left);
        red += weight * line[from];
        green += weight * line[from + 1];
        blue += weight * line[from + 2];
      }
      pixels[out++] = red;
      pixels[out++] = green;
      pixels[out++] = blue;
    }
  }
  return pixels;
}

/** Along one axis: for each new pixel, `count` old ones and their shares in it. */
function tapsOf(start: number, step: number, length: number, limit: number) {
  // An enlarged pixel is still taken over a whole old one, which blends its two neighbours.
  const span = Math.max(1, step);
  const count = Math.ceil(span) + 1;
  const sources = new Int32Array(length * count);
  const weights = new Float32Array(length * count);
  for (let pixel = 0, tap = 0; pixel < length; pixel++) {
    const from = start + (pixel + 0.5) * step - span / 2;
    for (let source = Math.floor(from); tap < (pixel + 1) * count; source++, tap++) {
      sources[tap] = Math.max(0, Math.min(limit - 1, source));
      weights[tap] = Math.max(0, Math.min(source + 1, from + span) - Math.max(source, from)) / span;
    }
  }
  return { count, sources, weights };
}
