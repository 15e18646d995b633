/**
 * A game at one moment, as far as it is known. A game that was dealt here knows every tile. A CGP
 * position or a record knows only some of one rack, and how many tiles lie elsewhere.
 */

import { type Random, shuffled } from '../../common/index.ts';
import type { Tile, TileSet } from '../../tiles/index.ts';
import type { Move } from '../board/move.ts';
import type { Squares } from '../board/squares.ts';
import { RACK_SIZE } from '../constants.ts';
import { pointsOf, sorted, type Tiles, tileCountOf, without } from '../rules/rack.ts';
import {
  idleTurnsLeft,
  lastRackScores,
  type Rules,
  type Streak,
  streakAfter,
} from '../rules/rules.ts';

export interface Seat {
  /** The tiles that are known to be on the rack. */
  rack: Tiles;
  /** How many tiles it holds, known or not. */
  held: number;
  score: number;
  /** Those of its tiles that everyone has seen, in a play that was withdrawn. */
  shown?: Tiles;
}

/** What a player does with a turn. `tiles` leave the rack; a record may not say which were exchanged. */
export interface Action {
  kind: 'play' | 'exchange' | 'pass';
  /** Of a play. */
  move?: Move;
  tiles: Tiles;
  score: number;
  /** How many tiles were exchanged, where `tiles` does not name them. */
  count?: number;
}

/** A turn as the other players saw it. */
export interface SeenTurn {
  seat: number;
  /** The board before it. */
  squares: Squares;
  /** Of a play. */
  move?: Move;
  /** How many tiles left the rack. */
  count: number;
}

export const PASS: Action = { kind: 'pass', tiles: [], score: 0 };

/** Points that a seat gains or loses at the end, for these unplayed tiles. */
export interface LastRack {
  seat: number;
  tiles: Tiles;
  score: number;
}

type Fields = Pick<
  Position,
  'rules' | 'squares' | 'seats' | 'toMove' | 'streak' | 'bag' | 'bagSize' | 'lastTurn'
>;

/** It never changes: `play` and the others give a new position. */
export class Position {
  readonly rules: Rules;
  readonly squares: Squares;
  readonly seats: readonly Seat[];
  readonly toMove: number;
  readonly streak: Streak;
  /** Shuffled, or empty if it is not known. */
  readonly bag: Tiles;
  readonly bagSize: number;
  readonly lastTurn?: SeenTurn;

  constructor(fields: Fields) {
    this.rules = fields.rules;
    this.squares = fields.squares;
    this.seats = fields.seats;
    this.toMove = fields.toMove;
    this.streak = fields.streak;
    this.bag = fields.bag;
    this.bagSize = fields.bagSize;
    this.lastTurn = fields.lastTurn;
  }

  /** The start of a game, with no tile known. */
  static opening(rules: Rules, squares: Squares, players = 2): Position {
    return new Position({
      rules,
      squares,
      seats: Array.from({ length: players }, () => ({ rack: [], held: RACK_SIZE, score: 0 })),
      toMove: 0,
      streak: { scoreless: 0, passes: 0, isNil: true },
      bag: [],
      bagSize: Math.max(0, tileCountOf(squares.tileSet) - players * RACK_SIZE),
    });
  }

  get tileSet(): TileSet {
    return this.squares.tileSet;
  }

  /** The mover's. */
  get rack(): Tiles {
    return this.seats[this.toMove].rack;
  }

  /** How many more tiles the mover holds than `rack` shows. */
  get unshown(): number {
    return this.seats[this.toMove].held - this.rack.length;
  }

  /** A full bag, less the board and the mover's rack. */
  get unseen(): Tiles {
    return this.squares.tilesBesides(this.rack);
  }

  /** The seat that moves next. */
  get opponent(): Seat {
    return this.seats[(this.toMove + 1) % this.seats.length];
  }

  /** The unseen tiles that are not known to be on the opponent's rack. */
  get unplaced(): Tiles {
    return without(this.unseen, this.opponent.rack);
  }

  /** The mover's, over the best of the others. */
  get lead(): number {
    const others = this.seats.filter((_, seat) => seat !== this.toMove);
    return this.seats[this.toMove].score - Math.max(...others.map(({ score }) => score));
  }

  /** How many idle turns in a row have just gone by. */
  get idleTurns(): number {
    return this.streak[this.rules.idleTurns];
  }

  get idleTurnsLeft(): number {
    return idleTurnsLeft(this.rules, this.streak);
  }

  get hasGoneOut(): boolean {
    return this.seats.some(({ held }) => held === 0);
  }

  get isOver(): boolean {
    return this.hasGoneOut || this.idleTurnsLeft <= 0;
  }

  /** What the unplayed tiles do to the scores of a finished game for two, whose racks are known. */
  get lastRacks(): LastRack[] {
    const first = this.seats[1].held === 0 ? 1 : 0;
    const [own, other] = [this.seats[first].rack, this.seats[1 - first].rack];
    const { rules, tileSet, hasGoneOut } = this;
    const points = [pointsOf(own, tileSet), pointsOf(other, tileSet)] as const;
    const [ownScore, otherScore] = lastRackScores(rules, ...points, hasGoneOut);
    return [
      { seat: first, tiles: hasGoneOut ? other : own, score: ownScore },
      ...(hasGoneOut && rules.outLoss === 0
        ? []
        : [{ seat: 1 - first, tiles: other, score: otherScore }]),
    ];
  }

  /** The position after the mover's action, which must be legal. `random` shuffles exchanged tiles into a known bag. */
  play({ kind, move, tiles, score, count = tiles.length }: Action, random?: Random): Position {
    const { seats, toMove, squares } = this;
    const mover = seats[toMove];
    const laid = kind === 'play' ? tiles.length : 0;
    const drawn = Math.min(laid, this.bagSize);
    const bag = [...this.bag];
    const rack = sorted([...without(mover.rack, tiles), ...draw(bag, toMove, tiles.length)]);
    if (kind === 'exchange' && random)
      for (const tile of tiles) bag.splice(random(bag.length + 1), 0, tile);
    const held = Math.max(0, mover.held - laid + drawn);
    // No one else knows which tiles an exchange puts back.
    const shown = kind === 'exchange' ? undefined : mover.shown && without(mover.shown, tiles);
    return new Position({
      rules: this.rules,
      squares: move === undefined ? squares : squares.withMove(move),
      seats: seats.with(toMove, { rack, held, score: mover.score + score, shown }),
      toMove: (toMove + 1) % seats.length,
      streak: streakAfter(this.streak, score, kind === 'pass'),
      bag,
      bagSize: this.bagSize - drawn,
      lastTurn: { seat: toMove, squares, move, count },
    });
  }

  /** The position after the mover has laid these tiles, and has had to take them back. */
  afterWithdrawing(tiles: Tiles): Position {
    const next = this.play(PASS);
    const mover = next.seats[this.toMove];
    const shown = sorted([...tiles, ...without(mover.shown ?? [], tiles)]);
    const seats = next.seats.with(this.toMove, { ...mover, shown });
    return new Position({ ...next, seats, lastTurn: undefined });
  }

  /** The position as one seat sees it, as if that seat were to move: without the bag, and with only the shown tiles of another rack. */
  seenBy(seat: number, rack = this.seats[seat].rack): Position {
    const seats = this.seats.map(({ held, score, shown }, each) =>
      each === seat
        ? { rack, held: Math.max(held, rack.length), score, shown }
        : { rack: shown ?? [], held, score, shown },
    );
    const lastTurn = this.lastTurn?.seat === seat ? undefined : this.lastTurn;
    return new Position({ ...this, seats, toMove: seat, bag: [], lastTurn });
  }

  /** The position with every tile known. */
  withTiles(racks: readonly Tiles[], bag: Tiles): Position {
    const seats = racks.map((rack, seat) => ({ ...this.seats[seat], rack, held: rack.length }));
    return new Position({ ...this, seats, bag, bagSize: bag.length });
  }

  /** An opening position, with the racks drawn from a shuffled bag. */
  dealt(random: Random): Position {
    const bag = shuffled(this.unseen, random);
    const racks = this.seats.map((_, seat) => sorted(draw(bag, seat, RACK_SIZE)));
    return this.withTiles(racks, bag);
  }

  withScores(scores: readonly number[]): Position {
    const seats = this.seats.map((seat, i) => ({ ...seat, score: scores[i] }));
    return new Position({ ...this, seats });
  }

  get scores(): number[] {
    return this.seats.map(({ score }) => score);
  }
}

/** Takes tiles out of `bag`. Each seat draws from its own end, so a seed gives it much the same tiles whatever is played. */
const draw = (bag: Tile[], seat: number, count: number): Tile[] =>
  seat === 0 ? bag.splice(0, count) : bag.splice(Math.max(0, bag.length - count));
