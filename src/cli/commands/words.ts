import { type SearchOptions, searchWords, type WordPage } from '../../engines/rack/search-words.ts';
import { type LexiconFlags, lexiconFrom } from '../lexicon-from.ts';
import * as option from '../options.ts';
import { pageFooter, present, table } from '../output.ts';

export const words = option
  .withLexicon(
    option.command('words', 'find every word that a rack can make', [
      "words 'TOINEM?'",
      'words retains --exact',
      "words 'quartz?' --pattern 'q???t' --json",
    ]),
  )
  .argument('<rack...>', 'tiles; ? or _ is a blank')
  .option('-x, --exact', 'only words that use every tile')
  .option('--min-length <tiles>', 'only words at least this long', option.wholeNumber)
  .option('--max-length <tiles>', 'only words at most this long', option.wholeNumber)
  .option('--starts-with <letters>', 'only words that start so')
  .option('--ends-with <letters>', 'only words that end so')
  .option('--contains <letters>', 'only words with these letters in a row')
  .option('-p, --pattern <word>', 'a whole word, with ? for any letter')
  .addOption(option.tileSet())
  .addOption(option.limit())
  .addOption(option.cursor())
  .addOption(option.json())
  .action(async (rack: string[], flags: SearchOptions & LexiconFlags & option.JsonFlag) => {
    present(searchWords(await lexiconFrom(flags), rack.join(' '), flags), flags, describe);
  });

function describe({ total, words, next }: WordPage): string {
  if (total === 0) return 'No words.';
  const hasBlanks = words.some(({ blanks }) => blanks.length > 0);
  const rows = words.map(({ word, score, blanks }) =>
    hasBlanks ? [word, score, blanks.join(', ')] : [word, score],
  );
  const head = ['Word', 'Score', ...(hasBlanks ? ['Blank at'] : [])];
  return `${table(head, rows)}\n${pageFooter(words.length, total, 'word', next)}`;
}
