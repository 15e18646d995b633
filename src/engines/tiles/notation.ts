import { assertWithin, InputError, quote } from '../common/errors.ts';
import { LIMITS } from '../common/limits.ts';
import { NO_TILE, type Tile, type TileSet } from './tile-set.ts';

/** Cuts a rack or a row into its marks: `[CH]`, or one character. Separators fall away. */
export function marksOf(field: string, text: string): string[] {
  assertWithin(field, text.length, LIMITS.shortText, 'characters');
  return text.normalize('NFC').match(/\[[^[\]]*\]|[^\s,;|]/gu) ?? [];
}

/** The tile that a mark stands for, in any case. */
export function readTile(field: string, mark: string, tileSet: TileSet): Tile {
  const plain = mark.length === 1 ? (tileSet.byCharCode[mark.charCodeAt(0)] ?? NO_TILE) : NO_TILE;
  if (plain !== NO_TILE) return plain;
  const tile = tileSet.tileOf(tileSet.fold(mark.replace(/^\[(.+)\]$/, '$1')));
  if (tile !== NO_TILE) return tile;
  throw new InputError(field, `${quote(mark)} is not a tile of the ${tileSet.name} set`);
}

/** Cuts a word typed as plain text into letters: CH is one in Spanish, with brackets or without. */
export function lettersOf(field: string, text: string, tileSet: TileSet): string[] {
  assertWithin(field, text.length, LIMITS.shortText, 'characters');
  return tileSet.split(text.trim().replace(/\[(\p{L}+)\]/gu, '$1'));
}
