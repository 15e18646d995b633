import { assertWithin, composed, LIMITS } from '../common/index.ts';

/** A tile set as data. Its lists have one entry for each tile, in alphabetical order. */
export interface TileSetData {
  name: string;
  /** Upper case. A tile shows one letter, or two as Spanish CH does. */
  letters: readonly string[];
  values: readonly number[];
  /** How many of each the bag holds. */
  counts: readonly number[];
  blanks: number;
}

/** A tile's place in its set's alphabet, from 0. Engines work in these. */
export type Tile = number;

export const NO_TILE = -1;

/** Letters that Unicode does not take apart into a base letter and an accent. */
const BASE_LETTERS: Record<string, string> = {
  Æ: 'AE',
  Œ: 'OE',
  ẞ: 'SS',
  Ø: 'O',
  Ł: 'L',
  Đ: 'D',
  Ð: 'D',
  Þ: 'TH',
  Ħ: 'H',
  Ŧ: 'T',
};

/** Each answer of `baseOf` so far. Only characters of 16 bits are kept, which bounds its size. */
const bases = new Map<string, string>();

/** An upper-case letter without its accents. */
function baseOf(char: string): string {
  let base = bases.get(char);
  if (base !== undefined) return base;
  const isLetter = /[\p{L}\p{M}]/u.test(char);
  base = isLetter ? char.normalize('NFKD').replace(/\p{M}/gu, '').toUpperCase() : char;
  base = BASE_LETTERS[base] ?? base;
  if (char.length === 1) bases.set(char, base);
  return base;
}

export class TileSet implements TileSetData {
  readonly name: string;
  readonly letters: readonly string[];
  readonly values: readonly number[];
  readonly counts: readonly number[];
  readonly blanks: number;
  /** Whether some tile shows two letters. */
  readonly hasDigraphs: boolean;
  /** Whether every tile is one character of Latin-1, so that a word's text is a byte a tile. */
  readonly isLatin1: boolean;
  /** The tile for each character, in either case, or `NO_TILE`. It covers Latin-1 and the set's own letters. */
  readonly byCharCode: Int8Array;
  /** The code of each tile's first character. */
  readonly charCodes: Uint16Array;
  readonly #byLetter: Map<string, Tile>;
  readonly #shown: Set<string>;

  constructor({ name, letters, values, counts, blanks }: TileSetData) {
    assertWithin('tileSet', letters.length, LIMITS.tileKinds, 'kinds of tile');
    this.name = name;
    this.letters = letters;
    this.values = values;
    this.counts = counts;
    this.blanks = blanks;
    this.hasDigraphs = letters.some((letter) => letter.length > 1);
    this.isLatin1 = letters.every((letter) => /^[A-ZÀ-Þ]$/.test(letter));
    this.charCodes = Uint16Array.from(letters, (letter) => letter.charCodeAt(0));
    this.#byLetter = new Map(letters.map((letter, tile) => [letter, tile]));
    this.#shown = new Set(letters.join(''));
    const singles = letters.flatMap((letter, tile) =>
      [letter, letter.toLowerCase()]
        .filter(({ length }) => length === 1)
        .map((char) => [char.charCodeAt(0), tile]),
    );
    this.byCharCode = new Int8Array(Math.max(255, ...singles.map(([code]) => code)) + 1).fill(
      NO_TILE,
    );
    for (const [code, tile] of singles) this.byCharCode[code] = tile;
  }

  /** The tile that shows exactly this, or `NO_TILE`. */
  tileOf(letter: string): Tile {
    return this.#byLetter.get(letter) ?? NO_TILE;
  }

  /** Whether a character is on some tile, alone or as one of its two letters. */
  shows(char: string): boolean {
    return this.#shown.has(char);
  }

  /** Upper case, with each accented letter that the set lacks turned into its base letter. */
  fold(text: string): string {
    const upper = text.toUpperCase();
    if (!/[^\0-\x7f]/.test(upper)) return upper;
    return composed(upper).replace(/[^\0-\x7f]/gu, (char) =>
      this.shows(char) ? char : baseOf(char),
    );
  }

  /** Folds plain text and cuts it into characters, keeping a two-letter tile's letters together. */
  split(text: string): string[] {
    const chars = [...this.fold(text)];
    if (!this.hasDigraphs) return chars;
    const pieces: string[] = [];
    for (let i = 0; i < chars.length; i++) {
      const pair = chars[i] + (chars[i + 1] ?? ' ');
      pieces.push(this.#byLetter.has(pair) ? chars[i] + chars[++i] : chars[i]);
    }
    return pieces;
  }

  /** A tile as racks and boards write it: `A`, or `[CH]`. */
  notate(tile: Tile): string {
    const letter = this.letters[tile];
    return letter.length > 1 ? `[${letter}]` : letter;
  }

  toJSON(): TileSetData {
    const { name, letters, values, counts, blanks } = this;
    return { name, letters, values, counts, blanks };
  }
}
