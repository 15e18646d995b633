/** Word Drop against one of the computer's players. */
import { z } from '@hono/zod-openapi';
import { MAX_SEED } from '../../engines/common/index.ts';
import {
  analyseDrop,
  computerMove,
  type DropState,
  isOver,
  makeMoveList,
  newDropGame,
  PLAYERS,
  parseGrid,
  playDrop,
  randomOpening,
  sideToMove,
  turnOf,
  variedExpertMove,
} from '../../engines/drop/index.ts';
import { analysis, scoredDrop } from '../api/answers/drop.ts';
import * as field from '../api/fields.ts';
import type { Solvers } from '../data.ts';
import { asMargin } from '../leaderboards/scores.ts';
import { defineGame, type Seat } from './definition.ts';

const WORD_LISTS = ['en', 'en-common'] as const;

const setup = z
  .strictObject({
    game: z.literal('drop'),
    opponent: field.choice(PLAYERS).describe('Only `expert` is ranked, and only with `en`.'),
    lexicon: field
      .choice(WORD_LISTS)
      .optional()
      .describe('`en` by default. With `en-common` only everyday words score.'),
    computerFirst: z.boolean().default(false),
  })
  .openapi('DropSetup');

const move = z.strictObject({ letter: field.shortText, column: z.int() }).openapi('DropMove');

const view = () =>
  z
    .object({
      grid: z.array(z.string()),
      hand: z.string(),
      opponentHand: z.string(),
      score: z.int(),
      opponentScore: z.int(),
      opponent: z.enum(PLAYERS),
      lexicon: z.enum(WORD_LISTS),
      computerFirst: z.boolean(),
      ranked: z.boolean(),
      opening: z.int().describe("How many of the first moves were the server's random opening."),
      moves: z.array(
        scoredDrop()
          .extend({ side: z.enum(['opening', 'player', 'computer']) })
          .openapi('PlayedDrop'),
      ),
      moveList: z.string().describe('The whole game in a few characters, such as `Q1E4A4Z7/T4S5`.'),
    })
    .openapi('DropView');

type Setup = z.output<typeof setup>;
type Stored = Setup & Omit<DropState, 'grid'> & { grid: string[] };

const stored = (setup: Setup, game: DropState): Stored => ({
  ...setup,
  ...game,
  grid: game.grid.rows(),
});
const restored = (state: Stored): DropState => ({ ...state, grid: parseGrid(state.grid) });

const lexiconOf = ({ lexicon = 'en' }: Setup) => lexicon;
const isRanked = (setup: Setup) => setup.opponent === 'expert' && lexiconOf(setup) === 'en';
const playerSide = ({ computerFirst }: Setup) => Number(computerFirst);
const seatAt = (ply: number, setup: Setup): Seat =>
  ply % 2 === playerSide(setup) ? 'player' : 'computer';

export const drop = defineGame(
  { name: 'drop', title: 'DropGame' },
  {
    schemas: { setup, move, view, hint: analysis },
    load: (solvers: Solvers, game: Setup) => solvers.lexicon(lexiconOf(game)),

    start: (setup, { random }) =>
      stored(setup, isRanked(setup) ? randomOpening(random) : newDropGame()),

    apply: (state: Stored, _seat, move, { data }) =>
      stored(state, playDrop(data, restored(state), move)),

    reply(state, { data, random }) {
      const game = restored(state);
      if (isOver(game) || seatAt(sideToMove(game), state) === 'player') return undefined;
      if (state.opponent === 'expert') return variedExpertMove(data, turnOf(game), random);
      return computerMove(data, {
        ...turnOf(game),
        player: state.opponent,
        seed: random(MAX_SEED),
      });
    },

    hint(state, _seat, { data }) {
      const { grid, hand, opponentHand } = turnOf(restored(state));
      return analyseDrop(data, grid, hand, opponentHand);
    },

    // Nothing is hidden, so everyone sees the game from the player's side.
    view(state, _seat, ranked) {
      const { grid, hands, scores, opponent, computerFirst, opening, moves } = state;
      const side = playerSide(state);
      return {
        grid,
        hand: hands[side],
        opponentHand: hands[1 - side],
        score: scores[side],
        opponentScore: scores[1 - side],
        opponent,
        lexicon: lexiconOf(state),
        computerFirst,
        ranked,
        opening,
        moves: moves.map((move, ply) => ({
          side: ply < opening ? ('opening' as const) : seatAt(ply, state),
          ...move,
        })),
        moveList: makeMoveList(state),
      };
    },

    result(state) {
      if (!isOver(restored(state))) return undefined;
      const side = playerSide(state);
      const score = state.scores[side] - state.scores[1 - side];
      return { entry: { score } };
    },
    leaderboard: { title: 'Word Drop', unit: 'point margin', display: asMargin },
    isRanked,
  },
);
