/**
 * A lexicon with its indexes, read in place. It is a container (see common/container.ts) with these
 * sections, each drawn in the module that owns it. Version 1 ends at 8, and version 2 at 11.
 *
 *   0     the tile set, as JSON
 *   1, 2  word-table.ts      firstIds, tiles
 *   3, 4  anagram-table.ts   slots, sieve
 *   5, 6  count-masks.ts     masks, shared
 *   7     word-graph.ts      every word
 *   8     line-graph.ts      the words of Word Drop
 *   9     count-index.ts     which are everyday words
 *   10    word-graph.ts      the everyday words
 *   11    glossary.ts        the list's own definitions
 *   12    traits.ts          in the order of the word table
 */
import {
  asInt32,
  type Bytes,
  type Format,
  LIMITS,
  malformed,
  pack,
  unpack,
} from '../common/index.ts';
import { TileSet } from '../tiles/index.ts';
import { AnagramTable } from './anagram-table.ts';
import { CountIndex } from './count-index.ts';
import { CountMasks } from './count-masks.ts';
import { Glossary } from './glossary.ts';
import { Lexicon } from './lexicon.ts';
import { NO_TRAITS } from './traits.ts';
import { NO_WORDS } from './word-graph.ts';
import { WordTable } from './word-table.ts';

export const INDEXED_FORMAT: Format = { name: 'lexicon', magic: 'TWLX', version: 3 };

export function packIndexed(lexicon: Lexicon): Promise<Uint8Array> {
  const { words, anagrams, masks, commonBits, packedTraits } = lexicon.index;
  return pack(INDEXED_FORMAT, [
    writeTileSet(lexicon.tileSet),
    words.firstIds,
    words.tiles,
    anagrams.slots,
    anagrams.sieve,
    masks.masks,
    masks.shared,
    lexicon.graph,
    lexicon.lineGraph,
    commonBits,
    lexicon.commonGraph,
    lexicon.glossary.bytes,
    packedTraits,
  ]);
}

/** Reads a file in place with no checksum, for bytes that have been checked already. */
export function viewLexicon(bytes: Bytes): Lexicon {
  const sections = unpack(INDEXED_FORMAT, bytes);
  const [json, firstIds, tiles, slots, sieve, masks, shared, graph, lineGraph] = sections;
  if (lineGraph === undefined) throw malformed(INDEXED_FORMAT);
  const words = new WordTable(asInt32(firstIds), tiles);
  const tilesEnd = words.start(words.size, LIMITS.wordTiles);
  if (tilesEnd !== tiles.length || masks.length !== 8 * words.size) throw malformed(INDEXED_FORMAT);
  const [commonBits = new Uint8Array((words.size >> 3) + 1), commonGraph, glossary] =
    sections.slice(9);
  const traits = sections[12] ?? NO_TRAITS;
  const tileSet = readTileSet(json);
  return new Lexicon(tileSet, words.size, {
    index: () =>
      new CountIndex(
        tileSet.letters.length,
        words,
        new AnagramTable(asInt32(slots), asInt32(sieve)),
        new CountMasks(asInt32(masks), asInt32(shared)),
        commonBits,
        traits,
      ),
    graph: () => asInt32(graph),
    lineGraph: () => asInt32(lineGraph),
    commonGraph: commonGraph ? asInt32(commonGraph) : NO_WORDS,
    glossary: new Glossary(glossary),
    knowsTraits: traits.length > 0,
  });
}

export const writeTileSet = (tileSet: TileSet) => new TextEncoder().encode(JSON.stringify(tileSet));

export function readTileSet(json: Uint8Array): TileSet {
  try {
    return new TileSet(JSON.parse(new TextDecoder().decode(json)));
  } catch {
    throw malformed(INDEXED_FORMAT);
  }
}
