/** What a written position tells of the other rack: the opponent's last move, and tiles that are known to be there. */

import { refusal } from '../reasons.ts';
import { makeTiles, parseTiles, sorted, without } from '../rules/rack.ts';
import { readLastMove } from './last-move.ts';
import { Position } from './position.ts';
import type { GamePosition } from './setup.ts';

/** CGP's option for another rack that is written, but that the mover does not know. */
export const UNKNOWN_RACK = 'oru';

export function withLastMove(position: Position, { lastMove }: GamePosition): Position {
  if (lastMove === undefined) return position;
  const lastTurn = { seat: position.seats.length - 1, ...readLastMove(position.squares, lastMove) };
  return new Position({ ...position, lastTurn });
}

/** The position with these tiles known to be on the other rack, whatever it said before. */
export const withOtherRack = <Written extends GamePosition>(
  written: Written,
  tiles: string,
): Written => ({
  ...written,
  racks: [written.racks[0], tiles, ...written.racks.slice(2)],
  options: written.options?.filter(([name]) => name !== UNKNOWN_RACK),
});

export function withKnownTiles(position: Position, { racks, options }: GamePosition): Position {
  if (!racks[1] || new Map(options).has(UNKNOWN_RACK)) return position;
  const { tileSet, unseen, opponent, seats } = position;
  const rack = sorted(parseTiles('otherRack', racks[1], tileSet));
  if (without(rack, unseen).length > 0) {
    const values = { given: makeTiles(rack, tileSet), unseen: makeTiles(unseen, tileSet) };
    throw refusal('otherRack', 'other_rack_differs', values);
  }
  if (rack.length > opponent.held)
    throw refusal('otherRack', 'other_rack_too_long', { count: rack.length, held: opponent.held });
  return new Position({ ...position, seats: seats.with(1, { ...opponent, rack }) });
}
