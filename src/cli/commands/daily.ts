import { counted, oneOf } from '../../engines/common/index.ts';
import {
  DAILY_KINDS,
  type DailyOptions,
  type DailyPuzzle,
  dailyPuzzle,
} from '../../engines/daily/index.ts';
import { loadDaily } from '../../library/index.ts';
import * as option from '../options.ts';
import { present } from '../output.ts';

export const daily = option
  .command('daily', "show a day's word, Spelling Bee or grid, with its answers", [
    'daily word',
    'daily word --date 2027-01-31 --length 6 --app my-game',
    'daily bee --json',
  ])
  .argument('<kind>', DAILY_KINDS.join(', '))
  .option('--date <day>', 'such as 2027-01-31 (default: today, in UTC)')
  .option('--app <name>', 'any name; each app has its own puzzles')
  .option('--length <letters>', 'of a word, from 4 to 8 (default: 5)', option.wholeNumber)
  .addOption(option.json())
  .action(async (kind: string, flags: Partial<DailyOptions> & option.JsonFlag) => {
    const { date = new Date().toISOString().slice(0, 10) } = flags;
    const puzzle = dailyPuzzle(await loadDaily(), oneOf('kind', kind, DAILY_KINDS), {
      ...flags,
      date,
    });
    present(puzzle, flags, describe);
  });

function describe(puzzle: DailyPuzzle): string {
  if ('word' in puzzle) return puzzle.word;
  const { total, score, words } = puzzle;
  const shown =
    'grid' in puzzle ? puzzle.grid : [`${puzzle.letters}, with ${puzzle.centre} in the centre`];
  const answers = words
    .map(({ word }) => word)
    .join(' ')
    .replace(/(.{1,79})(?: |$)/g, '$1\n');
  return [
    ...shown,
    '',
    `${counted(total, 'word')}, for ${counted(score, 'point')}:`,
    answers.trimEnd(),
  ].join('\n');
}
