#!/usr/bin/env node
import { createRequire } from 'node:module';
import { type Command, CommanderError } from 'commander';
import { InputError, printable } from '../engines/common/index.ts';
import { best } from './commands/best.ts';
import { board } from './commands/board.ts';
import { check } from './commands/check.ts';
import { daily } from './commands/daily.ts';
import { define } from './commands/define.ts';
import { drop } from './commands/drop.ts';
import { grid } from './commands/grid.ts';
import { judge } from './commands/judge.ts';
import { leaderboard } from './commands/leaderboard.ts';
import { lexicon } from './commands/lexicon.ts';
import { mcp } from './commands/mcp.ts';
import { operator } from './commands/operator.ts';
import { score } from './commands/score.ts';
import { search } from './commands/search.ts';
import { serve } from './commands/serve.ts';
import { timesTable } from './commands/times-table.ts';
import { use } from './commands/use.ts';
import { wordle } from './commands/wordle.ts';
import { words } from './commands/words.ts';
import { yahtzee } from './commands/yahtzee.ts';
import { command, readTileData } from './options.ts';
import { note } from './output.ts';
import { refusal } from './reasons.ts';

const BAD_INPUT = 2;

const program = command('tilewright', 'Exact solvers for word and dice games.', [
  "words 'TOINEM?'",
  'score Ada Zoë Max',
  'help best',
])
  .version(createRequire(import.meta.url)('../../package.json').version)
  .enablePositionalOptions()
  .hook('preAction', (_, chosen) => readTileData(chosen));

for (const each of [
  words,
  search,
  define,
  wordle,
  grid,
  daily,
  best,
  judge,
  score,
  check,
  timesTable,
  board,
  drop,
  yahtzee,
  lexicon,
  use,
  leaderboard,
  serve,
  mcp,
  operator,
]) {
  program.addCommand(each);
}

// Commander's own `help` reads one name, and so cannot reach `board review`.
program
  .helpCommand(false)
  .command('help [command...]')
  .description('display help for command')
  .action((names: string[]) => names.reduce(subcommand, program).help());

function subcommand(parent: Command, name: string): Command {
  const found = parent.commands.find((each) => [each.name(), ...each.aliases()].includes(name));
  if (found) return found;
  throw refusal('help', 'no_such_command', { parent: parent.name(), name });
}

/** Makes usage errors throw instead of exit, and escapes the text that they quote. */
function throwOnMisuse(each: Command): void {
  each.exitOverride().configureOutput({
    outputError: (text, write) => write(text.split('\n').map(printable).join('\n')),
  });
  each.commands.forEach(throwOnMisuse);
}
throwOnMisuse(program);

/** The reader has gone, as with `| head` or a closed terminal. That is no failure. */
const READER_GONE = ['EPIPE', 'EIO'];

process.stdout.on('error', ({ code = '', message }: NodeJS.ErrnoException) => {
  if (!READER_GONE.includes(code)) note(`error: standard output: ${message}`);
  process.exitCode = READER_GONE.includes(code) ? 0 : BAD_INPUT;
  // A game's prompt takes this as the end of its input, and so saves. Any other command just ends.
  if (!process.emit('SIGHUP')) process.exit();
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof InputError) note(`error: ${error.message}`);
  else if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : BAD_INPUT;
}
