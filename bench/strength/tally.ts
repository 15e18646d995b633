import quantile from '@stdlib/stats-base-dists-t-quantile';
import { mean, sampleStandardDeviation } from 'simple-statistics';
import { print } from 'tilewright-gate/terminal';

/** Of pairs of final margins. The two games share their luck, so the 95% intervals are over pairs. A draw counts as half a win. */
export function tally(pairs: number[][]) {
  const count = (sign: number) =>
    pairs.flat().filter((margin) => Math.sign(margin) === sign).length;
  return {
    wins: count(1),
    draws: count(0),
    losses: count(-1),
    winRate: interval(pairs.map((pair) => mean(pair.map((margin) => (Math.sign(margin) + 1) / 2)))),
    margin: interval(pairs.map((pair) => mean(pair))),
  };
}

export function interval(samples: number[]) {
  const error = sampleStandardDeviation(samples) / Math.sqrt(samples.length);
  return { mean: mean(samples), plusMinus: quantile(0.975, samples.length - 1) * error };
}

export function printTally(
  title: string,
  { wins, draws, losses, winRate, margin }: ReturnType<typeof tally>,
): void {
  print(`${title}: ${wins} won, ${draws} drawn, ${losses} lost`);
  printRates({ winRate, margin });
}

export function printRates({
  winRate,
  margin,
}: Pick<ReturnType<typeof tally>, 'winRate' | 'margin'>): void {
  const percent = (share: number) => (100 * share).toFixed(2);
  print(`win rate ${percent(winRate.mean)}% ± ${percent(winRate.plusMinus)} (95%)`);
  print(`margin   ${margin.mean.toFixed(1)} ± ${margin.plusMinus.toFixed(1)} points a game`);
}
