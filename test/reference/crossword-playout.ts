/** A playout written the obvious way: with arrays, the rules' own functions, and one search for each turn. */
import { RACK_SIZE } from '../../src/engines/crossword/constants.ts';
import {
  leaveOf,
  pointsOf,
  sorted,
  tilesInSubset,
} from '../../src/engines/crossword/rules/rack.ts';
import {
  idleTurnsLeft,
  lastRackScores,
  streakAfter,
} from '../../src/engines/crossword/rules/rules.ts';

/** Gives the game as it stands after each turn. It lays its moves on the searcher's board. */
export function* plainPlayout(searcher, { rules, tileSet, streak }, { rack, unseen, lead }) {
  const bag = [...unseen];
  const refilled = (kept) => {
    while (kept.length < RACK_SIZE && bag.length > 0) kept.push(bag.pop());
    return sorted(kept);
  };
  const racks = [rack, refilled([])];
  const leaves = [0, 0];
  const pointsHeld = (seat) => pointsOf(racks[seat], tileSet);

  for (let seat = 0, isOver = false; !isOver; seat = 1 - seat) {
    const held = racks[seat];
    searcher.setRack(held, bag.length, pointsHeld(1 - seat));
    // Asked for two, the searcher lists and sorts every exchange, with no help from the kernel.
    const [{ move, subset, score }] = searcher.best(2);
    if (subset !== 0) {
      leaves[seat] = searcher.kernel.leaveWorth(subset);
      racks[seat] = refilled(leaveOf(held, subset));
    }
    if (move !== undefined) searcher.play(move);
    else
      tilesInSubset(held, subset).forEach((tile, i, { length }) => {
        bag.splice(Math.floor(((i + 0.5) * bag.length) / length), 0, tile);
      });

    streak = streakAfter(streak, score, subset === 0);
    const wentOut = racks[seat].length === 0;
    isOver = wentOut || idleTurnsLeft(rules, streak) <= 0;
    const [own, other] = isOver
      ? lastRackScores(rules, pointsHeld(seat), pointsHeld(1 - seat), wentOut)
      : [0, 0];
    lead += (seat === 0 ? 1 : -1) * (score + own - other);
    const leadWithLeaves = lead + (leaves[0] - leaves[1]) / 100;
    yield { seat: 1 - seat, bag: [...bag], racks: [...racks], lead, leadWithLeaves, isOver };
  }
}
