import type { Lexicon } from '../lexicon/lexicon.ts';
import { parseRack } from '../tiles/rack.ts';

/** Every word that a rack can make, once each, in no particular order. `?` is a blank. */
export function findWords(lexicon: Lexicon, rack: string): string[] {
  const { index, tileSet } = lexicon;
  const tiles = parseRack(rack, tileSet);
  return index.words.texts(index.found, index.search(tiles), tiles.size, tileSet);
}
