/** What may be in a bag of a few tiles. */

import { groupBy, seededRandom, shuffled } from '../../common/index.ts';
import type { Action, Position } from '../game/position.ts';
import { sorted, type Tiles, without } from '../rules/rack.ts';
import type { Deal, Dealer } from '../simulation/dealer.ts';

export interface Draw {
  /** In order of their kinds. */
  bag: Tiles;
  /** How many of the ways to fill the bag give these tiles. */
  weight: number;
}

/** They are shuffled, always alike, so that the first few are a fair sample. */
export function drawsOf({ unplaced, bagSize }: Position): Draw[] {
  const draws = new Map<string, Draw>();
  for (const bag of choose(unplaced, bagSize))
    draws.set(`${bag}`, { bag, weight: (draws.get(`${bag}`)?.weight ?? 0) + 1 });
  return shuffled([...draws.values()], seededRandom(0));
}

/** So many deals are counted to weigh the draws. */
const DEALS = 512;

/** The draws as a dealer expects them, who may have inferred something of the other rack. None is ruled out. */
export function drawsDealtBy(dealer: Dealer, position: Position): Draw[] {
  const dealt = groupBy(
    dealer.deals(0, DEALS),
    (deal) => `${sorted([...deal.slice(0, position.bagSize)])}`,
  );
  return drawsOf(position).map(({ bag }) => ({ bag, weight: dealt.get(`${bag}`)?.length ?? 1 }));
}

const choose = (tiles: Tiles, count: number): Tiles[] =>
  count === 0
    ? [[]]
    : tiles.flatMap((tile, i) =>
        choose(tiles.slice(i + 1), count - 1).map((rest) => [tile, ...rest]),
      );

/** Whether the move leaves an endgame, or ends the game, so that the order of the bag does not matter. */
export const emptiesBag = ({ bagSize }: Position, { kind, tiles }: Action): boolean =>
  kind === 'play' && tiles.length >= bagSize;

/** Where the order of the bag matters, each tile is put first once. Two tiles have no other orders. */
export const ordersOf = (position: Position, action: Action, bag: Tiles): Tiles[] =>
  emptiesBag(position, action) ? [bag] : bag.map((_, i) => [...bag.slice(i), ...bag.slice(0, i)]);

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
