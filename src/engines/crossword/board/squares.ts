import { NO_TILE, readTile, type Tile, type TileSet } from '../../tiles/index.ts';
import { refusal } from '../reasons.ts';
import type { Layout } from '../rules/layout.ts';
import type { BoardKind, Preset } from '../rules/presets.ts';
import { BLANK, type Tiles } from '../rules/rack.ts';
import { type Board, isBlank, squareName } from './board.ts';
import { isBlankIn, isDown, type Move, squareOf, tilesOf } from './move.ts';
import { multipliersOf } from './multipliers.ts';
import type { Place } from './place.ts';

/** A move's new tiles, in the order of their squares. */
export type Laid = { square: number; tile: Tile; blank: boolean }[];

/**
 * A board's tiles and premiums in flat arrays, read with one tile set. The arrays have a border of
 * empty squares, so that a walk along a word needs no bounds check. A step across is 1, and a step
 * down is `stride`. It never changes: `withMove` gives a new one.
 */
export class Squares {
  readonly tileSet: TileSet;
  readonly layout: Layout;
  readonly preset: Preset | undefined;
  readonly size: number;
  readonly stride: number;
  readonly tiles: Int8Array;
  /** 1 where the tile is a blank. */
  readonly blanks: Uint8Array;
  readonly letterMultipliers: Uint8Array;
  /** 0 on the border, where nothing can be played. */
  readonly wordMultipliers: Uint8Array;
  readonly #kind: BoardKind;
  /** By tile, with the blank last: how many are on the board. */
  readonly #counts: number[];
  #tileCount = 0;

  /** It has no tiles, unless it is a copy of an `original`. */
  private constructor(kind: BoardKind, tileSet: TileSet, original?: Squares) {
    this.#kind = kind;
    this.tileSet = tileSet;
    this.layout = kind.layout;
    this.preset = kind.preset;
    this.size = kind.layout.premiums.length;
    this.stride = this.size + 2;
    const area = this.stride ** 2;
    this.tiles = original?.tiles.slice() ?? new Int8Array(area).fill(NO_TILE);
    this.blanks = original?.blanks.slice() ?? new Uint8Array(area);
    const multipliers = original ?? multipliersOf(kind.layout);
    this.letterMultipliers = multipliers.letterMultipliers;
    this.wordMultipliers = multipliers.wordMultipliers;
    this.#counts = original ? original.#counts.slice() : new Array<number>(BLANK + 1).fill(0);
    if (original) this.#tileCount = original.#tileCount;
  }

  static of({ squares: marks, ...kind }: Board, tileSet: TileSet): Squares {
    const squares = new Squares(kind, tileSet);
    for (let row = 0; row < squares.size; row++) {
      const line = marks[row];
      for (let column = 0; column < squares.size; column++) {
        const mark = line[column];
        if (mark === '') continue;
        const square = squares.squareAt(row, column);
        const plain = tileSet.tileOf(mark);
        if (plain !== NO_TILE) squares.#put(square, plain, false);
        else squares.#put(square, readTile(squareName(row, column), mark, tileSet), isBlank(mark));
      }
    }
    squares.assertBlanksInSet();
    return squares;
  }

  withMove(move: Move): Squares {
    const next = new Squares(this.#kind, this.tileSet, this);
    for (const { square, tile, blank } of this.laidBy(move)) next.#put(square, tile, blank);
    return next;
  }

  #put(square: number, tile: Tile, blank: boolean): void {
    this.tiles[square] = tile;
    this.blanks[square] = Number(blank);
    this.#counts[blank ? BLANK : tile]++;
    this.#tileCount++;
  }

  /** By tile, with the blank last: how many the board and these other tiles have between them. */
  countsWith(others: Tiles): number[] {
    const counts = this.#counts.slice();
    for (const tile of others) counts[tile]++;
    return counts;
  }

  /** A full bag, less the board and these other tiles. */
  tilesBesides(others: Tiles): Tiles {
    const { counts, blanks } = this.tileSet;
    const seen = this.countsWith(others);
    const rest: Tile[] = [];
    for (let tile = 0; tile < counts.length; tile++)
      for (let count = seen[tile]; count < counts[tile]; count++) rest.push(tile);
    for (let count = seen[BLANK]; count < blanks; count++) rest.push(BLANK);
    return rest;
  }

  /** Whether a tile on it is worth anything, and so someone has scored. */
  get hasPoints(): boolean {
    const { values } = this.tileSet;
    return values.some((value, tile) => value > 0 && this.#counts[tile] > 0);
  }

  /** Refuses a board with more blanks than the set has, naming the first that is too many. */
  assertBlanksInSet(): void {
    const most = this.tileSet.blanks;
    if (this.#counts[BLANK] <= most) return;
    let square = 0;
    for (let found = 0; found <= most; found++) square = this.blanks.indexOf(1, square + 1);
    const { row, column } = this.placeOf(square, 1);
    throw refusal(squareName(row, column), 'extra_blank', { most });
  }

  get isEmpty(): boolean {
    return this.#tileCount === 0;
  }

  squareAt(row: number, column: number): number {
    return (row + 1) * this.stride + column + 1;
  }

  placeOf(square: number, step: number): Place {
    const row = Math.floor(square / this.stride) - 1;
    return { row, column: (square % this.stride) - 1, down: step !== 1 };
  }

  stepOf(down: boolean): number {
    return down ? this.stride : 1;
  }

  /** The step at right angles to this one. */
  crossStep(step: number): number {
    return this.stride + 1 - step;
  }

  /** The first square of the run of tiles just before this square; the square itself if none. */
  runStart(square: number, step: number): number {
    return this.nextEmpty(square, -step) + step;
  }

  /** The first square after this one that has no tile. It may be on the border. */
  nextEmpty(square: number, step: number): number {
    let next = square + step;
    while (this.tiles[next] !== NO_TILE) next += step;
    return next;
  }

  /** Where each of a move's new tiles goes, in order: on the empty squares from its first. */
  laidBy(move: Move): Laid {
    const step = this.stepOf(isDown(move));
    const laid: Laid = [];
    let square = squareOf(move) - step;
    for (const tile of tilesOf(move)) {
      square = this.nextEmpty(square, step);
      laid.push({ square, tile, blank: isBlankIn(move, laid.length) });
    }
    return laid;
  }

  /** Whether a new tile here would join the game: it touches a tile, or opens at the centre. */
  isAnchor(square: number): boolean {
    const { tiles, stride } = this;
    if (this.#tileCount === 0) return square === tiles.length >> 1;
    const around =
      tiles[square - 1] & tiles[square + 1] & tiles[square - stride] & tiles[square + stride];
    return around !== NO_TILE;
  }

  markOf(tile: Tile, blank: boolean): string {
    return blank ? this.tileSet.notate(tile).toLowerCase() : this.tileSet.notate(tile);
  }

  /** What is on a square, as a `Board` writes it. */
  markAt(square: number): string {
    const tile = this.tiles[square];
    return tile === NO_TILE ? '' : this.markOf(tile, this.blanks[square] === 1);
  }

  toBoard(): Board {
    const line = <Item>(item: (index: number) => Item) =>
      Array.from({ length: this.size }, (_, index) => item(index));
    const squares = line((row) => line((column) => this.markAt(this.squareAt(row, column))));
    return { squares, ...this.#kind };
  }
}
