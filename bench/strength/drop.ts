import quantile from '@stdlib/stats-base-dists-t-quantile';
import { mean, sampleStandardDeviation } from 'simple-statistics';
import { seededRandom } from '../../src/engines/common/random.ts';
import {
  type DropState,
  isOver,
  playDrop,
  randomOpening,
  sideToMove,
  turnOf,
} from '../../src/engines/drop/game.ts';
import { computerMove } from '../../src/engines/drop/players.ts';
import type { Drop } from '../../src/engines/drop/score.ts';
import type { Lexicon } from '../../src/engines/lexicon/lexicon.ts';
import { plainAlphaBeta } from '../../test/reference/drop.ts';
import type { ContestantName } from './contestants.ts';

export type Contestant = (game: DropState) => Drop;

export function contestant(lexicon: Lexicon, name: ContestantName): Contestant {
  if (name === 'alpha-beta-2') return plainAlphaBeta(lexicon, 2);
  if (name === 'alpha-beta-3') return plainAlphaBeta(lexicon, 3);
  return (game) =>
    computerMove(lexicon, { ...turnOf(game), player: name, seed: game.moves.length });
}

/** Every position of a game from a seeded opening, the final one included. */
export function playOut(lexicon: Lexicon, sides: Contestant[], seed: number): DropState[] {
  const positions = [randomOpening(seededRandom(seed))];
  for (let [game] = positions; !isOver(game); positions.push(game)) {
    game = playDrop(lexicon, game, sides[sideToMove(game)](game));
  }
  return positions;
}

/**
 * Plays each opening twice, with each contestant starting once. The two games share their luck, so
 * the 95% intervals are over pairs. A draw counts as half a win.
 */
export function playMatch(lexicon: Lexicon, a: Contestant, b: Contestant, games: number, seed = 0) {
  const pairs = Array.from({ length: Math.ceil(games / 2) }, (_, pair) =>
    [0, 1].map((side) => {
      const positions = playOut(lexicon, side === 0 ? [a, b] : [b, a], seed + pair);
      const { scores } = positions[positions.length - 1];
      return scores[side] - scores[1 - side];
    }),
  );
  const count = (sign: number) =>
    pairs.flat().filter((margin) => Math.sign(margin) === sign).length;
  return {
    wins: count(1),
    draws: count(0),
    losses: count(-1),
    winRate: interval(pairs.map((pair) => mean(pair.map((margin) => (Math.sign(margin) + 1) / 2)))),
    margin: interval(pairs.map((pair) => mean(pair))),
  };
}

function interval(samples: number[]) {
  const error = sampleStandardDeviation(samples) / Math.sqrt(samples.length);
  return { mean: mean(samples), plusMinus: quantile(0.975, samples.length - 1) * error };
}
