/** The board's commands that deal in whole games. */

import { Option } from 'commander';
import { assertInteger, LIMITS, oneOf, printable } from '../../engines/common/index.ts';
import { CSV_ROWS, type FitOptions, LEVELS } from '../../engines/crossword/index.ts';
import { type BoardFlags, readGameOptions, withGameOptions, withModel } from '../board/input.ts';
import { type BoardSetup, playInTerminal } from '../board/play.ts';
import { REVIEW_EFFORT, type ReviewFlags, reviewFiles } from '../board/review.ts';
import { type CoresFlag, runOnEveryCore, threads } from '../cores.ts';
import { seed } from '../game-command.ts';
import { lexiconFrom } from '../lexicon-from.ts';
import * as option from '../options.ts';
import { print } from '../output.ts';
import { type FileKind, type ForceFlag, writerTo } from '../writing.ts';

/** With fewer, most weights would rest on no samples. */
const FEWEST_GAMES = 100;

const LEAVE_VALUES: FileKind = {
  name: 'a file of leave values',
  is: (opening) => /^\W*"version": *\d+,\s*"letters":/.test(opening.toString()),
};

const byDefault = (flag: 'rollouts' | 'nodes') =>
  `(default: ${REVIEW_EFFORT.one[flag]}, or ${REVIEW_EFFORT.several[flag]} for several files)`;

export const review = withModel(
  withGameOptions(
    option.command('review', 'score recorded games again, and show what each turn gave up', [
      'board review game.gcg --dictionary club.txt',
      "board review season/*.gcg --alias 'Ada King=ada' --csv",
    ]),
  ),
)
  .argument('<file...>', 'GCG files; - for standard input')
  .option(
    '--rollouts <count>',
    `the most for each turn; 0 judges by equity alone ${byDefault('rollouts')}`,
    option.wholeNumber,
  )
  .option(
    '--nodes <count>',
    `the most positions in one search of the endgame ${byDefault('nodes')}`,
    option.wholeNumber,
  )
  .addOption(seed('deals other racks to the rollouts (default: 0)'))
  .option(
    '--alias <names>',
    "one player's names, as 'Ada King=ada,A. King'; may be repeated",
    (text, earlier: string[] = []) => [...earlier, text],
  )
  .addOption(
    new Option(
      '--csv',
      'print CSV: a row for each turn of one file, or for each player of several',
    ).conflicts('json'),
  )
  .addOption(
    new Option(
      '--by <row>',
      `print CSV with a row for each ${CSV_ROWS.join(', ')}; or with --json, a line for each player`,
    ).argParser((text) => oneOf('by', text, CSV_ROWS)),
  )
  .addOption(threads())
  .addOption(option.json())
  .action((files: string[], flags: ReviewFlags) => reviewFiles(files, flags));

export const play = withModel(
  withGameOptions(
    option.command('play', 'play a game against the computer', [
      'board play --opponent beginner --gcg game.gcg',
    ]),
  ),
)
  .addOption(
    new Option('-o, --opponent <level>', LEVELS.join(', '))
      .default('casual')
      .argParser((text) => oneOf('opponent', text, LEVELS)),
  )
  .option('--computer-first', 'let the computer start')
  .option('--gcg <file>', 'keep the record of the game in this file, after every move')
  .addOption(seed("makes the tiles and the computer's picks repeatable"))
  .action(async (flags: BoardFlags & BoardSetup) =>
    playInTerminal(await lexiconFrom(flags), await readGameOptions(flags), flags),
  );

export const fit = withGameOptions(
  option.command('fit', 'fit leave values to self-play, for your own words, tiles or board', [
    'board fit german.json --dictionary german.lex',
  ]),
)
  .argument('<file>', 'where to write them, for --model')
  .option('--games <count>', 'how many to play', option.wholeNumber, 10_000)
  .addOption(seed('for the tiles').default(1))
  .addOption(threads())
  .addOption(option.force())
  .action(
    async (
      file: string,
      flags: BoardFlags & CoresFlag & ForceFlag & Pick<FitOptions, 'games' | 'seed'>,
    ) => {
      assertInteger('games', flags.games, FEWEST_GAMES, LIMITS.fittedGames);
      const write = await writerTo(file, LEAVE_VALUES, flags);
      const options = { ...(await readGameOptions(flags)), games: flags.games, seed: flags.seed };
      const model = await runOnEveryCore('fit', await lexiconFrom(flags), options, flags);
      await write(`${JSON.stringify(model)}\n`);
      print(`Wrote ${printable(file)}. Give it to the board's other commands as --model.`);
    },
  );
