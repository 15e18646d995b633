/** A position as it is written down: plain data that has not been checked against any tiles. */

import { assertInteger, LIMITS } from '../../common/index.ts';
import { marksOf, type TileSet, type TileSetOption } from '../../tiles/index.ts';
import type { Board } from '../board/board.ts';
import { Squares } from '../board/squares.ts';
import { RACK_SIZE, STALEMATE } from '../constants.ts';
import { refusal } from '../reasons.ts';
import { rulesOf } from '../rules/presets.ts';
import { makeTiles, parseBoardRack } from '../rules/rack.ts';
import type { Rules } from '../rules/rules.ts';
import { type LastMove, writeLastMove } from './last-move.ts';
import { Position } from './position.ts';

export interface CgpPosition {
  board: Board;
  /** In order of play, the mover's first. Another rack has the tiles that are known to be on it, or none. */
  racks: string[];
  /** In the order of the racks. */
  scores: number[];
  /** How many turns in a row have just scored nothing. In Wordfeud, only passes count. */
  scorelessTurns: number;
  /** Such as `['lex', 'CSW21']`. A name may come twice. The bonus, `bb`, and a preset's `bdn` are in the board. */
  options: [name: string, value: string][];
  /** The opponent's. CGP has it as the option `lm`. */
  lastMove?: LastMove;
}

/** What `parseCgp` gives. Scores are 0 unless given. A solver's `tileSet` overrules the position's. */
export type GamePosition = Pick<CgpPosition, 'board' | 'racks'> &
  Partial<CgpPosition> &
  TileSetOption;

/** The position that the mover sees. No other rack is read, nor the last move: clues.ts adds those. */
export function readPosition(written: GamePosition, tileSet: TileSet): Position {
  const { board, racks, scores = [], scorelessTurns = 0 } = written;
  assertInteger('scorelessTurns', scorelessTurns, 0);
  const squares = Squares.of(board, tileSet);
  const rack = racks[0] ? parseBoardRack(racks[0], tileSet) : [];
  const unshown = unshownIn(written);
  const seats = [{ rack, held: rack.length + unshown, score: scores[0] ?? 0 }];
  // Each of the others holds a full rack, as far as the tiles go, and the rest are in the bag.
  let elsewhere = Math.max(0, squares.tilesBesides(rack).length - unshown);
  while (seats.length < Math.max(2, racks.length)) {
    const held = Math.min(RACK_SIZE, elsewhere);
    seats.push({ rack: [], held, score: scores[seats.length] ?? 0 });
    elsewhere -= held;
  }
  // Scores may be left out, so the board too must show that no one has scored.
  const isNil = scores.every((score) => score === 0) && !squares.hasPoints;
  return new Position({
    rules: { ...rulesOf(board, tileSet), ...ruleChangesIn(written) },
    squares,
    seats,
    toMove: 0,
    streak: { scoreless: scorelessTurns, passes: scorelessTurns, isNil },
    bag: [],
    bagSize: elsewhere,
  });
}

/** What the mover knows. */
export function writePosition(position: Position): CgpPosition {
  const { seats, toMove, squares, tileSet, rack, rules, lastTurn } = position;
  const changed = RULE_OPTIONS.filter(
    ({ rule }) => rules[rule] !== rulesOf(squares, tileSet)[rule],
  );
  const inTurn = [...seats.slice(toMove), ...seats.slice(0, toMove)];
  const written = {
    board: squares.toBoard(),
    racks: inTurn.map(({ shown = [] }, i) => makeTiles(i === 0 ? rack : shown, tileSet)),
    scores: inTurn.map(({ score }) => score),
    scorelessTurns: position.idleTurns,
    options: changed.map(({ name, rule }): [string, string] => [name, `${rules[rule]}`]),
    ...(lastTurn && { lastMove: writeLastMove(lastTurn) }),
  };
  return withRackSize(written, seats[toMove].held);
}

/** The rules that CGP's options can change. */
const RULE_OPTIONS = [
  { name: 'mcnz', rule: 'idleLimit', min: 1, max: STALEMATE },
  { name: 'etl', rule: 'exchangeNeeds', min: 0, max: LIMITS.tileKinds * LIMITS.tileCopies },
] as const;

/** The changes that a position's options make to its preset's rules. */
export function ruleChangesIn(written: WithOptions): Partial<Rules> {
  const changes: Partial<Rules> = {};
  for (const { name, rule, min, max } of RULE_OPTIONS) {
    const value = numberOption(written, name, min, max);
    if (value !== undefined) changes[rule] = value;
  }
  return changes;
}

type WithOptions = Partial<Pick<CgpPosition, 'options'>>;

export function numberOption({ options }: WithOptions, name: string, min: number, max?: number) {
  const text = options?.findLast(([each]) => each === name)?.[1];
  if (text === undefined) return undefined;
  if (!/^\d+$/.test(text))
    throw refusal(`cgp, ${name}`, 'unexpected', { wanted: 'a number', found: text });
  assertInteger(`cgp, ${name}`, Number(text), min, max);
  return Number(text);
}

/** A record may show only some of the mover's tiles. CGP has no field for that, so `held 5;` says how many there are. */
const HELD = 'held';

/** A rack that is far too long is refused where its tiles are read, not here. */
const shownIn = ({ racks: [rack = ''] }: GamePosition): number =>
  marksOf('rack', rack.slice(0, LIMITS.shortText)).length;

/** How many more tiles the mover holds than the rack shows. */
export function unshownIn(written: GamePosition): number {
  const held = Number.parseInt(new Map(written.options).get(HELD) ?? '', 10);
  return held > 0 ? Math.max(0, Math.min(held, RACK_SIZE) - shownIn(written)) : 0;
}

/** The position of a mover who holds this many tiles. It has the option only if the rack shows fewer. */
export function withRackSize(written: CgpPosition, held: number): CgpPosition {
  const options = written.options.filter(([name]) => name !== HELD);
  if (held > shownIn(written)) options.push([HELD, `${held}`]);
  return { ...written, options };
}
