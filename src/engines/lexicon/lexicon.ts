import { assertWithin, InputError } from '../common/errors.ts';
import { LIMITS } from '../common/limits.ts';
import type { TileSetOption } from '../tiles/score.ts';
import type { TileSet } from '../tiles/tile-set.ts';
import { tileSetNamed } from '../tiles/tile-sets.ts';
import { CountIndex } from './count-index.ts';
import { buildLineGraph } from './line-graph.ts';
import { type Spelling, spell, tileAt } from './spelling.ts';
import { buildGraph, contains, type WordGraph } from './word-graph.ts';

/** How to get each of a lexicon's structures: from a file's bytes, or by building it. */
export interface LexiconParts {
  index(): CountIndex;
  graph(): WordGraph;
  lineGraph(): WordGraph;
}

/** A compiled word list, ready for every solver. */
export class Lexicon {
  /** How many words it has. */
  readonly size: number;
  /** @internal */
  readonly tileSet: TileSet;
  readonly #parts: LexiconParts;
  #index: CountIndex | undefined;
  #graph: WordGraph | undefined;
  #lineGraph: WordGraph | undefined;

  /** @internal */
  constructor(tileSet: TileSet, size: number, parts: LexiconParts) {
    this.tileSet = tileSet;
    this.size = size;
    this.#parts = parts;
  }

  /** Whether this is one of the words, in any case. */
  has(word: string): boolean {
    const spelling = spell(word, this.tileSet);
    if (typeof spelling !== 'string') return false;
    const tiles = Array.from(spelling, (_, i) => tileAt(spelling, i));
    return contains(this.graph, tiles);
  }

  /** @internal For racks. */
  get index(): CountIndex {
    this.#index ??= this.#parts.index();
    return this.#index;
  }

  /** @internal For the board. */
  get graph(): WordGraph {
    this.#graph ??= this.#parts.graph();
    return this.#graph;
  }

  /** @internal For Word Drop. */
  get lineGraph(): WordGraph {
    this.#lineGraph ??= this.#parts.lineGraph();
    return this.#lineGraph;
  }
}

/**
 * Compiles your own words, in any case and order. An entry that the tile set cannot spell, or one
 * of more than 15 tiles, is skipped.
 */
export function compileLexicon(words: Iterable<string>, options: TileSetOption = {}): Lexicon {
  const tileSet = tileSetNamed(options.tileSet);
  const spellings: Spelling[] = [];
  for (const word of words) {
    const spelling = spell(word, tileSet);
    if (typeof spelling === 'string') spellings.push(spelling);
  }
  return lexiconOf(spellings, tileSet);
}

/** Each structure is built when a solver first asks for it, so a one-off list pays for one. */
export function lexiconOf(spellings: Spelling[], tileSet: TileSet): Lexicon {
  const sorted = spellings.sort().filter((spelling, i) => spelling !== spellings[i + 1]);
  assertWithin('dictionary', sorted.length, LIMITS.lexiconWords, 'words');
  return new Lexicon(tileSet, sorted.length, {
    index: () => CountIndex.of(sorted, tileSet.letters.length),
    graph: () => buildGraph(sorted),
    lineGraph: () => buildLineGraph(sorted, tileSet),
  });
}

/** The tile set to score a lexicon's words with: its own, or another with the same letters. */
export function scoringSet(lexicon: Lexicon, options: TileSetOption): TileSet {
  const own = lexicon.tileSet;
  if (options.tileSet === undefined) return own;
  const chosen = tileSetNamed(options.tileSet);
  if (chosen.letters.join() === own.letters.join()) return chosen;
  throw new InputError(
    'tileSet',
    `${chosen.name} has other letters than ${own.name}, the set that the lexicon was compiled for`,
  );
}
