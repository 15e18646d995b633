import { parseResponse } from 'hono/client';
import { z } from 'zod';
import { howMany, lexicon, limit, lines, percent, signed, tool } from './tool.ts';

const NOTATION =
  'A move is its first square and its word: 8D runs across from row 8 and column D, and D8 runs down. Lower case marks a blank.';

const CGP =
  'A position in CGP: the rows from the top, parted by /, with a number for each run of empty squares; both racks, as MOVER/OTHER; both scores; and 0. For example: 15/15/15/15/15/15/15/7CAT5/15/15/15/15/15/15/15 AEINRST/ 0/10 0';

const game = {
  preset: z
    .enum(['standard', 'words-with-friends', 'wordfeud'])
    .optional()
    .describe(
      'The game, which sets the premium squares and tile values. standard, the default, is Scrabble.',
    ),
  lexicon,
};

const position = {
  board: z
    .array(z.string())
    .optional()
    .describe(
      'The 15 rows from the top, each of 15 squares: . if empty, a capital for a tile, lower case for a blank. Leave out both this and cgp for an empty board.',
    ),
  cgp: z.string().optional().describe(`In place of board. ${CGP}`),
  rack: z.string().optional().describe("The mover's tiles, up to 7. A ? is a blank."),
  ...game,
};

const EMPTY_BOARD = new Array<string>(15).fill('.'.repeat(15));

/** An assistant often fills in a field that it means to leave out. */
function onABoard<Values extends { board?: string[]; cgp?: string; rack?: string }>(
  values: Values,
) {
  const [cgp, rack] = [values.cgp || undefined, values.rack || undefined];
  const board = values.board?.length ? values.board : cgp ? undefined : EMPTY_BOARD;
  return { ...values, board, cgp, rack };
}

type Move = { at: string; word: string; score: number } | { exchange: string } | { pass: true };

function inWords(move: Move): string {
  if ('at' in move) return `${move.at} ${move.word} for ${move.score}`;
  return 'exchange' in move ? `exchange ${move.exchange}` : 'pass';
}

const keeping = ({ leave }: { leave: string | null }) => (leave ? `, keeps ${leave}` : '');

export const BOARD_TOOLS = [
  tool({
    name: 'find_board_moves',
    title: 'Best moves on a board',
    description: `Finds the best moves of a rack on a Scrabble, Words With Friends or Wordfeud board. ${NOTATION}`,
    input: z.strictObject({
      ...position,
      by: z
        .enum(['equity', 'score'])
        .default('equity')
        .describe(
          'Equity is the score plus the worth of the tiles kept, and wins more games than the top score does.',
        ),
      limit: limit(5, 50),
    }),
    async answer({ board }, { by, ...values }) {
      const json = onABoard(values);
      if (by === 'equity') {
        const ranking = await parseResponse(board.analyse.$post({ json }));
        const moves = ranking.moves.map(
          (move) => `${inWords(move)}${keeping(move)}, equity ${move.equity.toFixed(1)}`,
        );
        return lines(ranking, 'Best first:', ...moves);
      }
      const page = await parseResponse(board.moves.$post({ json }));
      if (page.total === 0) return lines(page, 'No word can be played.');
      const moves = page.moves.map((move) => inWords(move) + keeping(move));
      return lines(page, `${howMany(moves.length, page.total, 'moves')}:`, ...moves);
    },
  }),

  tool({
    name: 'check_board_play',
    title: 'Check and score a play',
    description: `Scores one play on a Scrabble-like board, and checks every word that it forms. If there is a rack, here or in cgp, the play must use its tiles. ${NOTATION}`,
    input: z.strictObject({
      at: z.string().describe('The first square, such as 8D or D8.'),
      word: z
        .string()
        .describe('The whole word in capitals, with any letters already on the board.'),
      ...position,
    }),
    async answer({ board }, values) {
      const play = await parseResponse(board.check.$post({ json: onABoard(values) }));
      return lines(
        play,
        `${inWords(play)} is ${play.valid ? 'valid' : 'not valid'}.`,
        `It forms ${play.words.map(({ word, score }) => `${word} (${score})`).join(', ')}.`,
        !play.valid && `Not in the word list: ${play.invalidWords.join(', ')}.`,
      );
    },
  }),

  tool({
    name: 'simulate_board',
    title: "Each move's chance of winning",
    description: `Estimates the chance of winning a Scrabble-like game after each leading move, by playing on against random racks. Use it when the score matters, and the bag is not empty. ${NOTATION}`,
    input: z.strictObject({ cgp: z.string().describe(CGP), ...game, limit: limit(5, 20) }),
    async answer({ board }, json) {
      const simulation = await parseResponse(board.simulate.$post({ json }));
      const moves = simulation.moves.map(
        (move) =>
          `${inWords(move)}: wins ${percent(move.winChance)} ± ${percent(move.winChanceError)}`,
      );
      return lines(simulation, ...moves);
    },
  }),

  tool({
    name: 'solve_pre_endgame',
    title: 'Solve a pre-endgame',
    description:
      'Finds the move that wins most often, with 1 to 4 tiles in the bag. Moves are written as in solve_endgame.',
    input: z.strictObject({ cgp: z.string().describe(CGP), ...game, limit: limit(3, 20) }),
    async answer({ board }, json) {
      const solved = await parseResponse(board['pre-endgame'].$post({ json }));
      const moves = solved.moves.map(
        (move) =>
          `${inWords(move)}: wins ${move.exact ? 'exactly' : 'about'} ${percent(move.winChance)}`,
      );
      return lines(solved, ...moves, `The first is ${solved.exact ? '' : 'not '}proved best.`);
    },
  }),

  tool({
    name: 'solve_endgame',
    title: 'Solve an endgame',
    description: `Finds best play for both sides of a Scrabble-like game once the bag is empty. The other rack may be left out, as it is all the tiles unseen. ${NOTATION}`,
    input: z.strictObject(position),
    async answer({ board }, values) {
      const endgame = await parseResponse(board.endgame.$post({ json: onABoard(values) }));
      return lines(
        endgame,
        `${endgame.exact ? 'Proved best' : 'The best found, but not proved'}, with the sides in turn: ${endgame.line.map(inWords).join('; ')}.`,
        `The mover's lead changes by ${signed(endgame.gain)}.`,
      );
    },
  }),
];
