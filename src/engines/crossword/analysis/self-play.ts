/** Games of the engine against itself, and what they tell the fitting of a model. */

import { pick, type Random, seededRandom, shuffled } from '../../common/index.ts';
import { RACK_SIZE } from '../constants.ts';
import { Features } from '../equity/model.ts';
import type { Position } from '../game/position.ts';
import { Playout } from '../moves/playout.ts';
import type { Searcher } from '../moves/searcher.ts';
import { withSearcher } from '../moves/searchers.ts';
import { leaveOf, sorted, type Tiles } from '../rules/rack.ts';
import type { EquityContext } from './question.ts';

/** After a move: the mover's lead with both leaves counted, the tiles in the bag, and the mover's lead at the end. */
export type Outcome = [lead: number, bag: number, final: number];

/** The sums of a least-squares fit of the next turn's best equity to the features of a leave. They are whole numbers, and so add up alike in any order. */
export interface Evidence {
  products: Float64Array;
  targets: Float64Array;
  outcomes: Outcome[];
}

/** With fewer tiles in the bag, the end of the game bears on what a leave is worth. */
const FULL_BAG = 2 * RACK_SIZE + 1;
const TRIALS_A_TURN = 2;
const LEAVES_A_TRIAL = 6;
/** A trial goes on with the leave of one of so many leading moves, as those are the leaves to tell apart. */
const CONTENDERS = 6;
const CONTENDER_WEIGHT = 6;

/** With fewer, hardly a turn would have a full bag. */
export const FEWEST_TILES_TO_FIT = FULL_BAG + 3 * RACK_SIZE;

export const noEvidence = ({ count }: Features): Evidence => ({
  products: new Float64Array(count ** 2),
  targets: new Float64Array(count),
  outcomes: [],
});

/** Plays games from an opening position. At each turn it also tries other racks, so that poor leaves are met too. */
export function selfPlay(
  context: EquityContext,
  opening: Position,
  { games, seed }: { games: number; seed: number },
): Evidence {
  const features = new Features(opening.tileSet);
  const random = seededRandom(seed);
  const evidence = noEvidence(features);
  const note: Note = (leave, equity, weight) => {
    const present = features.of(leave);
    for (const row of present) {
      evidence.targets[row] += weight * equity;
      for (const column of present) evidence.products[row * features.count + column] += weight;
    }
  };

  withSearcher(context, opening, (searcher) => {
    for (let played = 0, marked = searcher.kernel.mark(); played < games; played++) {
      const unseen = shuffled(opening.unseen, random);
      const rack = sorted(unseen.splice(0, RACK_SIZE));
      const game = new Playout(searcher, opening, { rack, unseen, lead: 0 });
      const seen: [sign: number, lead: number, bag: number][] = [];
      for (let turn = 0; !game.isOver; turn++) {
        const [sign, before] = [1 - 2 * game.seat, game.bagSize];
        if (turn > 0 && before >= FULL_BAG)
          tryRacks(searcher, [...game.bag, ...game.racks.flat()], random, note);
        game.playBest();
        if (before > 0) seen.push([sign, sign * game.leadWithLeaves, game.bagSize]);
      }
      for (const [sign, lead, bag] of seen) evidence.outcomes.push([lead, bag, sign * game.lead]);
      searcher.kernel.rewind(marked);
    }
  });
  return evidence;
}

type Note = (leave: Tiles, equity: number, weight: number) => void;

function tryRacks(searcher: Searcher, unplayed: Tiles, random: Random, note: Note): void {
  for (let trial = 0; trial < TRIALS_A_TURN; trial++) {
    const tiles = shuffled(unplayed, random);
    const drawn = tiles.splice(0, RACK_SIZE);
    const rack = sorted([...drawn]);
    searcher.setRack(rack, FULL_BAG, 0);
    const leading = searcher.best(CONTENDERS).filter(({ subset }) => subset !== 0);
    // Any part of a random rack is a leave that drew the rest.
    for (let i = 0; i < LEAVES_A_TRIAL; i++)
      note(sorted(shuffled(drawn, random).slice(0, random(RACK_SIZE))), leading[0].equity, 1);

    const leave = leaveOf(rack, pick(leading, random).subset);
    searcher.setRack(sorted([...leave, ...tiles.slice(0, RACK_SIZE - leave.length)]), FULL_BAG, 0);
    note(leave, searcher.best(1)[0].equity, CONTENDER_WEIGHT);
  }
}
