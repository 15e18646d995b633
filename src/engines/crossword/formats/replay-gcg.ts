/** Plays a GCG record through, and scores it by the rules. No word is looked up, so a phony stands unless it is withdrawn. */

import { assertWithin, at, counted } from '../../common/index.ts';
import type { Lexicon } from '../../lexicon/index.ts';
import type { TileSetOption } from '../../tiles/index.ts';
import { parseMove } from '../board/notation.ts';
import { leaveAfter, scoreOf } from '../board/play.ts';
import { surplusOf } from '../board/surplus.ts';
import { RACK_SIZE, STALEMATE } from '../constants.ts';
import { exchangeAction, playAction } from '../game/actions.ts';
import { type Adjustment, GameHistory, isTurn } from '../game/history.ts';
import { openingOf } from '../game/opening.ts';
import { type Action, PASS, Position } from '../game/position.ts';
import { withRackSize, writePosition } from '../game/setup.ts';
import { refusal } from '../reasons.ts';
import type { BoardOptions } from '../rules/presets.ts';
import { makeTiles, parseBoardRack, parseTiles, pointsOf, without } from '../rules/rack.ts';
import { STANDARD_RULES } from '../rules/rules.ts';
import type { GcgRecord } from './gcg.ts';
import type { GcgEvent } from './gcg-event.ts';
import { withNamedBoard } from './variant.ts';

export interface ReplayedGcg {
  /** It has an entry for each of the record's events. */
  history: GameHistory;
  warnings: string[];
}

export function replayGcg(
  lexicon: Lexicon,
  record: GcgRecord,
  options: BoardOptions & TileSetOption = {},
): ReplayedGcg {
  const { tileSet } = options;
  const board = withNamedBoard('#board-layout', options, record.boardName);
  const start = openingOf(lexicon, { ...board, tileSet }, Math.max(2, record.players.length));
  const { opening } = start;
  let { history, warnings } = replayFrom(opening, record);
  const overruns = history.turns.filter(({ before }) => before.idleTurnsLeft <= 0);
  if (overruns.length > 0) {
    // A game that went on after the preset's rules would have ended it had a higher limit.
    const limits = overruns.map(({ before }) => before.idleTurns + 1);
    const idleLimit = Math.min(STALEMATE, Math.max(STANDARD_RULES.idleLimit, ...limits));
    const rules = { ...opening.rules, idleLimit };
    ({ history } = replayFrom(new Position({ ...opening, rules }), record));
  }
  return { history, warnings: [...start.warnings, ...warnings] };
}

function replayFrom(opening: Position, { players, events }: GcgRecord): ReplayedGcg {
  let history = new GameHistory(opening);
  /** By what they are about, so that a tile is named once. */
  const warnings = new Map<string, string>();
  for (const event of events) {
    const seat = players.findIndex(({ nickname }) => nickname === event.player);
    history = at(`line ${event.line}`, () => withEvent(history, seat, event));
    for (const [subject, warning] of doubtsOn(event, history))
      if (!warnings.has(subject)) warnings.set(subject, `Line ${event.line}: ${warning}`);
  }
  return { history, warnings: [...warnings.values()] };
}

/** What the mover knew before a turn, with the rack as the record writes it. */
export function recordedPosition(record: GcgRecord, history: GameHistory, turn: number) {
  const position = history.positionAt(turn);
  const { toMove, seats, tileSet } = position;
  const event = record.events.filter(({ kind }) => isTurn(kind))[turn - 1];
  const rack = (event ? event.rack : record.racks?.[toMove]) ?? '';
  if (!event && rack) at(`#rack${toMove + 1}`, () => parseBoardRack(rack, tileSet));
  const written = writePosition(position);
  const racks = written.racks.with(0, rack.toUpperCase());
  return withRackSize({ ...written, racks }, seats[toMove].held);
}

function withEvent(history: GameHistory, seat: number, event: GcgEvent): GameHistory {
  const { kind, recorded } = event;
  const { position } = history;
  switch (kind) {
    case 'withdrawal':
      return history.withdraw(seat);
    case 'last-rack':
      return history.adjust(seat, lastRackOf(event, position));
    // These follow from a club's rules and its clock, which no record gives.
    case 'challenge':
    case 'time':
      return history.adjust(seat, { kind, score: recorded.score });
    default: {
      const rack = event.rack === null ? [] : parseBoardRack(event.rack, position.tileSet);
      const next = history.replay(seat, rack, actionOf(event, position.seenBy(seat, rack)));
      next.position.squares.assertBlanksInSet();
      return next;
    }
  }
}

function actionOf({ kind, at = '', word = '', tiles = '' }: GcgEvent, position: Position): Action {
  const { squares, tileSet, rack, unshown } = position;
  if (kind === 'pass') return PASS;
  if (kind === 'play') {
    const move = parseMove(squares, { at, word });
    if (rack.length > 0) leaveAfter(move, rack, tileSet);
    return playAction(move, scoreOf(squares, move));
  }
  if (Number(tiles) > 0)
    return { ...exchangeAction([]), count: Math.min(Number(tiles), RACK_SIZE) };
  const named = parseTiles('exchange', tiles, tileSet);
  assertWithin('exchange', named.length, RACK_SIZE, 'tiles');
  // Of a rack that is only partly shown, the rest may be the tiles that went back.
  if (without(named, rack).length > unshown)
    throw refusal('exchange', 'exchange_not_held', { tiles: makeTiles(named, tileSet) });
  return exchangeAction(named);
}

/** Clubs differ on whether going out gains the other rack once or twice, so a record may show either. */
function lastRackOf({ tiles = '', recorded }: GcgEvent, { rules, tileSet }: Position): Adjustment {
  const rack = parseBoardRack(tiles, tileSet);
  const points = pointsOf(rack, tileSet);
  const times = recorded.score < 0 ? -1 : [1, 2].find((each) => recorded.score === each * points);
  return { kind: 'last-rack', tiles: rack, score: 0 + (times ?? rules.outGain) * points };
}

/** What is odd about the latest event, though it can be played: more of a tile than the set has, or too large an exchange. */
function* doubtsOn({ tiles, line }: GcgEvent, { entries, position }: GameHistory) {
  const entry = entries[entries.length - 1];
  const { squares, rack, bagSize } = entry.before;
  const count = Number(tiles) || (entry.tiles?.length ?? 0);
  if (entry.kind === 'exchange' && count > bagSize)
    yield [`${line}`, `${counted(count, 'tile')} cannot be exchanged, as the bag has ${bagSize}.`];
  if (isTurn(entry.kind)) yield* surplusOf(squares, rack);
  yield* surplusOf(position.squares, entry.kind === 'last-rack' ? entry.tiles : []);
}
