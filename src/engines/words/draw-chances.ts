import { LIMITS, lowestBit } from '../common/index.ts';
import type { CountIndex } from '../lexicon/index.ts';
import { TILE_SLOTS, type TileMask, type TileSet } from '../tiles/index.ts';
import { compareAlphagrams } from './alphagrams.ts';
import type { RankedWord } from './ranking.ts';

/** For each tile and number of copies: the ways to draw them all, all but one, and all but two. */
const WAYS = 3;
const COPIES = LIMITS.wordTiles + 1;

function choose(n: number, k: number): number {
  if (k < 0 || k > n) return 0;
  let ways = 1;
  for (let i = 1; i <= k; i++) ways = (ways * (n - k + i)) / i;
  return ways;
}

/**
 * The chance that as many tiles as a word has, drawn from a full bag, spell it. Up to two of them
 * may be blanks, as in the tables that players study from.
 */
export class DrawChances {
  readonly #index: CountIndex;
  readonly #tileSet: TileSet;
  readonly #ways = new Float64Array(TILE_SLOTS * COPIES * WAYS);
  /** By length: how many draws there are. */
  readonly #draws: number[];
  readonly #copies = new Uint8Array(TILE_SLOTS);

  constructor(index: CountIndex, tileSet: TileSet) {
    const { counts, blanks } = tileSet;
    this.#index = index;
    this.#tileSet = tileSet;
    const bag = counts.reduce((sum, count) => sum + count, blanks);
    this.#draws = Array.from({ length: COPIES }, (_, length) => Math.max(1, choose(bag, length)));
    counts.forEach((count, tile) => {
      for (let i = 0; i < COPIES * WAYS; i++) {
        this.#ways[tile * COPIES * WAYS + i] = choose(count, Math.floor(i / WAYS) - (i % WAYS));
      }
    });
  }

  fill(chances: Float64Array, ids: Int32Array, length: number): void {
    const { masks } = this.#index.masks;
    const { blanks } = this.#tileSet;
    const ways = this.#ways;
    for (let i = 0; i < ids.length; i++) {
      const twice = masks[2 * ids[i] + 1];
      // The masks count up to two copies of a tile, and have their sign set if that is not enough.
      const isCounted = (masks[2 * ids[i]] | twice) < 0;
      let kinds = isCounted ? this.#count(ids[i], length) : masks[2 * ids[i]];
      // The ways to draw the letters so far, with none, one and two of them left to blanks.
      let whole = 1;
      let oneShort = 0;
      let twoShort = 0;
      for (; kinds !== 0; kinds &= kinds - 1) {
        const tile = lowestBit(kinds);
        const at =
          (tile * COPIES + (isCounted ? this.#copies[tile] : 1 + ((twice >> tile) & 1))) * WAYS;
        twoShort = twoShort * ways[at] + oneShort * ways[at + 1] + whole * ways[at + 2];
        oneShort = oneShort * ways[at] + whole * ways[at + 1];
        whole *= ways[at];
      }
      chances[i] =
        (whole + oneShort * blanks + (twoShort * blanks * (blanks - 1)) / 2) / this.#draws[length];
    }
  }

  /** Anagrams have the same chance, and this keeps them together. */
  breakTie(a: RankedWord, b: RankedWord): number {
    return compareAlphagrams(this.#index.words.tiles, a, b);
  }

  /** Writes a word's copies of each of its tiles, and returns those tiles. */
  #count(id: number, length: number): TileMask {
    const { words } = this.#index;
    let kinds = 0;
    for (let at = words.start(id, length), end = at + length; at < end; at++) {
      const tile = words.tiles[at];
      this.#copies[tile] = (this.#copies[tile] & (0 - ((kinds >> tile) & 1))) + 1;
      kinds |= 1 << tile;
    }
    return kinds;
  }

  /** An upper bound: it supposes that the tiles which are not blanks are the likeliest in the bag. */
  ceiling(length: number): number {
    const { counts, blanks } = this.#tileSet;
    // Each further copy of a tile multiplies the ways by less, so the best draw takes the best factors.
    const factors = counts
      .flatMap((count) =>
        Array.from({ length: Math.min(count, length) }, (_, held) => (count - held) / (held + 1)),
      )
      .sort((a, b) => b - a);
    const likeliest = (tiles: number) =>
      factors.slice(0, tiles).reduce((ways, factor) => ways * factor, 1);
    const withBlanks = (used: number) =>
      choose(blanks, used) * choose(length, used) * likeliest(length - used);
    const ROUNDING = 1 + 1e-9;
    return (ROUNDING * (withBlanks(0) + withBlanks(1) + withBlanks(2))) / this.#draws[length];
  }
}
