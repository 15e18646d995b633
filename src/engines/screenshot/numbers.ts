import { sum } from '../common/index.ts';

/** It is 0 for no numbers. */
export const mean = (numbers: readonly number[]): number => sum(numbers) / (numbers.length || 1);

export const median = (numbers: readonly number[]): number =>
  numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

/** The whole numbers from `first`, `count` of them. */
export const range = (count: number, first = 0): number[] =>
  Array.from({ length: count }, (_, index) => first + index);

/** The first of the items that score most. There must be an item. */
export function maxBy<Item>(items: readonly Item[], scoreOf: (item: Item) => number): Item {
  const scores = items.map(scoreOf);
  return items[scores.reduce((best, score, index) => (score > scores[best] ? index : best), 0)];
}
