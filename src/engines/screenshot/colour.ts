/** Red, green and blue, each from 0 to 255. */
export type Colour = readonly [number, number, number];

export const distance = (a: Colour, b: Colour): number =>
  Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);

/** The one that is nearest to all the others. A few odd ones do not move it. */
export function typicalColour(colours: readonly Colour[]): Colour {
  const spreads = colours.map((one) =>
    colours.reduce((sum, other) => sum + distance(one, other), 0),
  );
  return colours[spreads.indexOf(Math.min(...spreads))];
}
