import { printable } from '../../engines/common/index.ts';
import { wordsIn } from '../../engines/tiles/index.ts';
import {
  defineWords,
  describeWord,
  type WordDescription,
  type WordsDefined,
} from '../../engines/words/index.ts';
import { loadMeanings } from '../../library/index.ts';
import { type LexiconFlags, lexiconFrom } from '../lexicon-from.ts';
import * as option from '../options.ts';
import { colour, present } from '../output.ts';

export const define = option
  .withLexicon(
    option.command('define', "show a word's meanings, hooks and anagrams", [
      'define went',
      'define qi zo xu',
    ]),
  )
  .alias('word')
  .argument('<word...>', 'of several, only the meanings are shown')
  .addOption(option.common())
  .addOption(option.tileSet())
  .addOption(option.json())
  .action(async (texts: string[], flags: LexiconFlags & option.JsonFlag & { common?: true }) => {
    const [lexicon, meanings] = await Promise.all([lexiconFrom(flags), loadMeanings()]);
    const [words, options] = [texts.flatMap(wordsIn), { meanings, common: flags.common }];
    if (words.length <= 1)
      present(describeWord(lexicon, texts.join(' '), options), flags, describe);
    else present(defineWords(lexicon, words, options), flags, describeAll);
  });

function meaningLines({
  word,
  valid,
  common,
  definitions,
}: WordsDefined['words'][number]): string[] {
  const verdict = valid
    ? colour.green(common ? 'an everyday word' : 'a word')
    : `${colour.red('not a word')} here`;
  const meanings = definitions.map(({ partOfSpeech, text, baseForm, label }) => {
    const notes = [partOfSpeech, baseForm && `from ${baseForm}`, label].filter(Boolean).join(', ');
    return (notes && `${colour.dim(`(${notes})`)} `) + printable(text);
  });
  return [
    `${colour.bold(printable(word))} is ${verdict}.`,
    ...(valid && meanings.length === 0 ? ['No meaning is known for it.'] : meanings),
  ];
}

const describeAll = ({ words }: WordsDefined) =>
  words.map((word) => meaningLines(word).join('\n  ')).join('\n');

function describe(about: WordDescription): string {
  const list = (label: string, items: string[]) =>
    `${colour.dim(`${label}:`)} ${items.join(' ') || 'none'}`;
  return [
    ...meaningLines(about),
    list('Letters that go before it', about.frontHooks),
    list('Letters that go after it', about.backHooks),
    list('Anagrams', about.anagrams),
  ].join('\n  ');
}
