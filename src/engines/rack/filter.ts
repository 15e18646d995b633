import { assertInteger, InputError } from '../common/errors.ts';
import { LIMITS } from '../common/limits.ts';
import { lettersOf, readTile } from '../tiles/notation.ts';
import type { Rack } from '../tiles/rack.ts';
import type { Tile, TileSet } from '../tiles/tile-set.ts';

export interface FilterOptions {
  /** Only words that use every tile. */
  exact?: boolean;
  minLength?: number;
  maxLength?: number;
  startsWith?: string;
  endsWith?: string;
  contains?: string;
  /** A whole word, with `?` for any letter. */
  pattern?: string;
}

/** Whether to keep the word that lies in `tiles` from `start`. */
export type Filter = (tiles: Uint8Array, start: number, length: number) => boolean;

const ANY_TILE = -1;
const WILDCARDS = '?_.';

export function parseFilter(options: FilterOptions, rack: Rack, tileSet: TileSet): Filter {
  const { minLength = 1, maxLength = LIMITS.wordTiles } = options;
  assertInteger('minLength', minLength, 1, LIMITS.wordTiles);
  assertInteger('maxLength', maxLength, 1, LIMITS.wordTiles);
  if (minLength > maxLength) {
    throw new InputError('minLength', `${minLength} is more than maxLength, ${maxLength}`);
  }
  const read = (field: 'startsWith' | 'endsWith' | 'contains' | 'pattern') =>
    readPart(field, options[field] ?? '', tileSet);
  const [prefix, suffix] = [read('startsWith'), read('endsWith')];
  const [infix, pattern] = [read('contains'), read('pattern')];
  const fragment = Math.max(prefix.length, suffix.length, pattern.length);
  const shortest = Math.max(minLength, fragment, options.exact ? rack.size : 0);
  const longest = Math.min(maxLength, pattern.length || maxLength);

  // Most searches name no letters, and a rich rack asks about 100,000 words.
  if (fragment + infix.length === 0) {
    return (_tiles, _start, length) => length >= shortest && length <= longest;
  }
  return (tiles, start, length) =>
    length >= shortest &&
    length <= longest &&
    liesAt(pattern, tiles, start) &&
    liesAt(prefix, tiles, start) &&
    liesAt(suffix, tiles, start + length - suffix.length) &&
    liesWithin(infix, tiles, start, length);
}

function readPart(field: string, text: string, tileSet: TileSet): Tile[] {
  if (text === '') return [];
  if (text.includes('*')) {
    throw new InputError(field, '* might mean one letter or many; write ? for each unknown letter');
  }
  return lettersOf(field, text.replace(/\s/g, ''), tileSet).map((letter) =>
    WILDCARDS.includes(letter) ? ANY_TILE : readTile(field, letter, tileSet),
  );
}

function liesAt(part: Tile[], tiles: Uint8Array, at: number): boolean {
  for (let i = 0; i < part.length; i++) {
    if (part[i] !== ANY_TILE && part[i] !== tiles[at + i]) return false;
  }
  return true;
}

function liesWithin(part: Tile[], tiles: Uint8Array, start: number, length: number): boolean {
  for (let at = start; at + part.length <= start + length; at++) {
    if (liesAt(part, tiles, at)) return true;
  }
  return false;
}
