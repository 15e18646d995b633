import { pick, seededRandom } from '../../src/engines/common/index.ts';

/** The random choices of one drawing. The same seed gives the same ones. */
export function diceFor(seed: number) {
  const below = seededRandom(seed);
  const between = (low: number, high: number) => low + ((high - low) * below(2 ** 24)) / 2 ** 24;
  return {
    below,
    between,
    chance: (share: number) => between(0, 1) < share,
    oneOf: <Item>(items: ArrayLike<Item>) => pick(items, below),
  };
}

export type Dice = ReturnType<typeof diceFor>;
