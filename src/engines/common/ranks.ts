/** Orders by score, highest first. Ties keep their order and share a rank: 1, 2, 2, 4. */
export function ranked<T extends { score: number }>(items: readonly T[]): ({ rank: number } & T)[] {
  let rank = 0;
  return items
    .toSorted((a, b) => b.score - a.score)
    .map((item, index, sorted) => {
      if (item.score !== sorted[index - 1]?.score) rank = index + 1;
      return { rank, ...item };
    });
}
