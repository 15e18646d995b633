import {
  RACK_SORTS,
  type SearchOptions,
  searchWords,
  type WordPage,
} from '../../engines/words/index.ts';
import { type LexiconFlags, lexiconFrom } from '../lexicon-from.ts';
import * as option from '../options.ts';
import { pageFooter, present, wordTable } from '../output.ts';

export const words = option
  .withLengths(
    option.withLexicon(
      option.command('words', 'find every word that a rack can make', [
        "words 'TOINEM?'",
        'words retains --exact',
        "words 'quartz?' --pattern 'q???t' --json",
      ]),
    ),
  )
  .argument('<rack...>', 'tiles; ? or _ is a blank')
  .option('-x, --exact', 'only words that use every tile')
  .addOption(option.common())
  .addOption(option.base())
  .addOption(option.defined())
  .option('--starts-with <letters>', 'only words that start so')
  .option('--ends-with <letters>', 'only words that end so')
  .option('--contains <letters>', 'only words with these letters in a row')
  .option('-p, --pattern <word>', 'a whole word, with ? for any letter')
  .option('--sort <order>', `${RACK_SORTS.join(' or ')} (default: score)`)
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
  const listed = wordTable(
    words,
    hasBlanks ? ['Score', 'Blank at'] : ['Score'],
    ({ score, blanks }) => (hasBlanks ? [score, blanks.join(', ')] : [score]),
  );
  return `${listed}\n${pageFooter(words.length, total, 'word', next)}`;
}
