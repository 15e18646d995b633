import {
  type BestPlay,
  type BestPlayOptions,
  bestPlay,
  type Play,
  readMultipliers,
} from '../../engines/words/index.ts';
import { type LexiconFlags, lexiconFrom } from '../lexicon-from.ts';
import * as option from '../options.ts';
import { pageFooter, present, wordTable } from '../output.ts';

export const best = option
  .withLexicon(
    option.command('best', 'find the best play on a row of multiplier squares', [
      'best TOINEMA -t contest -L 1,1,1,3,1,2,1 -W 1,2,1,1,1,1,1',
      "best 'quartz?' --word-multipliers '1 1 1 1 3' --limit 5",
    ]),
  )
  .argument('<rack...>', 'tiles; ? or _ is a blank')
  .option('-L, --letter-multipliers <list>', 'one for each square', (text) =>
    readMultipliers('letterMultipliers', text),
  )
  .option('-W, --word-multipliers <list>', 'one for each square', (text) =>
    readMultipliers('wordMultipliers', text),
  )
  .addOption(option.common())
  .addOption(option.base())
  .addOption(option.defined())
  .addOption(option.tileSet())
  .addOption(option.limit())
  .addOption(option.cursor())
  .addOption(option.json())
  .action(async (rack: string[], flags: BestPlayOptions & LexiconFlags & option.JsonFlag) => {
    const result = bestPlay(await lexiconFrom(flags), rack.join(' '), flags);
    const squares = (flags.letterMultipliers ?? flags.wordMultipliers)?.length;
    present(result, flags, result.total > 0 ? describe : () => describeNoPlay(squares));
  });

function describe({ total, plays, next }: BestPlay): string {
  const listed = wordTable(plays, ['Score', 'Working'], (play) => [play.score, working(play)]);
  const footer = pageFooter(plays.length, total, 'play', next);
  return `${listed}\n${footer}`;
}

/** Names the row's length, since `-L 113` is one square and may have been meant as three. */
function describeNoPlay(squares?: number): string {
  const row = squares === undefined ? '' : ` on ${squares} square${squares === 1 ? '' : 's'}`;
  return `No word can be played${row}, so the score is 0.`;
}

function working({ working, wordMultiplier }: Play): string {
  const sum = working
    .map(
      ({ letter, value, multiplier }) =>
        `${letter}${value}${multiplier === 1 ? '' : `×${multiplier}`}`,
    )
    .join(' + ');
  return wordMultiplier === 1 ? sum : `(${sum}) × ${wordMultiplier}`;
}
