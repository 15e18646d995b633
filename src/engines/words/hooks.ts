import { contains, type WordGraph } from '../lexicon/index.ts';
import type { Tile, TileSet } from '../tiles/index.ts';

export interface Hooks {
  /** The letters that make a word when put before it, and after it. */
  frontHooks: string[];
  backHooks: string[];
}

export function hooksOf(graph: WordGraph, tiles: ArrayLike<Tile>, { letters }: TileSet): Hooks {
  const hooked = new Uint8Array(tiles.length + 1);
  const hooksAt = (place: number) => {
    hooked.set(tiles, place === 0 ? 1 : 0);
    return letters.filter((_, tile) => {
      hooked[place] = tile;
      return contains(graph, hooked);
    });
  };
  return { frontHooks: hooksAt(0), backHooks: hooksAt(tiles.length) };
}
