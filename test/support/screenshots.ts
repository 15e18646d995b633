/** Drawings of games for the tests, in fonts and themes that the network was not fitted to. */
import sharp from 'sharp';
import { drawnGame } from '../../scripts/screenshots/drawn-game.ts';
import { heldOutFonts } from '../../scripts/screenshots/fonts.ts';
import { loadLexicon } from '../../src/library/index.ts';

const fonts = heldOutFonts();

const [, [karla]] = fonts;

/** Whatever its colours, the theme has plain letters and values, and leaves the values off its blanks. */
const clearly = (theme) => ({
  ...theme,
  tile: {
    ...theme.tile,
    font: karla,
    swell: 0,
    hasValues: true,
    valueHeight: 0.2,
    letterHeight: 0.48,
    blank: 'no value',
  },
});

export const drawn = async (seed, { language = 'en', ...options } = {}) =>
  drawnGame(await loadLexicon(language), fonts, seed, { restyle: clearly, ...options });

export const sharpOf = ({ width, height, data }) =>
  sharp(data, { raw: { width, height, channels: 4 } });

export const pngOf = (picture) => sharpOf(picture).png().toBuffer();

export async function decoded(image) {
  const { data, info } = await image.ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  return { width: info.width, height: info.height, data };
}

export const plainPicture = (width, height, level = 255) => ({
  width,
  height,
  data: new Uint8Array(4 * width * height).map((_, at) => (at % 4 === 3 ? 255 : level)),
});

/** A square such as `H8`, where a reading's `frame` has it. */
export function boxOf({ frame }, square) {
  const side = frame.width / 15;
  const [column, row] = [square.charCodeAt(0) - 65, square.slice(1) - 1];
  return { x: frame.x + column * side, y: frame.y + row * side, width: side, height: side };
}

/** The picture with a striped sticker over a box. */
export function covered(picture, { x, y, width, height }) {
  const data = Uint8Array.from(picture.data);
  for (let row = Math.round(y); row < y + height; row++) {
    for (let column = Math.round(x); column < x + width; column++) {
      const isStripe = (row + column) % 12 < 6;
      data.set(isStripe ? [250, 0, 120] : [0, 200, 250], 4 * (row * picture.width + column));
    }
  }
  return { ...picture, data };
}

export const sorted = (rack) => [...rack].sort().join('');
