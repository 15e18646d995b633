/**
 * What the opponent's last move says of the tiles that they kept. Leaves are drawn at random, and each
 * is weighed by how near the move made was to the best move of the rack that it would have come from.
 */

import { COST, type Random, shuffled } from '../../common/index.ts';
import type { EquityContext } from '../analysis/question.ts';
import { scoreOf } from '../board/play.ts';
import { POINT, RACK_SIZE } from '../constants.ts';
import { exchangeAction, playAction } from '../game/actions.ts';
import { PASS, type Position, type SeenTurn } from '../game/position.ts';
import type { Searcher } from '../moves/searcher.ts';
import { withSearcher } from '../moves/searchers.ts';
import { leaveOf, sorted, type Tiles, without } from '../rules/rack.ts';

export interface WeighedLeave {
  leave: Tiles;
  /** The leave, and the tiles that they are known to have drawn since. */
  onRack: Tiles;
  weight: number;
}

/** In points: a move that gives up this much equity is a sixteenth as likely as the best. */
const TOLERANCE = 6;
/** With few tiles in the bag, good players stray further from equity. */
const LATE_TOLERANCE = 18;

/** It falls off slowly, so that a poor move still says which racks make it the least poor. */
function likelihoodOf(equityLost: number, bag: number): number {
  const ratio = 1 / (1 + equityLost / POINT / (bag > RACK_SIZE ? TOLERANCE : LATE_TOLERANCE));
  return ratio * ratio * ratio * ratio;
}

/** How many tiles the opponent kept, and how many the bag had before their turn. */
export function sizesBefore({ opponent, bagSize }: Position, { move, count }: SeenTurn) {
  const unseen = opponent.held + bagSize + (move === undefined ? 0 : count);
  const held = Math.min(RACK_SIZE, unseen);
  return { kept: Math.max(0, held - count), bag: unseen - held };
}

export function weighLeaves(
  context: EquityContext,
  position: Position,
  turn: SeenTurn,
  { samples, random }: { samples: number; random: Random },
): WeighedLeave[] {
  const { opponent, unplaced, rules } = position;
  const { kept, bag } = sizesBefore(position, turn);
  const { squares, move, count } = turn;
  const play = move === undefined ? undefined : playAction(move, scoreOf(squares, move));
  const leaves = new Map<string, WeighedLeave>();
  const likelihoods = new Map<string, number>();

  withSearcher(context, { squares, rules }, (searcher) => {
    for (let sample = 0; sample < samples; sample++) {
      // Their rack is dealt first, so that it has the known tiles. Any part of it may be the leave.
      const rest = drawn(unplaced, 2 * RACK_SIZE, random);
      const rack = [...opponent.rack, ...rest.splice(0, opponent.held - opponent.rack.length)];
      const places = shuffled([...rack.keys()], random);
      const isKnown = (place: number) => place < opponent.rack.length;
      const knownDrawn = places
        .splice(kept)
        .filter(isKnown)
        .map((place) => rack[place]);
      let leave = sorted(places.map((place) => rack[place]));
      let action = play ?? (count === 0 ? PASS : exchangeAction(rest.slice(0, count)));
      const before = sorted([...leave, ...action.tiles]);

      // Few exchanges at random are the best of their size, so that one is taken where it can be.
      if (action.kind === 'exchange' && opponent.rack.length === 0) {
        leave = bestKept(searcher.setRack(before, bag, 0), before, action.tiles.length);
        action = exchangeAction(without(before, leave));
      }
      const question = `${before} ${leave}`;
      const likelihood =
        likelihoods.get(question) ??
        likelihoodOf(
          searcher.setRack(before, bag, 0).lossOf(action, { rack: before, squares }),
          bag,
        );
      if (!likelihoods.has(question)) context.budget.spend(COST.searchedTurn);
      likelihoods.set(question, likelihood);

      const onRack = sorted([...leave, ...knownDrawn]);
      const key = `${leave} ${onRack}`;
      leaves.set(key, { leave, onRack, weight: (leaves.get(key)?.weight ?? 0) + likelihood });
    }
  });
  return [...leaves.values()];
}

/** The first so many tiles of a shuffle. */
function drawn(tiles: Tiles, count: number, random: Random) {
  const rest = [...tiles];
  return Array.from(
    { length: Math.min(count, rest.length) },
    () => rest.splice(random(rest.length), 1)[0],
  );
}

/** The best leave of an exchange of so many tiles. */
function bestKept({ kernel }: Searcher, rack: Tiles, exchanged: number): Tiles {
  const subsets = Array.from({ length: kernel.subsetCount(exchanged) }, (_, i) =>
    kernel.subsetAt(exchanged, i),
  );
  const isBetter = (a: number, b: number) => kernel.leaveWorth(a) > kernel.leaveWorth(b);
  return leaveOf(
    rack,
    subsets.reduce((best, subset) => (isBetter(subset, best) ? subset : best), subsets[0] ?? 0),
  );
}
