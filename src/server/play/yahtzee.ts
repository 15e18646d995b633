/** Yahtzee for one, under the official rules. */
import { z } from '@hono/zod-openapi';
import {
  advise,
  DICE,
  hasDice,
  isFinished,
  legalBoxesOf,
  newYahtzeeGame,
  parseCategory,
  playYahtzee,
  type Review,
  reviewYahtzee,
  situationOf,
  totalsOf,
  type YahtzeeState,
} from '../../engines/yahtzee/index.ts';
import { advice, category, review, totals } from '../api/answers/yahtzee.ts';
import * as field from '../api/fields.ts';
import { defineGame } from './definition.ts';

const RULES = 'official';

const setup = z.strictObject({ game: z.literal('yahtzee') }).openapi('YahtzeeSetup');

const move = z.union([
  z.strictObject({ keep: field.list(z.int(), DICE) }).openapi('KeepMove'),
  z.strictObject({ category: field.shortText }).openapi('BoxMove'),
]);

const dice = () => z.array(z.int()).readonly();
const rolls = () => z.array(dice()).readonly();
const card = () => z.partialRecord(category(), z.int());

const view = () =>
  z
    .object({
      card: card(),
      yahtzeeBonuses: z.int(),
      totals: totals(),
      dice: dice().describe('The kept dice come first. Empty once the game is finished.'),
      rollsLeft: z.int(),
      options: card().describe('The legal boxes, with what would be written in each.'),
      rolls: rolls().describe("This turn's rolls so far."),
      keeps: rolls().describe('What was held from each of them.'),
      turns: z
        .array(
          z.object({ rolls: rolls(), keeps: rolls(), category: category() }).openapi('PlayedTurn'),
        )
        .readonly(),
      ranked: z
        .boolean()
        .describe('False once its player has started another game before its end.'),
      review: review().optional().describe('Luck and mistakes, once the game is finished.'),
    })
    .openapi('YahtzeeView');

/** It holds the dice that were rolled. Those to come exist nowhere until a move draws them. */
export interface Stored extends YahtzeeState {
  game: 'yahtzee';
  review?: Review;
}

export const yahtzee = defineGame(
  { name: 'yahtzee', title: 'YahtzeeGame' },
  {
    schemas: { setup, move, view, hint: advice },
    load: (solvers, game: Stored | z.output<typeof setup>) =>
      solvers.strategy('rules' in game ? game.rules : RULES),

    start: ({ game }, { random }): Stored => ({ game, ...newYahtzeeGame(1, RULES, random) }),

    apply(state, _seat, move, { data, random }) {
      const played =
        'keep' in move ? move : { category: parseCategory(move.category, state.rules) };
      const next = { ...state, ...playYahtzee(state, played, random) };
      return isFinished(next) ? { ...next, review: reviewYahtzee(data, next.seats[0]) } : next;
    },

    hint: (state, _seat, { data }) => advise(data, situationOf(state)),

    view(state, _seat, ranked) {
      const { rules, rolls, keeps, review } = state;
      const [seat] = state.seats;
      const [totals, options] = [totalsOf(seat, rules), legalBoxesOf(state)];
      const turns = seat.turns.filter(hasDice);
      return { ...situationOf(state), totals, options, rolls, keeps, turns, review, ranked };
    },

    result({ review }) {
      if (!review) return undefined;
      const mistakes = Number(review.mistakes.toFixed(2));
      return { entry: { score: review.score, mistakes } };
    },
    leaderboard: { title: 'Yahtzee', unit: 'points' },
  },
);
