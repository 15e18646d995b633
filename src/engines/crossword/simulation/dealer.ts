/** Deals the unseen tiles to the other rack and the bag, by all that the mover knows. */

import { type Random, randomForMove, shuffled } from '../../common/index.ts';
import type { EquityContext } from '../analysis/question.ts';
import type { Position } from '../game/position.ts';
import type { Tiles } from '../rules/rack.ts';
import { sizesBefore, weighLeaves } from './inference.ts';

/** The unseen tiles in the order that they are drawn from its end: first the other rack, and then the bag. */
export type Deal = Uint8Array;

/** The streams of a seed that no deal uses. */
const INFERENCE = -1;
const FIRST_DRAWS = -2;
const STEPS = 2 ** 30;

export class Dealer {
  readonly #seed: number;
  readonly #unseen: Tiles;
  readonly #held: number;
  /** What the other rack may be known to have, as places in `unseen`, and the running sum of their weights. */
  readonly #starts: number[][];
  readonly #sums: number[] = [];
  /** Each tile takes its turn at being the first drawn, which takes most of the luck out of a small bag. */
  readonly #firstDraws: number[];

  /** `samples` is how many racks to try in an inference from the last move. With none, nothing is inferred. */
  constructor(
    context: EquityContext,
    position: Position,
    { seed, samples }: { seed: number; samples: number },
  ) {
    const { unseen, opponent, lastTurn, bagSize } = position;
    const mayInfer =
      samples > 0 && bagSize > 0 && lastTurn && sizesBefore(position, lastTurn).kept > 0;
    const leaves = mayInfer
      ? weighLeaves(context, position, lastTurn, {
          samples,
          random: randomForMove(seed, INFERENCE),
        })
      : [{ onRack: opponent.rack, weight: 1 }];
    this.#seed = seed;
    this.#unseen = unseen;
    this.#held = opponent.held;
    this.#starts = leaves.map(({ onRack }) => placesOf(onRack, unseen));
    for (const { weight } of leaves) this.#sums.push((this.#sums.at(-1) ?? 0) + weight);
    this.#firstDraws = shuffled([...unseen.keys()], randomForMove(seed, FIRST_DRAWS));
  }

  /** So many deals, from the one with this number. The same two numbers give the same deals. */
  deals(first: number, count: number): Deal[] {
    const random = randomForMove(this.#seed, first);
    return Array.from({ length: count }, (_, i) => this.#deal(first + i, random));
  }

  #deal(number: number, random: Random): Deal {
    const start = this.#pickStart(random);
    const free = this.#firstDraws.filter((place) => !start.includes(place));
    const order = [...shuffled(free, random), ...start];
    const top = order.length - this.#held - 1;
    const due = order.indexOf(this.#firstDraws[number % order.length]);
    if (top >= 0 && due < free.length) [order[top], order[due]] = [order[due], order[top]];
    return Uint8Array.from(order, (place) => this.#unseen[place]);
  }

  #pickStart(random: Random): number[] {
    const sums = this.#sums;
    const point = (sums[sums.length - 1] * random(STEPS)) / STEPS;
    let [low, high] = [0, sums.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (sums[middle] > point) high = middle;
      else low = middle + 1;
    }
    return this.#starts[low];
  }
}

/** Both are in order. */
const placesOf = (tiles: Tiles, all: Tiles): number[] =>
  tiles.map((tile, i) => all.indexOf(tile) + i - tiles.indexOf(tile));
