import { parseResponse } from 'hono/client';
import { z } from 'zod';
import { howMany, lexicon, limit, lines, tool } from './tool.ts';

const CANDIDATES_SHOWN = 20;

const wordsIn = (words: { word: string }[]) => words.map(({ word }) => word).join(', ');

export const PUZZLE_TOOLS = [
  tool({
    name: 'solve_wordle',
    title: 'The best Wordle guess',
    description: 'Gives the possible answers at Wordle, and the guesses that need the fewest more.',
    input: z.strictObject({
      guesses: z
        .array(z.strictObject({ word: z.string(), colours: z.string() }))
        .optional()
        .describe('Those made so far. Colours such as BYGBB: G green, Y yellow, B grey.'),
      hard: z.boolean().optional(),
      length: z.int().min(4).max(8).optional(),
      lexicon,
    }),
    async answer({ wordle }, json) {
      const hint = await parseResponse(wordle.$post({ json: { ...json, limit: 3 } }));
      const shown = hint.candidates.slice(0, CANDIDATES_SHOWN);
      return lines(
        hint,
        hint.total > 0 &&
          `${howMany(shown.length, hint.total, 'possible answers')}: ${shown.join(', ')}`,
        hint.next.length > 0 && 'Best next guesses, with the average guesses to come:',
        ...hint.next.map(({ word, expectedGuesses }) => `${word} ${expectedGuesses.toFixed(2)}`),
      );
    },
  }),

  tool({
    name: 'find_grid_words',
    title: 'Words in a grid',
    description:
      'Lists the words in a Boggle grid, longest first, each with its path as row.column.',
    input: z.strictObject({
      grid: z.array(z.string()).describe('The rows. [QU] is one cell.'),
      minLength: z.int().min(1).max(15).optional(),
      lexicon,
      limit: limit(10, 200),
    }),
    async answer({ grid }, json) {
      const { total, score, words } = await parseResponse(grid.words.$post({ json }));
      return lines(
        {},
        `${howMany(words.length, total, 'words')}; all score ${score} together:`,
        ...words.map(
          ({ word, path }) =>
            `${word} ${path.map(({ row, column }) => `${row}.${column}`).join(' ')}`,
        ),
      );
    },
  }),

  tool({
    name: 'daily_puzzle',
    title: 'A daily puzzle',
    description:
      "Gives a day's word, Spelling Bee or Boggle grid to set for players, with its answers.",
    input: z.strictObject({
      kind: z.enum(['word', 'bee', 'grid']),
      date: z.string().optional().describe('Such as 2027-01-31. Today by default.'),
      app: z.string().optional().describe('Each name has its own puzzles.'),
      length: z.int().min(4).max(8).optional().describe('Of a word.'),
    }),
    async answer({ daily }, { kind, length, ...query }) {
      if (kind === 'word') {
        const { date, word } = await parseResponse(
          daily.word.$get({ query: { ...query, length } }),
        );
        return `${date}: ${word}`;
      }
      const puzzle = await (kind === 'bee'
        ? parseResponse(daily.bee.$get({ query }))
        : parseResponse(daily.grid.$get({ query })));
      const shown =
        'grid' in puzzle ? puzzle.grid.join('/') : `${puzzle.letters}, centre ${puzzle.centre}`;
      return `${puzzle.date}: ${shown}\nAnswers: ${wordsIn(puzzle.words)}`;
    },
  }),
];
