/** Tiles as a list of their numbers. A rack is in order, with its blanks last, as the kernel takes it. */
import { assertWithin, LIMITS } from '../../common/index.ts';
import {
  BLANK_MARKS,
  marksOf,
  NO_TILE,
  readTile,
  TILE_SLOTS,
  type Tile,
  type TileSet,
} from '../../tiles/index.ts';
import { RACK_SIZE } from '../constants.ts';
import { refusal } from '../reasons.ts';

export type Tiles = readonly Tile[];

/** Some of a rack's tiles, a bit for each. Of equal tiles it takes the earliest. */
export type Subset = number;

export const BLANK: Tile = TILE_SLOTS;

export const sorted = (tiles: Tile[]): Tiles => tiles.sort((a, b) => a - b);

/** Reads tiles as a rack writes them, however many, and keeps their order. */
export const parseTiles = (field: string, text: string, tileSet: TileSet): Tile[] =>
  marksOf(field, text).map((mark) =>
    BLANK_MARKS.includes(mark) ? BLANK : readTile(field, mark, tileSet),
  );

export const makeTiles = (tiles: Tiles, tileSet: TileSet): string =>
  tiles.reduce((text, tile) => text + (tile === BLANK ? '?' : tileSet.notate(tile)), '');

export function parseBoardRack(text: string, tileSet: TileSet): Tiles {
  const rack = sorted(parseTiles('rack', text, tileSet));
  if (rack.length === 0) throw refusal('rack', 'missing', { wanted: "the mover's tiles" });
  assertWithin('rack', rack.length, RACK_SIZE, 'tiles');
  assertWithin('rack', blanksIn(rack), Math.max(LIMITS.rackBlanks, tileSet.blanks), 'blanks');
  return rack;
}

export const blanksIn = (tiles: Tiles): number => tiles.filter((tile) => tile === BLANK).length;

export const tileCountOf = ({ counts, blanks }: TileSet): number =>
  counts.reduce((sum, count) => sum + count, blanks);

export function pointsOf(tiles: Tiles, { values }: TileSet): number {
  let points = 0;
  for (const tile of tiles) if (tile !== BLANK) points += values[tile];
  return points;
}

/** The tiles that remain once each of the `others` has taken one of its kind, if there is one. */
export function without(tiles: Tiles, others: Tiles): Tile[] {
  const rest = [...tiles];
  for (const tile of others) {
    const index = rest.indexOf(tile);
    if (index >= 0) rest[index] = NO_TILE;
  }
  return rest.filter((tile) => tile !== NO_TILE);
}

export const tilesInSubset = (rack: Tiles, subset: Subset): Tile[] =>
  rack.filter((_, i) => (subset >> i) & 1);

export const leaveOf = (rack: Tiles, subset: Subset): Tile[] => tilesInSubset(rack, ~subset);

/** The subset with these tiles, all of which the rack must have. */
export function subsetOf(rack: Tiles, tiles: Tiles): Subset {
  let subset = 0;
  for (const wanted of tiles)
    subset |= 1 << rack.findIndex((tile, i) => tile === wanted && ((subset >> i) & 1) === 0);
  return subset;
}
