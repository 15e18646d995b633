/** What the routes of stored games answer with. */
import { z } from '@hono/zod-openapi';
import { PLAYERS } from '../../../engines/drop/players.ts';
import { analysis, scoredDrop } from './drop.ts';
import { advice, category, review, rollScore } from './yahtzee.ts';

const dice = z.array(z.int()).readonly();
const rolls = z.array(dice).readonly();
const card = z.partialRecord(category, z.int());

const yahtzeeState = z.object({
  card,
  yahtzeeBonuses: z.int(),
  totals: rollScore.shape.totals.describe('Of the card so far.'),
  dice: dice.describe('The kept dice come first. Empty once the game is finished.'),
  rollsLeft: z.int(),
  options: card.describe('The legal boxes, with what would be written in each.'),
  rolls: rolls.describe("This turn's rolls so far."),
  keeps: rolls.describe('What was held from each of them.'),
  turns: z.array(z.object({ rolls, keeps: rolls, category })).readonly(),
  review: review.optional().describe('Luck and mistakes, once the game is finished.'),
});

const dropState = z.object({
  grid: z.array(z.string()),
  hand: z.string(),
  opponentHand: z.string(),
  score: z.int(),
  opponentScore: z.int(),
  opponent: z.enum(PLAYERS),
  computerFirst: z.boolean(),
  ranked: z.boolean(),
  opening: z.int().describe("How many of the first moves were the server's random opening."),
  moves: z.array(scoredDrop.extend({ side: z.enum(['opening', 'player', 'computer']) })),
  moveList: z.string().describe('The whole game in a few characters, such as `Q1E4A4Z7/T4S5`.'),
});

const about = {
  id: z.string(),
  version: z.int().describe('How many moves the player has made. Send it with the next.'),
  finished: z.boolean(),
  hinted: z.boolean(),
  playerId: z.string(),
  playerName: z.string(),
};

export const gameSchema = z
  .union([
    z.object({ game: z.literal('yahtzee'), ...about, state: yahtzeeState }),
    z.object({ game: z.literal('drop'), ...about, state: dropState }),
  ])
  .openapi('Game');

export const hintSchema = z.union([advice, analysis]);
