import { counted } from '../../engines/common/index.ts';
import type { Lexicon } from '../../engines/lexicon/index.ts';
import { TILE_SET_NAMES, wordsIn } from '../../engines/tiles/index.ts';
import {
  alphabetOf,
  describeRisk,
  type RatedGuess,
  solveWordle,
  type WordleGuess,
  type WordleHint,
  type WordleRequest,
} from '../../engines/wordle/index.ts';
import { openDictionary } from '../dictionary.ts';
import { type LexiconFlags, lexiconFrom } from '../lexicon-from.ts';
import * as option from '../options.ts';
import { colour, present, table } from '../output.ts';

type Flags = Omit<WordleRequest, 'answers'> & LexiconFlags & option.JsonFlag & { answers?: string };

const CANDIDATES_SHOWN = 40;

export const wordle = option
  .withLexicon(
    option.command('wordle', 'find the best next guess at Wordle', [
      'wordle',
      'wordle crane bygbb',
      'wordle crane:bygbb sport:gbbyy --hard',
      'wordle --dictionary guesses.txt --answers answers.txt',
    ]),
  )
  .argument('[guess colours...]', 'each guess, and then its colours: g green, y yellow, b grey')
  .option('--hard', 'a guess must keep every green and use every yellow')
  .option(
    '--length <letters>',
    'from 4 to 8 (default: that of the guesses, or 5)',
    option.wholeNumber,
  )
  .option('--answers <file>', 'the possible answers, or all (default: the everyday base forms)')
  .option(
    '--include <words>',
    'guesses to rate too, with commas between',
    (words, earlier: string[] = []) => [...earlier, ...wordsIn(words)],
  )
  .option(
    '--effort <times>',
    'how much work it may do; 1 is a few milliseconds',
    option.wholeNumber,
  )
  .addOption(option.tileSet())
  .addOption(option.limit(10))
  .addOption(option.json())
  .action(async (typed: string[], flags: Flags) => {
    const lexicon = await lexiconFrom(flags);
    const request = {
      ...flags,
      guesses: guessesIn(typed),
      answers: await answersFrom(flags, lexicon),
    };
    const hint = solveWordle(lexicon, request);
    const isWon = hint.total > 0 && hint.next.length === 0;
    present(hint, flags, () => (isWon ? describeGame(lexicon, request) : describe(hint)));
  });

// A dash is a grey square, so colours such as -yg-- would pass for an option.
const parseOptions = wordle.parseOptions.bind(wordle);
wordle.parseOptions = (typed) =>
  parseOptions(typed.map((text) => text.replace(/^-(?=(\s*[-gy]){3,7}($|[\s,;/]))/i, 'b')));

/** Words and their colours take turns. Either may have spaces between its marks, or come as several arguments. */
function guessesIn(typed: string[]): WordleGuess[] {
  const parts = typed.flatMap((text) => text.split(/[:=;/]/));
  const pieces = joinMarks(parts.flatMap((text) => joinMarks(text.match(/[^\s,]+/g) ?? [])));
  return pieces.flatMap((word, i) => (i % 2 === 0 ? { word, colours: pieces[i + 1] } : []));
}

/** Joins each run of single marks into one piece. */
function joinMarks(pieces: string[]): string[] {
  const isMark = (piece = '') => /^.\p{M}*$/u.test(piece);
  return pieces
    .map((piece, i) => (isMark(piece) && isMark(pieces[i - 1]) ? piece : ` ${piece}`))
    .join('')
    .split(' ')
    .slice(1);
}

async function answersFrom(
  { answers, encoding }: Flags,
  { tileSet }: Lexicon,
): Promise<WordleRequest['answers']> {
  if (answers === undefined) return undefined;
  if (answers.toLowerCase() === 'all') return 'all';
  // A set's own name lets the reader fold its language's accents without a warning, but Spanish has no K.
  const tiles = alphabetOf(tileSet).letters.map((letter) => ({ letter, value: 1, count: 1 }));
  const isSame = tiles.length === tileSet.letters.length && !tileSet.hasDigraphs;
  const name = TILE_SET_NAMES.find((each) => isSame && each === tileSet.name);
  return [
    ...(await openDictionary(answers, { encoding, tileSet: name ?? { tiles, blanks: 0 } })).words(),
  ];
}

function describe({ total, candidates, next, included = [], exact }: WordleHint): string {
  if (total === 0) return 'No words.';
  const guesses = [
    ...next,
    ...included.filter(({ word }) => next.every((each) => each.word !== word)),
  ];
  const mayMiss = guesses.some(({ missChance }) => missChance);
  const rowOf = (guess: RatedGuess) => [
    guess.word,
    guess.expectedGuesses.toFixed(3),
    guess.averageLeft.toFixed(1),
    ...(mayMiss ? [(100 * (guess.missChance ?? 0)).toFixed(1)] : []),
    guess.candidate ? colour.dim('may be the answer') : '',
  ];
  const head = ['Guess', 'Guesses to come', 'Answers left', ...(mayMiss ? ['% past six'] : []), ''];
  const listed = total <= CANDIDATES_SHOWN ? `: ${candidates.join(' ')}` : '.';
  return [
    `${counted(total, 'possible answer')}${listed}`,
    table(head, guesses.map(rowOf)),
    colour.dim(exact ? 'These are proved the best.' : 'These are the best found, and not proved.'),
  ].join('\n');
}

/** What each guess of a finished game cost, beside the best that there was. */
function describeGame(lexicon: Lexicon, request: WordleRequest): string {
  const { guesses = [] } = request;
  const rows = guesses.flatMap(({ word }, turn) => {
    const before = { ...request, guesses: guesses.slice(0, turn), include: [word] };
    const { total, next, included = [] } = solveWordle(lexicon, before);
    return included.map(({ word, cost, risk = 0 }) => [
      word,
      total,
      cost.toFixed(2),
      cost > 0 || risk > 0 ? next[0].word : '',
      risk > 0 ? describeRisk(risk) : '',
    ]);
  });
  return [
    `Solved in ${rows.length}.`,
    table(['Guess', 'Answers before', 'Cost', 'Best', ''], rows),
    colour.dim('A cost is how many more guesses that one takes on average than the best.'),
  ].join('\n');
}
