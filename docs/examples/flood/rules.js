// The page and the server share these rules, so a seed and its moves play out alike on both.
const SIDE = 8;
export const COLOURS = 5;

/** The colour of each square, row by row. */
export function deal(seed) {
  let state = seed;
  return Array.from({ length: SIDE * SIDE }, () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * COLOURS);
  });
}

/** The grid once the patch at the top left has taken this colour. */
export function flood(grid, colour) {
  const patch = new Set([0]);
  for (const square of patch) {
    const column = square % SIDE;
    const neighbours = [square - SIDE, square + SIDE];
    if (column > 0) neighbours.push(square - 1);
    if (column < SIDE - 1) neighbours.push(square + 1);
    for (const next of neighbours) if (grid[next] === grid[0]) patch.add(next);
  }
  return grid.map((old, square) => (patch.has(square) ? colour : old));
}

export const isFlooded = (grid) => grid.every((colour) => colour === grid[0]);
