import { secureRandom } from '../../engines/common/random.ts';
import { type Advice, advise } from '../../engines/yahtzee/advice.ts';
import { parseCategory } from '../../engines/yahtzee/boxes.ts';
import { optionsFor, totalsOf } from '../../engines/yahtzee/card.ts';
import {
  isFinished,
  newYahtzeeGame,
  playYahtzee,
  situationOf,
  type YahtzeeGame,
  type YahtzeeMove,
} from '../../engines/yahtzee/game.ts';
import { type Review, reviewYahtzee } from '../../engines/yahtzee/review.ts';
import { type Move, type Table, wrongMove } from './definition.ts';

/** It holds the dice that were rolled. Those to come exist nowhere until a move draws them. */
export interface YahtzeeRecord extends YahtzeeGame {
  game: 'yahtzee';
  review?: Review;
}

export const startYahtzee = (): YahtzeeRecord => ({
  game: 'yahtzee',
  ...newYahtzeeGame(1, 'official', secureRandom),
});

export function yahtzeeTable(
  record: YahtzeeRecord,
): Table<YahtzeeRecord, ReturnType<typeof stateOf>, Advice> {
  const { review, rules } = record;
  return {
    finished: isFinished(record),
    result: review && {
      board: 'yahtzee',
      score: review.score,
      mistakes: Number(review.mistakes.toFixed(2)),
    },
    state: () => stateOf(record),
    async play(move, solvers) {
      const after = { ...record, ...playYahtzee(record, parseMove(move), secureRandom) };
      if (!isFinished(after)) return after;
      return { ...after, review: reviewYahtzee(await solvers.strategy(rules), after.seats[0]) };
    },
    hint: async (solvers) => advise(await solvers.strategy(rules), situationOf(record)),
  };
}

function parseMove(move: Move): YahtzeeMove {
  if (Object.keys(move).length === 1) {
    if (move.keep !== undefined) return { keep: move.keep };
    if (move.category !== undefined) return { category: parseCategory(move.category) };
  }
  throw wrongMove('Yahtzee', 'either { keep } or { category }');
}

function stateOf(record: YahtzeeRecord) {
  const { rules, rolls, keeps, review } = record;
  const [seat] = record.seats;
  const situation = situationOf(record);
  const options = isFinished(record) ? {} : optionsFor(seat, situation.dice, rules);
  return { ...situation, totals: totalsOf(seat), options, rolls, keeps, turns: seat.turns, review };
}
