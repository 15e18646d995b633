import { assertWithin, InputError } from '../common/errors.ts';
import { readTile } from '../tiles/notation.ts';
import { parseRack, type Rack } from '../tiles/rack.ts';
import { NO_TILE, type Tile, type TileSet } from '../tiles/tile-set.ts';
import { type Board, isBlank, squareName } from './board.ts';
import { letterMultiplier, RACK_SIZE, wordMultiplier } from './layout.ts';
import type { Place } from './place.ts';

export const LOWER_CASE_MEANS = 'lower case marks a blank, so write other tiles in upper case';

/**
 * A board read with a tile set. Its arrays have a border of empty squares, so that a walk along a
 * word needs no bounds check. A step across is 1, and a step down is `stride`.
 */
export class Position {
  readonly tileSet: TileSet;
  readonly size: number;
  readonly stride: number;
  readonly bonus: number;
  readonly tiles: Int8Array;
  /** 1 where the tile is a blank. */
  readonly blanks: Uint8Array;
  readonly letterMultipliers: Uint8Array;
  /** 0 on the border, where nothing can be played. */
  readonly wordMultipliers: Uint8Array;
  readonly isEmpty: boolean = true;

  constructor({ squares, layout }: Board, tileSet: TileSet) {
    this.tileSet = tileSet;
    this.size = squares.length;
    this.stride = this.size + 2;
    this.bonus = layout.bonus;
    const area = this.stride ** 2;
    this.tiles = new Int8Array(area).fill(NO_TILE);
    this.blanks = new Uint8Array(area);
    this.letterMultipliers = new Uint8Array(area);
    this.wordMultipliers = new Uint8Array(area);

    let blanks = 0;
    for (let row = 0; row < this.size; row++) {
      for (let column = 0; column < this.size; column++) {
        const square = this.squareAt(row, column);
        this.letterMultipliers[square] = letterMultiplier(layout.premiums[row][column]);
        this.wordMultipliers[square] = wordMultiplier(layout.premiums[row][column]);
        const mark = squares[row][column];
        if (mark === '') continue;
        this.isEmpty = false;
        const plain = tileSet.tileOf(mark);
        this.tiles[square] =
          plain === NO_TILE ? readTile(squareName(row, column), mark, tileSet) : plain;
        if (plain !== NO_TILE || !isBlank(mark)) continue;
        this.blanks[square] = 1;
        if (++blanks > tileSet.blanks) {
          const cause = `this is blank ${blanks}, and the set has ${tileSet.blanks}; ${LOWER_CASE_MEANS}`;
          throw new InputError(squareName(row, column), cause);
        }
      }
    }
  }

  get centre(): number {
    return this.squareAt(this.size >> 1, this.size >> 1);
  }

  squareAt(row: number, column: number): number {
    return (row + 1) * this.stride + column + 1;
  }

  placeOf(square: number, step: number): Place {
    const row = Math.floor(square / this.stride) - 1;
    return { row, column: (square % this.stride) - 1, down: step !== 1 };
  }

  /** The step at right angles to this one. */
  crossStep(step: number): number {
    return this.stride + 1 - step;
  }

  /** The first square of the run of tiles just before this square; the square itself if none. */
  runStart(square: number, step: number): number {
    let start = square;
    while (this.tiles[start - step] !== NO_TILE) start -= step;
    return start;
  }

  /** Whether a new tile here would join the game: it touches a tile, or opens at the centre. */
  isAnchor(square: number): boolean {
    const { tiles, stride } = this;
    if (this.isEmpty) return square === this.centre;
    const around =
      tiles[square - 1] & tiles[square + 1] & tiles[square - stride] & tiles[square + stride];
    return around !== NO_TILE;
  }

  valueAt(square: number): number {
    return this.blanks[square] ? 0 : this.tileSet.values[this.tiles[square]];
  }

  markOf(tile: Tile, blank: boolean): string {
    return blank ? this.tileSet.notate(tile).toLowerCase() : this.tileSet.notate(tile);
  }
}

export function parseBoardRack(text: string, tileSet: TileSet): Rack {
  const rack = parseRack(text, tileSet);
  assertWithin('rack', rack.size, RACK_SIZE, 'tiles');
  return rack;
}
