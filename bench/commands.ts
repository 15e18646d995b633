/** The gate's commands, and ours beside them. Those that need heavy packages import them when they run. */
import { Argument, type Command, Option } from 'commander';
import { atLeast, createProgram } from 'tilewright-gate/program';
import { build } from './build.ts';
import { docs } from './docs.ts';
import { CONTESTANTS } from './strength/contestants.ts';

const positive = atLeast(1);

export const bench = createProgram('npm run bench --', 'run').hook('postAction', (_, command) => {
  if (['record', 'bisect'].includes(command.name())) build('dashboard');
});

/** `needs` is the target of the build that the command runs on. */
function command(usage: string, description: string, needs?: 'data' | 'site'): Command {
  return bench
    .command(usage)
    .description(description)
    .hook('preAction', () => needs && build(needs));
}

command('docs', "Write the newest recorded run's figures into the manual.").action(() =>
  docs(process.cwd()),
);

bench.commandsGroup('The Worker and memory:');

command('requests', "Measure each route's CPU time in workerd. Needs Linux.", 'site')
  .option('--filter <text>', 'only the routes whose name has this text')
  .option('--rounds <count>', 'how many cold isolates for each route', positive, 5)
  .action(async (options) => (await import('./load/requests.ts')).requests(options));

command(
  'throughput',
  'Compare /v1/words with a bare route, on loopback. Needs wrk.',
  'site',
).action(async () => (await import('./load/throughput.ts')).throughput());

command('soak', 'Put mixed load on a local server, and watch its errors and memory.', 'site')
  .addOption(
    new Option('--host <kind>', 'the server').choices(['workerd', 'node']).default('workerd'),
  )
  .option('--minutes <count>', 'how long to run', positive, 10)
  .option('--rate <count>', 'the most requests a second', positive, 20)
  .action(async (options) => {
    if (options.host === 'node') build('package');
    await (await import('./load/soak.ts')).soak(options);
  });

command('leaderboard', 'Count the rows that reading a board of a million entries costs.').action(
  async () => (await import('./leaderboard/rows-read.ts')).rowsRead(),
);

command('viewers', 'Count the rows that watching a board costs, on loopback.', 'data')
  .option('--viewers <count>', 'how many', positive, 10_000)
  .action(async (options) => (await import('./leaderboard/viewers.ts')).viewers(options));

command(
  'memory',
  'Check the memory used to compile a lexicon, and held by a Worker.',
  'site',
).action(async () => (await import('./memory/memory.ts')).memory());

bench.commandsGroup('Strength of play:');

command('drop-match', 'Play paired games of Word Drop from random openings.', 'data')
  .addArgument(new Argument('[a]').choices(CONTESTANTS).default('expert'))
  .addArgument(new Argument('[b]').choices(CONTESTANTS).default('greedy'))
  .option('--games <count>', 'how many', atLeast(4), 1000)
  .option('--seed <number>', "the first opening's; tuning uses a million and up", atLeast(0), 0)
  .action(async (a, b, options) => (await import('./strength/drop-match.ts')).match(a, b, options));

const atTable = (command: Command, games: number) =>
  command
    .option('--games <count>', 'how many', atLeast(4), games)
    .option('--seed <number>', "the first game's; fitting uses other tiles", atLeast(0), 0)
    .option('--lexicon <name>', 'a built-in one', 'en')
    .option('--dictionary <file>', 'a compiled one')
    .option('--preset <game>', 'the board and tiles')
    .option('--threads <count>', 'how many cores to use (default: all)', positive);

atTable(command('board-match', 'Play crossword games in pairs, on the same tiles.', 'data'), 2000)
  .argument('<a>', 'a level, best for bestMove, or the command of an outside engine')
  .argument('<b>', 'the same')
  .option('--luck', 'give the results with the luck of the draws taken out too')
  .action(async (a, b, options) =>
    (await import('./strength/board-match.ts')).match(a, b, options),
  );

atTable(
  command('board-chances', "Check simulation's chances against results.", 'data'),
  4000,
).action(async (options) => (await import('./strength/board-match.ts')).chances(options));

command('wordle-games', 'Follow the first choice at Wordle to every answer.', 'data')
  .option('--lexicon <name>', 'a built-in one', 'en')
  .option('--guesses <file>', 'the allowed guesses, in its place')
  .option('--answers <file>', 'the possible answers')
  .option('--length <letters>', 'of a word', positive, 5)
  .option('--hard', 'in hard mode')
  .action(async (options) => (await import('./strength/wordle-games.ts')).games(options));

command('yahtzee-games', "Play on the advice, and check the mean against the table's.", 'data')
  .option('--games <count>', 'how many to play', atLeast(2), 100_000)
  .option('--seed <number>', 'for the dice', positive, 1)
  .option('--rules <name>', 'the rule set', 'official')
  .action(async (options) => (await import('./strength/yahtzee-games.ts')).games(options));

command('yahtzee-match', 'Play to win against playing for the mean, seats swapped.', 'data')
  .option('--games <count>', 'how many to play', atLeast(4), 100_000)
  .option('--seed <number>', "the first game's", atLeast(0), 0)
  .option('--rules <name>', 'the rule set', 'official')
  .option('--threads <count>', 'how many cores to use (default: all)', positive)
  .action(async (options) => (await import('./strength/yahtzee-match.ts')).match(options));

bench.commandsGroup('Screenshots:');

command('screenshots', 'Count the screenshots that are read rightly.', 'data')
  .option(
    '--count <number>',
    'how many to draw, in fonts and themes that were not fitted',
    positive,
    600,
  )
  .option('--seed <number>', "the first drawing's", atLeast(0), 0)
  .option('--folder <path>', 'real ones instead, each with its answer in a .cgp file')
  .option('--side <pixels>', 'shrink the real ones to this', positive)
  .option('--quality <percent>', 'save the real ones as JPEG first', positive)
  .action(async (options) => (await import('./screenshots/accuracy.ts')).accuracy(options));
