import { task } from 'tilewright-gate';
import { bestMove } from '../../src/engines/crossword/analysis/rank-moves.ts';
import { solveEndgame } from '../../src/engines/crossword/endgame/endgame.ts';
import type { GamePosition } from '../../src/engines/crossword/game/setup.ts';
import { newGame } from '../../src/engines/crossword/playable.ts';
import { solvePreEndgame } from '../../src/engines/crossword/pre-endgame/pre-endgame.ts';
import { inferRack } from '../../src/engines/crossword/simulation/infer-rack.ts';
import { simulate } from '../../src/engines/crossword/simulation/simulate.ts';
import { english } from './support/data.ts';

/** Each turn of a game of `bestMove` against itself. */
function turnsOf(seed: number) {
  const turns = [];
  for (const game = newGame(english(), { seed }); !game.over; game.play(game.bestMove())) {
    turns.push({ position: game.position, bag: game.tilesInBag });
  }
  return turns;
}

const positionsOf = (seed: number) => turnsOf(seed).map(({ position }) => position);

/** `board/infer` times the inference, which would outweigh a few rollouts. */
const withNoClues = ({ lastMove, ...position }: GamePosition): GamePosition => position;

function solving<Answer>(
  solve: (lexicon: ReturnType<typeof english>, position: GamePosition) => Answer,
) {
  return () => {
    const lexicon = english();
    return (position: GamePosition) => solve(lexicon, position);
  };
}

export default [
  task({
    name: 'board/best-move',
    description: 'bestMove: the highest equity, over whole games',
    inputs: () => [1, 2, 3].flatMap(positionsOf),
    ours: solving(bestMove),
  }),
  task({
    name: 'board/simulate',
    description: 'simulate: 50 rollouts of five moves, at four stages of a game',
    inputs: () =>
      positionsOf(1)
        .filter((_, turn) => turn % 6 === 1)
        .map(withNoClues),
    ours: solving((lexicon, position) =>
      simulate(lexicon, position, { limit: 5, rollouts: 50, seed: 1 }),
    ),
  }),
  task({
    name: 'board/endgame',
    description:
      "solveEndgame: up to 2,000 positions, from each game's first turn with the bag empty",
    inputs: () =>
      [1, 2, 3, 4].flatMap((seed) => turnsOf(seed).find(({ bag }) => bag === 0)?.position ?? []),
    ours: solving((lexicon, position) => solveEndgame(lexicon, position, { nodes: 2_000 })),
  }),
  task({
    name: 'board/pre-endgame',
    description: 'solvePreEndgame: up to 3,000 positions, with one to four tiles in the bag',
    inputs: () =>
      [1, 2, 3, 4, 5, 6].flatMap(
        (seed) => turnsOf(seed).find(({ bag }) => bag > 0 && bag <= 4)?.position ?? [],
      ),
    ours: solving((lexicon, position) => solvePreEndgame(lexicon, position, { nodes: 3_000 })),
  }),
  task({
    name: 'board/infer',
    description: 'inferRack: 200 racks, at four stages of a game',
    inputs: () => positionsOf(1).filter((_, turn) => turn % 6 === 1),
    ours: solving((lexicon, position) => inferRack(lexicon, position, { samples: 200, seed: 1 })),
  }),
];
