/** Red, green and blue, each from 0 to 255. */
export type Colour = readonly [number, number, number];

export const distance = (a: Colour, b: Colour): number =>
  Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2);

/** Two colours that are nearer than this may be one, as a texture, a sheen or JPEG has left it. */
export const SAME_COLOUR = 38;

export const isSameColour = (a: Colour, b: Colour): boolean => distance(a, b) < SAME_COLOUR;

/** The one that is nearest to all the others. A few odd ones do not move it. */
export function typicalColour(colours: readonly Colour[]): Colour {
  const spreads = colours.map((one) =>
    colours.reduce((sum, other) => sum + distance(one, other), 0),
  );
  return colours[spreads.indexOf(Math.min(...spreads))];
}
