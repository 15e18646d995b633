/**
 * A lexicon as a small file, from which its indexes are built on first use. It is a container (see
 * common/container.ts) with these sections. Version 1 lacks the last.
 *
 *   0     the tile set, as JSON
 *   1     the number of words
 *   2, 3  graph-code.ts   every word
 *   4, 5  graph-code.ts   the everyday words
 *   6     glossary.ts     the list's own definitions
 *   7     traits.ts       in the alphabetical order of the words
 */
import { asInt32, type Bytes, type Format, malformed, pack, unpack } from '../common/index.ts';
import { rowsById } from './count-index.ts';
import { lexiconOfGraph } from './from-graph.ts';
import { Glossary } from './glossary.ts';
import { decodeGraph, encodeGraph } from './graph-code.ts';
import { wordsOf } from './graph-words.ts';
import { readTileSet, writeTileSet } from './indexed-file.ts';
import type { Lexicon } from './lexicon.ts';
import { NO_TRAITS, packTraits } from './traits.ts';

export const COMPACT_FORMAT: Format = { name: 'lexicon', magic: 'TWLC', version: 2 };

export const packCompact = (lexicon: Lexicon): Promise<Uint8Array> =>
  pack(COMPACT_FORMAT, [
    writeTileSet(lexicon.tileSet),
    Int32Array.of(lexicon.size),
    ...encodeGraph(lexicon.graph),
    ...encodeGraph(lexicon.commonGraph),
    lexicon.glossary.bytes,
    lexicon.knowsTraits ? alphabeticalTraits(lexicon) : NO_TRAITS,
  ]);

function alphabeticalTraits({ graph, commonGraph, index }: Lexicon): Uint8Array {
  const rows = wordsOf(graph, commonGraph);
  const traits = new Uint8Array(rows.size);
  rowsById(rows).forEach((row, id) => {
    traits[row] = index.traits[id];
  });
  return packTraits(traits, (row) => rows.isMarked(row));
}

export function unpackCompact(bytes: Bytes): Lexicon {
  const [json, size, tiles, links, commonTiles, commonLinks, glossary, traits] = unpack(
    COMPACT_FORMAT,
    bytes,
  );
  const graph = glossary && decodeGraph(tiles, links);
  const commonGraph = graph && decodeGraph(commonTiles, commonLinks);
  if (!commonGraph || size.length !== 4) throw malformed(COMPACT_FORMAT);
  return lexiconOfGraph(readTileSet(json), asInt32(size)[0], graph, {
    commonGraph,
    glossary: new Glossary(glossary),
    packedTraits: traits ?? NO_TRAITS,
  });
}
