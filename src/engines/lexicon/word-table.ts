import { LIMITS } from '../common/index.ts';
import type { TileSet } from '../tiles/index.ts';
import { KEY_TILES } from './constants.ts';
import { idOf, lengthOf, type Match } from './matches.ts';
import type { WordRows } from './word-rows.ts';

/** Spelling so many words takes about as long as starting the table that would keep them. */
const SPELT_BEFORE_KEEPING = 10_000;

/**
 * The words themselves. Ids run from the shortest words to the longest, and `tiles` holds them end
 * to end in that order, one byte a tile, so a word's place follows from its id with no table:
 *
 *   firstIds   [0, 0, 1, 3, …]          the first id of each length, 0 to 16
 *   tiles      A | A T | T A | C A T …
 */
export class WordTable {
  readonly firstIds: Int32Array;
  readonly tiles: Uint8Array;
  /** A word starts at `bases[length] + id * length`. */
  readonly #bases = new Int32Array(LIMITS.wordTiles + 1);

  /** `tiles` as one string, as far as it has been decoded. */
  #decoded = '';
  /** By id. */
  #shortTexts: (string | undefined)[] | undefined;
  #spelt = 0;

  constructor(firstIds: Int32Array, tiles: Uint8Array) {
    this.firstIds = firstIds;
    this.tiles = tiles;
    for (let length = 1, start = 0; length <= LIMITS.wordTiles; length++) {
      this.#bases[length] = start - firstIds[length] * length;
      start += (firstIds[length + 1] - firstIds[length]) * length;
    }
  }

  /** The rows must run from the shortest word to the longest. */
  static of(words: WordRows): WordTable {
    const firstIds = new Int32Array(LIMITS.wordTiles + 2).fill(words.size);
    let end = 0;
    for (let id = 0, longest = -1; id < words.size; id++) {
      while (longest < words.lengthOf(id)) firstIds[++longest] = id;
      end += longest;
    }
    const tiles = new Uint8Array(end);
    for (let id = 0, at = 0; id < words.size; id++) {
      for (let i = 0, length = words.lengthOf(id); i < length; i++)
        tiles[at++] = words.tileAt(id, i);
    }
    return new WordTable(firstIds, tiles);
  }

  get size(): number {
    return this.firstIds[LIMITS.wordTiles + 1];
  }

  start(id: number, length: number): number {
    return this.#bases[length] + id * length;
  }

  /** Alphabetical order of two words of one length, given by where they start. */
  compare(a: number, b: number, length: number): number {
    const { tiles } = this;
    let i = 0;
    while (i < length - 1 && tiles[a + i] === tiles[b + i]) i++;
    return tiles[a + i] - tiles[b + i];
  }

  /** Making strings costs as much as finding words, and cutting one from a longer string is quickest. */
  text(start: number, length: number, tileSet: TileSet): string {
    if (start + length <= this.#decoded.length)
      return this.#decoded.substring(start, start + length);
    let text = '';
    for (let at = start; at < start + length; at++) text += tileSet.letters[this.tiles[at]];
    return text;
  }

  /** A match as text, made afresh. */
  spell(match: Match, tileSet: TileSet): string {
    return this.text(this.start(idOf(match), lengthOf(match)), lengthOf(match), tileSet);
  }

  /** Makes `text` quicker for words of up to this length. It is worth calling only before very many words are read. */
  decode(longest: number, { isLatin1, charCodes }: TileSet): void {
    const end = this.start(this.firstIds[longest + 1], longest);
    if (!isLatin1 || end <= this.#decoded.length) return;
    const bytes = this.tiles.slice(0, end);
    for (let i = 0; i < bytes.length; i++) bytes[i] = charCodes[bytes[i]];
    this.#decoded = new TextDecoder('latin1').decode(bytes);
  }

  /** The first `count` matches, which must be short words, as text. Each is made once, and kept. */
  shortTexts(matches: Int32Array, count: number, tileSet: TileSet): string[] {
    const made = this.#shortTexts ?? this.#startShortTexts();
    const texts = new Array<string>(count);
    for (let i = 0; i < count; i++) {
      texts[i] = made[idOf(matches[i])] ?? this.#make(matches[i], made, tileSet);
    }
    return texts;
  }

  /** Whether so many more words should come from `shortText`. A lexicon's first pages are quicker without it. */
  isWorthKeeping(count: number): boolean {
    if (this.#shortTexts) return true;
    this.#spelt += count;
    return this.#spelt > SPELT_BEFORE_KEEPING;
  }

  /** As `shortTexts`, for one match. */
  shortText(match: Match, tileSet: TileSet): string {
    const made = this.#shortTexts ?? this.#startShortTexts();
    return made[idOf(match)] ?? this.#make(match, made, tileSet);
  }

  #startShortTexts() {
    this.#shortTexts = new Array<string | undefined>(this.firstIds[KEY_TILES + 1]).fill(undefined);
    return this.#shortTexts;
  }

  #make(match: Match, made: (string | undefined)[], tileSet: TileSet): string {
    const text = this.spell(match, tileSet);
    made[idOf(match)] = text;
    return text;
  }
}
