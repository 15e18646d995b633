import type { Colour } from '../../src/engines/screenshot/colour.ts';
import type { Dice } from './dice.ts';

export const lightnessOf = ([red, green, blue]: Colour) => 0.3 * red + 0.59 * green + 0.11 * blue;

export const css = (colour: Colour, alpha = 1) => `rgba(${colour.map(Math.round)},${alpha})`;

const mapped = ([red, green, blue]: Colour, change: (level: number) => number): Colour => [
  Math.max(0, Math.min(255, change(red))),
  Math.max(0, Math.min(255, change(green))),
  Math.max(0, Math.min(255, change(blue))),
];

export const lighter = (colour: Colour, by: number) => mapped(colour, (level) => level + by);

/** A colour of about this lightness. With a `vividness` of 0 it is grey. */
export function anyColour(dice: Dice, lightness: number, vividness = dice.between(0, 1)): Colour {
  const hue = mapped([128, 128, 128], (level) => level + vividness * dice.between(-128, 128));
  return lighter(hue, lightness - lightnessOf(hue));
}

/** The colour made lighter or darker by this much, whichever there is room for. */
export function apartFrom(dice: Dice, colour: Colour, by: number): Colour {
  const ways = [by, -by].filter((way) => Math.abs(lightnessOf(colour) + way - 128) <= 128);
  return lighter(colour, ways.length > 0 ? dice.oneOf(ways) : by);
}

/** A colour that can be read on this one. */
export function inkOn(dice: Dice, ground: Colour): Colour {
  const lightness = lightnessOf(ground);
  const isDark = lightness > dice.between(90, 190);
  const far = isDark ? 0 : 255;
  const vividness = dice.chance(0.7) ? 0.1 : 0.8;
  return anyColour(dice, far + (lightness - far) * dice.between(0, 0.6) ** 2, vividness);
}
