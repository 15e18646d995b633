import { LIMITS } from '../common/limits.ts';
import { NO_TILE, type Tile, type TileSet } from '../tiles/tile-set.ts';

/**
 * A word with one character a tile, `A` for tile 0, so that spellings sort in the set's own
 * alphabetical order. An English word in upper case is its own spelling.
 */
export type Spelling = string;

const FIRST = 'A'.charCodeAt(0);

export const tileAt = (spelling: Spelling, index: number): Tile =>
  spelling.charCodeAt(index) - FIRST;

/** Why an entry of a word list is no word. */
export type Unspellable = { reason: 'empty' | 'no such tile' | 'too long' | 'a lone tile' };

const codes: number[] = [];

/** Spells an entry of a word list, in any case, with the tiles of a set. */
export function spell(entry: string, tileSet: TileSet): Spelling | Unspellable {
  if (entry.length > LIMITS.shortText) return { reason: 'too long' };
  if (!spellBare(entry, tileSet)) {
    codes.length = 0;
    for (const letter of tileSet.split(entry.trim())) {
      const tile = tileSet.tileOf(letter);
      if (tile === NO_TILE) return { reason: 'no such tile' };
      codes.push(tile + FIRST);
    }
  }
  if (codes.length === 0) return { reason: 'empty' };
  if (codes.length > LIMITS.wordTiles) return { reason: 'too long' };
  if (codes.length === 1 && tileSet.letters[codes[0] - FIRST].length > 1) {
    return { reason: 'a lone tile' };
  }
  return String.fromCharCode(...codes);
}

/** Fills `codes` by table when every character is a tile by itself, as in nearly every entry. */
function spellBare(entry: string, { byCharCode, hasDigraphs }: TileSet): boolean {
  if (hasDigraphs) return false;
  codes.length = entry.length;
  for (let i = 0; i < entry.length; i++) {
    const code = entry.charCodeAt(i);
    if (code >= byCharCode.length || byCharCode[code] === NO_TILE) return false;
    codes[i] = byCharCode[code] + FIRST;
  }
  return true;
}
