import { existsSync } from 'node:fs';
import { at, counted } from '../../engines/common/index.ts';
import { findGridWords, type GridOptions, type GridPage } from '../../engines/letter-grid/index.ts';
import { nameOf, readText } from '../files.ts';
import { type LexiconFlags, lexiconFrom } from '../lexicon-from.ts';
import * as option from '../options.ts';
import { pageFooter, present, wordTable } from '../output.ts';

export const grid = option
  .withLexicon(
    option.command('grid', 'find the words in a grid of letters, as in Boggle', [
      'grid sers patg line sers',
      "grid 'tean/s[qu]ir/dlop/hmea' --min-length 5",
      'grid letters.txt --common',
    ]),
  )
  .alias('boggle')
  .argument(
    '<rows...>',
    'the rows, top first, with [qu] for a cell of two letters; or a file, or -',
  )
  .option(
    '--min-length <letters>',
    'only words at least this long (default: 3)',
    option.wholeNumber,
  )
  .addOption(option.common())
  .addOption(option.tileSet())
  .addOption(option.limit())
  .addOption(option.cursor())
  .addOption(option.json())
  .action(async (rows: string[], flags: GridOptions & LexiconFlags & option.JsonFlag) => {
    const lexicon = await lexiconFrom(flags);
    const [file] = rows;
    const isFile = rows.length === 1 && (file === '-' || file.includes('.') || existsSync(file));
    const text = isFile ? await readText(file, flags.encoding) : undefined;
    const page =
      text === undefined
        ? findGridWords(lexicon, rows, flags)
        : at(nameOf(file), () => findGridWords(lexicon, text, flags));
    present(page, flags, describe);
  });

/** A cell is named as on a crossword board: B3 is in the second column and the third row. */
const describePath = (path: GridPage['words'][number]['path']) =>
  path.map(({ row, column }) => `${String.fromCharCode(64 + column)}${row}`).join(' ');

function describe({ grid, total, score, words, next }: GridPage): string {
  const drawn = grid.join('\n');
  if (total === 0) return `${drawn}\n\nNo words.`;
  const listed = wordTable(words, ['Score', 'Path'], (word) => [
    word.score,
    describePath(word.path),
  ]);
  return `${drawn}\n\n${listed}\n${pageFooter(words.length, total, 'word', next)}\n${counted(score, 'point')} in all.`;
}
