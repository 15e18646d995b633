#!/usr/bin/env node
import { createRequire } from 'node:module';
import { type Command, CommanderError } from 'commander';
import { InputError, printable } from '../engines/common/errors.ts';
import { best } from './commands/best.ts';
import { board } from './commands/board.ts';
import { check } from './commands/check.ts';
import { drop } from './commands/drop.ts';
import { judge } from './commands/judge.ts';
import { lexicon } from './commands/lexicon.ts';
import { score } from './commands/score.ts';
import { timesTable } from './commands/times-table.ts';
import { words } from './commands/words.ts';
import { yahtzee } from './commands/yahtzee.ts';
import { command } from './options.ts';
import { note } from './output.ts';

const BAD_INPUT = 2;

const program = command('tilewright', 'Exact solvers for word and dice games.', [
  "words 'TOINEM?'",
  'score Ada Zoë Max',
  'help best',
])
  .version(createRequire(import.meta.url)('../../package.json').version)
  .enablePositionalOptions();

for (const each of [words, best, judge, score, check, timesTable, board, drop, yahtzee, lexicon]) {
  program.addCommand(each);
}

/** Makes usage errors throw instead of exit, and escapes the text that they quote. */
function throwOnMisuse(each: Command): void {
  each.exitOverride().configureOutput({
    outputError: (text, write) => write(text.split('\n').map(printable).join('\n')),
  });
  each.commands.forEach(throwOnMisuse);
}
throwOnMisuse(program);

// The reader has gone, as with `| head`. That is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') note(`error: standard output: ${error.message}`);
  process.exit(error.code === 'EPIPE' ? 0 : BAD_INPUT);
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof InputError) note(`error: ${error.message}`);
  else if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : BAD_INPUT;
}
