import { type MatchOptions, type MatchPage, matchWords, SORTS } from '../../engines/words/index.ts';
import { seed } from '../game-command.ts';
import { type LexiconFlags, lexiconFrom } from '../lexicon-from.ts';
import * as option from '../options.ts';
import { pageFooter, present, wordTable } from '../output.ts';
import { refusal } from '../reasons.ts';

/** A flag of letters may be given several times. */
const joined = (letters: string, earlier?: string) => (earlier ? `${earlier},${letters}` : letters);

export const search = option
  .withLengths(
    option.withLexicon(
      option.command(
        'search',
        'find words without a rack: for a crossword, Wordle or Spelling Bee',
        [
          "search 'c?o??w??d'",
          'search _____ --include ra --exclude cne --not-at 2:r,3:a',
          'search --only tileswr --include w --min-length 4 --common',
          'search _____ --common --base --sort frequency',
          'search _______ --sort probability --limit 100',
        ],
      ),
    ),
  )
  .argument('[pattern]', 'the whole word; ? or _ is one letter, and * any run')
  .option('-p, --pattern <word>', 'the same as the argument')
  .option('-i, --include <letters>', 'all of these occur; ee asks for two', joined)
  .option('--exactly <letters>', 'these occur just so often', joined)
  .option('-e, --exclude <letters>', 'none of these occurs', joined)
  .option('--only <letters>', 'no other letter occurs; these may repeat', joined)
  .option('--not-at <places>', 'such as 2:ae,4:t, for letters that are not at those places', joined)
  .option('--single-letters', 'count letters and not tiles, as Wordle does: a Spanish ch is two')
  .addOption(option.common())
  .addOption(option.base())
  .addOption(option.defined())
  .option('--sort <order>', `${SORTS.join(', ')} (default: common)`)
  .addOption(seed('makes the random order repeatable'))
  .addOption(option.tileSet())
  .addOption(option.limit())
  .addOption(option.cursor())
  .addOption(option.json())
  .action(
    async (pattern: string | undefined, flags: MatchOptions & LexiconFlags & option.JsonFlag) => {
      if (pattern && flags.pattern) throw refusal('pattern', 'pattern_given_twice');
      const page = matchWords(await lexiconFrom(flags), {
        ...flags,
        pattern: pattern ?? flags.pattern,
      });
      present(page, flags, describe);
    },
  );

const studyCells = (word: MatchPage['words'][number]) => {
  const { rank = 0, alphagram = '', frontHooks = [], backHooks = [], score } = word;
  return [rank, alphagram, frontHooks.join(' '), backHooks.join(' '), score];
};

function describe({ total, words, next }: MatchPage): string {
  if (total === 0) return 'No words.';
  const listed =
    words[0]?.rank === undefined
      ? wordTable(words, ['Score'], ({ score }) => [score])
      : wordTable(words, ['Rank', 'Alphagram', 'Front hooks', 'Back hooks', 'Score'], studyCells);
  return `${listed}\n${pageFooter(words.length, total, 'word', next)}`;
}
