/** What the routes that weigh moves on the crossword board answer with. */
import { z } from '@hono/zod-openapi';
import { anyMove, equity, rankedMove, remarks } from './board.ts';

export const ranking = () =>
  z
    .object({
      moves: z.array(rankedMove()),
      unseen: z.string().describe('The tiles in the bag and on the other rack, in order.'),
      ...remarks(),
    })
    .openapi('MoveRanking');

const simulatedMove = () =>
  anyMove({
    equity: equity(),
    winChance: z.number().describe('From 0 to 1. A tie counts half.'),
    winChanceError: z.number().describe('One standard error of the sampling.'),
    spread: z.number().describe("The mover's expected lead at the end of the game."),
    spreadError: z.number(),
    rollouts: z.int().describe('A move that clearly trails is dropped early, and so has fewer.'),
  }).openapi('SimulatedMove');

export const simulation = () =>
  z
    .object({
      moves: z.array(simulatedMove()),
      candidates: z.int().describe('How many moves were played out, listed or not.'),
      rollouts: z.int().describe('How many times, in all.'),
      seed: z.int(),
      ...remarks(),
    })
    .openapi('Simulation');

export const inferredRack = () =>
  z
    .object({
      kept: z.int().describe('How many tiles they kept.'),
      tiles: z
        .record(z.string(), z.number())
        .describe(
          'For each kind of unseen tile, with `?` for the blank: the chance that they kept at least one.',
        ),
      atRandom: z
        .record(z.string(), z.number())
        .describe('The same, had they kept so many tiles at random.'),
      leaves: z
        .array(z.object({ leave: z.string(), chance: z.number() }).openapi('LikelyLeave'))
        .describe('The likeliest first.'),
      seed: z.int(),
      ...remarks(),
    })
    .openapi('InferredRack');

const searched = () => z.int().describe('How many positions were searched.');

const draw = () =>
  z
    .object({
      tiles: z
        .string()
        .describe(
          'What is in the bag. If the move does not take it all, in the order that it is drawn.',
        ),
      chance: z.number().describe('How likely that is.'),
      winChance: z
        .number()
        .describe('If it is `exact`, 1 for a win, a half for a tie and 0 for a loss.'),
      spread: z.number(),
      exact: z.boolean(),
    })
    .openapi('PreEndgameDraw');

const preEndgameMove = () =>
  anyMove({
    equity: equity(),
    winChance: z.number().describe('From 0 to 1. A tie counts half.'),
    spread: z
      .number()
      .describe("An estimate of the mover's lead at the end, even where `winChance` is exact."),
    exact: z.boolean().describe('Whether `winChance` is proved.'),
    atLeast: z.number().describe('The least that it is proved to be.'),
    atMost: z.number().describe('The most that it is proved to be.'),
    draws: z.array(draw()).describe('Those that the search came to.'),
  }).openapi('PreEndgameMove');

export const preEndgame = () =>
  z
    .object({
      moves: z.array(preEndgameMove()).describe('The best first.'),
      exact: z
        .boolean()
        .describe('Whether the first move is proved to win at least as often as any other.'),
      nodes: searched(),
      ...remarks(),
    })
    .openapi('PreEndgame');

const gainAlongLine = () => ({
  gain: z.int().describe("How far the mover's lead grows along `line`, the last rack included."),
  line: z.array(anyMove({})).describe("Both sides' moves to the end, the mover's first."),
});

const endgameMove = () =>
  anyMove({
    ...gainAlongLine(),
    exact: z.boolean().describe("Whether `gain` is proved to be this move's under best play."),
  }).openapi('EndgameMove');

export const endgame = () =>
  z
    .object({
      ...gainAlongLine(),
      exact: z.boolean().describe('Whether `line` is proved to be best for both sides.'),
      moves: z
        .array(endgameMove())
        .describe('The best first. `gain` and `line` are those of the first.'),
      complete: z
        .boolean()
        .describe("Whether each move's gain is proved, and that no move left out gains more."),
      nodes: searched(),
      ...remarks(),
    })
    .openapi('Endgame');

export const chosenMove = () => anyMove({ equity: equity(), ...remarks() }).openapi('ChosenMove');
