import { pick, seededRandom } from '../../../src/engines/common/random.ts';
import { isOver, playDrop, randomOpening, turnOf } from '../../../src/engines/drop/game.ts';
import { greedyMove } from '../../../src/library/index.ts';

export const openColumns = (grid) =>
  [1, 2, 3, 4, 5, 6, 7].filter((column) => grid.rows()[0][column - 1] === '_');

/** Each stage of a seeded game. Half its drops are greedy, so that the grid is rich in words. */
export function stagesOf(lexicon, seed) {
  const random = seededRandom(seed);
  const stages = [randomOpening(random)];
  for (const game of stages) {
    if (isOver(game)) break;
    const { grid, hand } = turnOf(game);
    const drop = random(2)
      ? greedyMove(lexicon, grid, hand)
      : { letter: pick(hand, random), column: pick(openColumns(grid), random) };
    stages.push(playDrop(lexicon, game, drop));
  }
  return stages;
}

/** Those with a move still to make. */
export const turnsOf = (lexicon, seed) => stagesOf(lexicon, seed).slice(0, -1).map(turnOf);
