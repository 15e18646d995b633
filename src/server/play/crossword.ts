/** The crossword game against one of the computer's players. */

import { z } from '@hono/zod-openapi';
import { MAX_SEED } from '../../engines/common/index.ts';
import {
  equityContext,
  historyOf,
  makeBoard,
  moveOfLevel,
  newStoredGame,
  PRESETS,
  playStoredGame,
  rankingOf,
  type StoredCrossword,
  type StoredCrosswordV1,
  upgradeStoredGame,
  viewStoredGame,
} from '../../engines/crossword/index.ts';
import type { Lexicon } from '../../engines/lexicon/index.ts';
import { move as boardMove } from '../api/answers/board.ts';
import { ranking } from '../api/answers/board-strategy.ts';
import { preset } from '../api/board-request.ts';
import * as field from '../api/solver-fields.ts';
import type { Solvers } from '../data.ts';
import { asMargin } from '../leaderboards/scores.ts';
import { defineGame, type Seat } from './definition.ts';

/** `master` is left out, as its move takes far more than the free plan's 10 ms. */
const OPPONENTS = ['beginner', 'casual', 'club', 'expert'] as const;
const WORD_LISTS = ['en', 'en-common', 'fr', 'es'] as const;
const HINTS = 10;

const setup = z
  .strictObject({
    game: z.literal('crossword'),
    opponent: field
      .choice(OPPONENTS)
      .describe('Only `expert` is ranked, and only with `en` on the standard board.'),
    preset,
    lexicon: field.choice(WORD_LISTS).default('en'),
    computerFirst: z.boolean().default(false),
  })
  .openapi('CrosswordSetup');

const move = z.union([
  z.strictObject({ at: field.at, word: field.shortText }).openapi('PlayMove'),
  z.strictObject({ exchange: field.shortText }).openapi('ExchangeMove'),
  z.strictObject({ pass: z.literal(true) }).openapi('PassMove'),
  z.strictObject({ resign: z.literal(true) }).openapi('ResignMove'),
]);

function turn() {
  const about = {
    side: z.enum(['player', 'computer']),
    score: z.int(),
    total: z.int(),
    rack: z.string().optional().describe('What the move was made from, if the reader may see it.'),
  };
  const exchange = {
    exchanged: z.int().describe('How many tiles.'),
    exchange: z.string().optional().describe('Which, if the reader may see them.'),
  };
  return z
    .union([
      z.object({ ...boardMove().omit({ leave: true }).shape, ...about }),
      z.object({ ...exchange, ...about }),
      z.object({ pass: z.literal(true), ...about }),
    ])
    .openapi('CrosswordTurn');
}

const rules = () =>
  z
    .object({
      idleTurns: z.enum(['scoreless', 'passes']).describe('Which turns are idle.'),
      idleLimit: z.int().describe('So many idle turns in a row end the game.'),
      endsAtNil: z.boolean().describe('Whether they end it even before anyone has scored.'),
      outGain: z
        .int()
        .describe("How many times a player who goes out gains the other rack's value."),
      outLoss: z.int().describe('How many times its holder loses it.'),
      exchangeNeeds: z.int().describe('The fewest tiles in the bag that allow an exchange.'),
    })
    .openapi('CrosswordRules', { description: 'The rules that the game began with.' });

const view = () =>
  z
    .object({
      board: z.array(z.string()),
      rack: z.string().optional().describe("Only with its player's token, until the game is over."),
      unseen: z
        .string()
        .optional()
        .describe("The bag and the computer's rack together, in order. It comes with `rack`."),
      opponentRack: z.string().optional().describe('Once the game is over.'),
      tilesInBag: z.int(),
      tilesOnOpponentRack: z.int(),
      score: z.int().describe('At the end, it includes the adjustment for unplayed tiles.'),
      opponentScore: z.int(),
      scorelessTurns: z.int().describe('How many turns in a row have just scored nothing.'),
      idleTurnsLeft: z.int().describe('How many more idle turns in a row end the game.'),
      rules: rules(),
      opponent: z.enum(OPPONENTS),
      preset: z.enum(PRESETS),
      lexicon: z.enum(WORD_LISTS),
      tileSet: z.string(),
      computerFirst: z.boolean(),
      ranked: z.boolean(),
      resigned: z.boolean(),
      moves: z.array(turn()),
      gcg: z
        .string()
        .describe('The game so far. In place of a hidden rack it has the tiles that were played.'),
    })
    .openapi('CrosswordView');

type Setup = z.output<typeof setup>;
/** After a resignation the scores stand as they were. */
type Stored = Setup & StoredCrossword & { resigned: boolean };

const SEATS: Seat[] = ['player', 'computer'];
const sideOf = (seat: Seat, { computerFirst }: Setup) =>
  SEATS.indexOf(seat) ^ Number(computerFirst);
const seatOf = (side: number, { computerFirst }: Setup) => SEATS[side ^ Number(computerFirst)];

const isRanked = ({ opponent, lexicon, preset = 'standard' }: Setup) =>
  opponent === 'expert' && lexicon === 'en' && preset === 'standard';

const isOver = (state: Stored) => state.resigned || historyOf(state).position.isOver;

/** What a solver needs to find the mover's moves. It is shown no other rack. */
function questionOf(lexicon: Lexicon, state: Stored) {
  const { position } = historyOf(state);
  return [equityContext(lexicon, position.tileSet), position.seenBy(position.toMove)] as const;
}

function fromFormat1(old: Setup & StoredCrosswordV1 & { resigned: boolean }): Stored {
  const { game, opponent, lexicon, computerFirst, resigned } = old;
  return { game, opponent, lexicon, computerFirst, resigned, ...upgradeStoredGame(old) };
}

export const crossword = defineGame(
  { name: 'crossword', title: 'CrosswordGame' },
  {
    schemas: { setup, move, view, hint: ranking },
    load: (solvers: Solvers, game: Setup) => solvers.lexicon(game.lexicon),

    upgrades: [fromFormat1],

    start: (setup, { data, random }): Stored => ({
      ...setup,
      ...newStoredGame(data, setup, random),
      resigned: false,
    }),

    apply: (state: Stored, _seat, move, { data, random }) => ({
      ...state,
      ...('resign' in move ? { resigned: true } : playStoredGame(data, state, move, random)),
    }),

    reply(state, { data, random }) {
      if (isOver(state) || seatOf(state.turns.length % 2, state) === 'player') return undefined;
      return moveOfLevel(...questionOf(data, state), {
        level: state.opponent,
        seed: random(MAX_SEED),
      });
    },

    hint: (state, _seat, { data }) => rankingOf(...questionOf(data, state), HINTS),

    view(state, reader, ranked) {
      const {
        opponent,
        preset = 'standard',
        lexicon,
        tileSet,
        computerFirst,
        rules,
        resigned,
      } = state;
      const { position } = historyOf(state);
      const [own, other] = SEATS.map((each) => sideOf(each, state));
      const players = [0, 1].map((side) => (side === own ? 'Player' : `Computer (${opponent})`));
      const isShown = (side: number) => isOver(state) || seatOf(side, state) === reader;
      const { seats, moves, gcg } = viewStoredGame(state, isShown, { players, lexicon });
      return {
        board: makeBoard(position.squares.toBoard()),
        rack: seats[own].rack,
        unseen: seats[own].unseen,
        opponentRack: seats[other].rack,
        tilesInBag: position.bagSize,
        tilesOnOpponentRack: seats[other].held,
        score: seats[own].score,
        opponentScore: seats[other].score,
        scorelessTurns: position.streak.scoreless,
        idleTurnsLeft: position.idleTurnsLeft,
        rules,
        opponent,
        preset,
        lexicon,
        tileSet,
        computerFirst,
        ranked,
        resigned,
        moves: moves.map((move, ply) => ({ side: seatOf(ply % 2, state), ...move })),
        gcg,
      };
    },

    result(state) {
      if (!isOver(state)) return undefined;
      const { scores } = historyOf(state).position;
      const [own, other] = SEATS.map((seat) => scores[sideOf(seat, state)]);
      return state.resigned ? {} : { entry: { score: own - other } };
    },
    leaderboard: { title: 'Crossword', unit: 'point margin', display: asMargin },
    isRanked,
  },
);
