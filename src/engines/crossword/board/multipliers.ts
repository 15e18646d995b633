import { type Layout, letterMultiplier, wordMultiplier } from '../rules/layout.ts';

/** By square, as `Squares` numbers them. Boards share these arrays, so nothing may write to them. */
export interface Multipliers {
  letterMultipliers: Uint8Array;
  wordMultipliers: Uint8Array;
}

/** Nearly every board has the layout of the one before, and a searcher knows it by these very arrays. */
let last: (Multipliers & Pick<Layout, 'premiums'>) | undefined;

export function multipliersOf({ premiums }: Layout): Multipliers {
  if (
    last?.premiums.length === premiums.length &&
    last.premiums.every((row, i) => row === premiums[i])
  )
    return last;
  const size = premiums.length;
  const stride = size + 2;
  const letterMultipliers = new Uint8Array(stride ** 2);
  const wordMultipliers = new Uint8Array(stride ** 2);
  for (let row = 0; row < size; row++) {
    for (let column = 0; column < size; column++) {
      const square = (row + 1) * stride + column + 1;
      letterMultipliers[square] = letterMultiplier(premiums[row][column]);
      wordMultipliers[square] = wordMultiplier(premiums[row][column]);
    }
  }
  last = { premiums: [...premiums], letterMultipliers, wordMultipliers };
  return last;
}
