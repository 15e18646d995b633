/** A game from its start: each turn, each adjustment of a score, and the position before it. */

import { assertInteger, type Random } from '../../common/index.ts';
import { refusal } from '../reasons.ts';
import type { Tiles } from '../rules/rack.ts';
import type { Action, Position } from './position.ts';

/** A change of score that takes no turn. */
export interface Adjustment {
  kind: 'withdrawal' | 'challenge' | 'time' | 'last-rack';
  score: number;
  /** Of a last rack. */
  tiles?: Tiles;
}

export type EventKind = Action['kind'] | Adjustment['kind'];

/** Whether an event of this kind takes a player's turn. */
export const isTurn = (kind: EventKind): kind is Action['kind'] =>
  kind === 'play' || kind === 'exchange' || kind === 'pass';

export type Entry = (Action | Adjustment) & {
  seat: number;
  before: Position;
  /** The seat's score afterwards. */
  total: number;
};

export type TurnEntry = Entry & Action;

export const isTurnEntry = (entry: Entry): entry is TurnEntry => isTurn(entry.kind);

const isTurnOrWithdrawal = ({ kind }: Entry) => isTurn(kind) || kind === 'withdrawal';

/** It never changes: each step gives a longer history. */
export class GameHistory {
  /** The latest. */
  readonly position: Position;
  readonly entries: readonly Entry[];

  constructor(position: Position, entries: readonly Entry[] = []) {
    this.position = position;
    this.entries = entries;
  }

  get turns(): TurnEntry[] {
    return this.entries.filter(isTurnEntry);
  }

  /** The last turn that has a position. In a game that goes on, it is the one still to be made. */
  get lastTurn(): number {
    return this.turns.length + Number(this.entries.every(({ kind }) => kind !== 'last-rack'));
  }

  /** The position before a turn. Turns count from 1. */
  positionAt(turn: number): Position {
    assertInteger('turn', turn, 1, this.lastTurn);
    return this.turns[turn - 1]?.before ?? this.position;
  }

  /** Takes a turn in a game whose tiles are all known, and counts the last racks if that ends it. */
  play(action: Action, random: Random): GameHistory {
    return this.#add(this.position, action, this.position.play(action, random)).#withLastRacks();
  }

  /** Adds a turn from a record, which shows what it knows of the mover's rack. */
  replay(seat: number, rack: Tiles, action: Action): GameHistory {
    const before = this.position.seenBy(seat, rack);
    return this.#add(before, action, before.play(action));
  }

  /** Goes on from replayed turns with every tile known. */
  resume(racks: readonly Tiles[], bag: Tiles): GameHistory {
    return new GameHistory(this.position.withTiles(racks, bag), this.entries).#withLastRacks();
  }

  adjust(seat: number, adjustment: Adjustment, position = this.position): GameHistory {
    const { scores } = this.position;
    const after = position.withScores(scores.with(seat, scores[seat] + adjustment.score));
    return this.#add(this.position, adjustment, after, seat);
  }

  /** Takes a seat's play off the board, after a challenge. Its turn is lost. */
  withdraw(seat: number): GameHistory {
    const play = this.entries.findLast(isTurnOrWithdrawal);
    if (play?.kind !== 'play' || play.seat !== seat) throw refusal('--', 'nothing_to_withdraw');
    const after = play.before.afterWithdrawing(play.tiles);
    return this.adjust(seat, { kind: 'withdrawal', score: 0 - play.score }, after);
  }

  isWithdrawn(entry: Entry): boolean {
    const later = this.entries.slice(this.entries.indexOf(entry) + 1);
    return later.find(isTurnOrWithdrawal)?.kind === 'withdrawal';
  }

  #withLastRacks(): GameHistory {
    return (this.position.isOver ? this.position.lastRacks : []).reduce(
      (history, { seat, ...lastRack }) => history.adjust(seat, { kind: 'last-rack', ...lastRack }),
      this as GameHistory,
    );
  }

  #add(before: Position, event: Action | Adjustment, after: Position, seat = before.toMove) {
    const entry = { ...event, seat, before, total: after.seats[seat].score };
    return new GameHistory(after, [...this.entries, entry]);
  }
}
