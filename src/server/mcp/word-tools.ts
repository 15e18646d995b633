import { parseResponse } from 'hono/client';
import { z } from 'zod';
import type { MatchPage } from '../../engines/words/index.ts';
import { howMany, lexicon, limit, lines, tool } from './tool.ts';

const MEANINGS_SHOWN = 3;

const letters = (description: string) => z.string().optional().describe(description);
const lengths = { minLength: z.int().min(1).optional(), maxLength: z.int().min(1).optional() };
const common = z.boolean().optional().describe('Only everyday words, in English.');
const base = z.boolean().optional().describe('No plurals or other forms.');
const defined = z.boolean().optional().describe('Only words with a meaning.');
const tileSet = z
  .enum(['en', 'words-with-friends', 'wordfeud'])
  .optional()
  .describe('Whose English tile values to use. en, the default, is Scrabble.');

const flag = (value?: boolean) => (value ? 'true' : undefined);

const choice = (common?: boolean, base?: boolean, defined?: boolean) => ({
  common: flag(common),
  base: flag(base),
  defined: flag(defined),
});

/** In order of probability it is as study lists write it, with its hooks in lower case on either side. */
function studied({
  word,
  rank,
  alphagram,
  frontHooks = [],
  backHooks = [],
}: MatchPage['words'][number]) {
  const [front, back] = [frontHooks, backHooks].map((hooks) => hooks.join('').toLowerCase());
  return rank === undefined ? word : `${rank}. ${alphagram}: ${`${front} ${word} ${back}`.trim()}`;
}

/** With each letter that a blank stands for in lower case. */
const spelt = ({ word, blanks }: { word: string; blanks: number[] }) =>
  (word.match(/\[.*?\]|./gu) ?? [])
    .map((tile, at) => (blanks.includes(at + 1) ? tile.toLowerCase() : tile))
    .join('');

export const WORD_TOOLS = [
  tool({
    name: 'find_words',
    title: 'Words from tiles',
    description:
      'Lists the words that some letter tiles can make, highest score first. Use it to unscramble letters, find anagrams, or see what a Scrabble rack holds. If there is a board, use find_board_moves.',
    input: z.strictObject({
      rack: z
        .string()
        .describe('Up to 15 tiles, such as RETAIN?. A ? is a blank, of which two may be used.'),
      exact: z.boolean().optional().describe('Only anagrams, which use every tile.'),
      startsWith: letters('Letters, from the rack, that start the word.'),
      endsWith: letters('Letters, from the rack, that end the word.'),
      contains: letters('Letters, from the rack, that stand together in the word.'),
      ...lengths,
      common,
      base,
      defined,
      sort: z.enum(['score', 'frequency']).optional(),
      lexicon,
      tileSet,
      limit: limit(20, 200),
    }),
    async answer({ words }, { exact, common, base, defined, ...rest }) {
      const query = { ...rest, exact: flag(exact), ...choice(common, base, defined) };
      const page = await parseResponse(words.$get({ query }));
      if (page.total === 0) return lines(page, 'No word can be made.');
      return lines(
        page,
        `${howMany(page.words.length, page.total, 'words')}, with their scores:`,
        page.words.map((each) => `${spelt(each)} ${each.score}`).join(', '),
        page.words.some(({ blanks }) => blanks.length > 0) && 'Lower case marks a blank.',
      );
    },
  }),

  tool({
    name: 'search_words',
    title: 'Words that fit a pattern',
    description:
      'Lists the words that fit a pattern, everyday words first. Use it for crosswords, hangman and Spelling Bee. For Spelling Bee, put the seven letters in only, the centre one in include, and set minLength to 4.',
    input: z.strictObject({
      pattern: letters(
        'The whole word, such as C?O??W??D or UN*ING. A ? is one letter, and a * any number.',
      ),
      include: letters('Letters that must all occur. EE asks for two.'),
      exclude: letters('Letters that must not occur at all.'),
      exactly: letters('Letters that occur just so often.'),
      only: letters('No letter but these occurs. They may repeat.'),
      notAt: letters(
        'Such as 2:AE,4:T, which says that the second letter is not A or E, and the fourth is not T.',
      ),
      ...lengths,
      common,
      base,
      defined,
      sort: z
        .enum(['common', 'frequency', 'probability'])
        .optional()
        .describe('frequency is of use. probability, of being drawn, is for study.'),
      lexicon,
      limit: limit(30, 200),
    }),
    async answer({ search }, { common, base, defined, ...rest }) {
      const query = { ...rest, ...choice(common, base, defined), singleLetters: 'true' };
      const page = await parseResponse(search.$get({ query }));
      if (page.total === 0) return lines(page, 'No word fits.');
      const list = page.words.map(studied).join(', ');
      return lines(page, `${howMany(page.words.length, page.total, 'words')}: ${list}`);
    },
  }),

  tool({
    name: 'check_words',
    title: 'Check words',
    description: 'Says which of some words are valid in word games, and if asked, what each means.',
    input: z.strictObject({
      words: z.array(z.string()).min(1).max(100),
      meanings: z.boolean().optional(),
      lexicon,
    }),
    async answer({ check, define }, { meanings, ...json }) {
      if (meanings) {
        const defined = await parseResponse(define.$post({ json }));
        const line = ({ word, valid, definitions }: (typeof defined.words)[number]) =>
          `${word}: ${valid ? (definitions[0]?.text ?? 'valid, with no meaning known') : 'not valid'}`;
        return lines(defined, ...defined.words.map(line));
      }
      const verdict = await parseResponse(check.$post({ json }));
      const list = (title: string, isValid: boolean) => {
        const words = verdict.words.filter(({ valid }) => valid === isValid);
        return words.length > 0 && `${title}: ${words.map(({ word }) => word).join(', ')}`;
      };
      return lines(verdict, list('Valid', true), list('Not valid', false));
    },
  }),

  tool({
    name: 'define_word',
    title: 'Look up a word',
    description:
      "Gives a word's meanings (in English only), its anagrams, and its hooks, which are the letters that make another word when put before or after it.",
    input: z.strictObject({
      word: z
        .string()
        .trim()
        .regex(/[^.\s]/, 'It needs a letter'),
      lexicon,
    }),
    async answer({ words }, { word, lexicon }) {
      const request = { param: { word }, query: { lexicon } };
      const about = await parseResponse(words[':word'].$get(request));
      const list = (title: string, items: string[]) =>
        items.length > 0 && `${title}: ${items.join(', ')}`;
      return lines(
        {},
        `${about.word} is ${about.valid ? 'valid' : 'not valid'}.`,
        ...about.definitions
          .slice(0, MEANINGS_SHOWN)
          .map(({ partOfSpeech, baseForm, label, text }) => {
            const kind = [partOfSpeech, baseForm && `a form of ${baseForm}`, label].filter(Boolean);
            return `- ${kind.length > 0 ? `(${kind.join(', ')}) ` : ''}${text}`;
          }),
        list('Anagrams', about.anagrams),
        list('Front hooks', about.frontHooks),
        list('Back hooks', about.backHooks),
      );
    },
  }),

  tool({
    name: 'score_words',
    title: 'Score words or names',
    description:
      'Adds up the tile values of words or names, with no premium squares, and ranks them. It does not check that they are words.',
    input: z.strictObject({ texts: z.array(z.string().max(100)).min(1).max(100), tileSet }),
    async answer({ score }, json) {
      const { entries } = await parseResponse(score.rank.$post({ json }));
      return entries.map(({ text, score }) => `${text}: ${score}`).join('\n');
    },
  }),
];
