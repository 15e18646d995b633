/** What may be in a bag of a few tiles. */

import { groupBy, seededRandom, shuffled } from '../../common/index.ts';
import type { Action, Position } from '../game/position.ts';
import { sorted, type Tiles, without } from '../rules/rack.ts';
import type { Deal } from '../simulation/dealer.ts';

export interface Draw {
  /** In order of their kinds. */
  bag: Tiles;
  /** How many of the ways to fill the bag give these tiles. */
  weight: number;
}

/** A test of whether a draw, or a case of one, has these tiles. */
export const hasBag =
  (tiles: Tiles) =>
  ({ bag }: Pick<Draw, 'bag'>): boolean =>
    `${bag}` === `${tiles}`;

/** They are shuffled, always alike, so that the first few are a fair sample. */
export function drawsOf({ unplaced, bagSize }: Position): Draw[] {
  const draws = [...groupBy(choose(unplaced, bagSize), String).values()];
  return shuffled(
    draws.map((same) => ({ bag: same[0], weight: same.length })),
    seededRandom(0),
  );
}

const choose = (tiles: Tiles, count: number): Tiles[] =>
  count === 0
    ? [[]]
    : tiles.flatMap((tile, i) =>
        choose(tiles.slice(i + 1), count - 1).map((rest) => [tile, ...rest]),
      );

/** Whether the move leaves an endgame, or ends the game. */
export const emptiesBag = ({ bagSize }: Position, { kind, tiles }: Action): boolean =>
  kind === 'play' && tiles.length >= bagSize;

/**
 * One order of the bag for each choice of the tiles that a move draws from it. The order of the rest is
 * the opponent's affair, and only a glance needs one, so it is varied by the draw's `number`.
 */
export function ordersOf({ tiles }: Action, bag: Tiles, number: number) {
  const choices = choose(bag, Math.min(tiles.length, bag.length));
  return [...groupBy(choices, String).values()].map(([drawn, ...same]) => {
    const rest = without(bag, drawn);
    const order = [...drawn, ...rest.map((_, i) => rest[(i + number) % rest.length])];
    return { order, share: (1 + same.length) / choices.length };
  });
}

/** `order` is the bag, in the order that it is drawn. */
export const dealOf = ({ unseen }: Position, order: Tiles): Deal =>
  Uint8Array.from([...order.toReversed(), ...without(unseen, order)]);

/** The position after a move, with every tile known, and the bag in order of its kinds. */
export function afterDraw(position: Position, action: Action, order: Tiles): Position {
  const { rack, unseen, toMove } = position;
  const drawn = order.slice(0, action.tiles.length);
  const bag = [...order.slice(drawn.length), ...(action.kind === 'exchange' ? action.tiles : [])];
  const own = sorted([...without(rack, action.tiles), ...drawn]);
  const other = without(unseen, order);
  return position.play(action).withTiles(toMove === 0 ? [own, other] : [other, own], sorted(bag));
}
