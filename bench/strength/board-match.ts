import { mean, quantile } from 'simple-statistics';
import { print } from 'tilewright-gate/terminal';
import { resultOf } from '../../src/engines/crossword/index.ts';
import type { MatchSetup, Played } from './board-jobs.ts';
import { type Forecast, printCalibration } from './calibration.ts';
import { forSeeds, type Seeded } from './pool.ts';
import { interval, printRates, printTally, tally } from './tally.ts';

type Options = MatchSetup & Seeded & { games: number };

const job = (name: string, { lexicon, dictionary, preset }: Options, input?: object) => ({
  file: './board-jobs.ts',
  name,
  input,
  workerData: { lexicon, dictionary, preset },
});

export async function match(
  a: string,
  b: string,
  options: Options & { luck?: boolean },
): Promise<void> {
  const pairs = await forSeeds<Played[]>(
    job('pairs', options, { names: [a, b], luck: options.luck }),
    Math.ceil(options.games / 2),
    options,
  );
  printTally(`${a} against ${b}`, tally(pairs.map((pair) => pair.map(({ margin }) => margin))));
  if (options.luck) {
    const over = (figure: (game: Played) => number) =>
      interval(pairs.map((pair) => mean(pair.map(figure))));
    print('with the luck of the draws taken out:');
    printRates({
      winRate: over(({ margin, luck }) => resultOf(margin) - luck.chance),
      margin: over(({ margin, luck }) => margin - luck.points),
    });
  }
  for (const [player, name] of [a, b].entries()) {
    const times = pairs.flat().flatMap(({ milliseconds }) => milliseconds[player]);
    print(
      `${name}: ${mean(times).toFixed(1)} ms a move, and ${quantile(times, 0.99).toFixed(1)} at the 99th percentile`,
    );
  }
}

export async function chances(options: Options): Promise<void> {
  printCalibration(await forSeeds<Forecast>(job('forecasts', options), options.games, options));
}
