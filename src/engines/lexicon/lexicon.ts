import {
  assertWithin,
  type Budgeted,
  COST,
  LIMITS,
  notLoaded,
  UNLIMITED,
} from '../common/index.ts';
import {
  inOrderOf,
  type Rack,
  type TileSet,
  type TileSetOption,
  tileSetFrom,
} from '../tiles/index.ts';
import { CountIndex } from './count-index.ts';
import { Glossary } from './glossary.ts';
import { buildGraph } from './graph-builder.ts';
import { wordsOf } from './graph-words.ts';
import { buildLineGraph } from './line-graph.ts';
import { refusal } from './reasons.ts';
import { Speller } from './spelling.ts';
import { contains, NO_WORDS, type WordGraph } from './word-graph.ts';
import { WordRows } from './word-rows.ts';

/** What a lexicon may know beside its words. */
export interface Extras {
  commonGraph: WordGraph;
  glossary: Glossary;
  knowsTraits: boolean;
}

/** How to get each of a lexicon's structures: from a file's bytes, or by building it. */
export interface LexiconParts extends Partial<Extras> {
  index(): CountIndex;
  /** An index of just one rack's words, if that is cheaper than the whole. */
  rackIndex?(rack: Rack): CountIndex | undefined;
  graph(): WordGraph;
  lineGraph(): WordGraph;
}

/** A compiled word list, ready for every solver. */
export class Lexicon {
  /** How many words it has. */
  readonly size: number;
  /** What a review calls it. The built-in ones have their own names, and you may give yours one. */
  name = 'dictionary';
  /** @internal */
  readonly tileSet: TileSet;
  /** @internal The everyday words. */
  readonly commonGraph: WordGraph;
  /** @internal The definitions that its list had. */
  readonly glossary: Glossary;
  /** @internal Whether its index knows base forms, meanings and frequencies. */
  readonly knowsTraits: boolean;
  /** @internal Lets a searcher recognise this lexicon without keeping it alive. */
  readonly identity = Symbol();
  readonly #parts: LexiconParts;
  #speller: Speller | undefined;
  #index: CountIndex | undefined;
  #graph: WordGraph | undefined;
  #lineGraph: WordGraph | undefined;
  #isAllCommon: boolean | undefined;

  /** @internal */
  constructor(tileSet: TileSet, size: number, parts: LexiconParts) {
    this.tileSet = tileSet;
    this.size = size;
    this.commonGraph = parts.commonGraph ?? NO_WORDS;
    this.glossary = parts.glossary ?? new Glossary();
    this.knowsTraits = parts.knowsTraits ?? false;
    this.#parts = parts;
  }

  /** @internal */
  named(name: string): this {
    this.name = name;
    return this;
  }

  /** Whether this is one of the words, in any case. */
  has(word: string): boolean {
    return this.#isIn(this.graph, word);
  }

  /** Every word once, in upper case and alphabetical order. */
  *words(): IterableIterator<string> {
    const rows = wordsOf(this.graph, NO_WORDS);
    for (let row = 0; row < rows.size; row++) {
      let word = '';
      for (let i = 0; i < rows.lengthOf(row); i++)
        word += this.tileSet.letters[rows.tileAt(row, i)];
      yield word;
    }
  }

  /** @internal */
  isCommon(word: string): boolean {
    return this.#isIn(this.commonGraph, word);
  }

  /** @internal Whether it tells everyday words from others. */
  get knowsCommon(): boolean {
    return this.commonGraph.length > NO_WORDS.length;
  }

  /** @internal Whether it has everyday words alone, as the family list does. */
  get isAllCommon(): boolean {
    const { graph, commonGraph } = this;
    this.#isAllCommon ??=
      graph.length === commonGraph.length && graph.every((value, i) => value === commonGraph[i]);
    return this.#isAllCommon;
  }

  /** @internal An index that has at least the rack's words, but perhaps not their traits. */
  indexFor(rack: Rack): CountIndex {
    return this.#index ?? this.#parts.rackIndex?.(rack) ?? this.index;
  }

  /** @internal For racks and searches. */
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

  #isIn(graph: WordGraph, word: string): boolean {
    this.#speller ??= new Speller(this.tileSet);
    const speller = this.#speller;
    if (speller.spell(word) !== undefined) return false;
    return contains(graph, speller.tiles.subarray(0, speller.length));
  }
}

/**
 * Compiles your own words, in any case and order. An entry that the tile set cannot spell, or one
 * of more than 15 tiles, is skipped.
 */
export function compileLexicon(
  words: Iterable<string>,
  options: TileSetOption & Budgeted = {},
): Lexicon {
  if (typeof words === 'string' || !(Symbol.iterator in Object(words)))
    throw refusal('words', 'not_an_array_of_words');
  const { budget = UNLIMITED } = options;
  const tileSet = tileSetFrom(options);
  const speller = new Speller(tileSet, budget);
  const rows = new WordRows(Array.isArray(words) ? words.length : undefined);
  for (const word of words) {
    if (typeof word !== 'string') throw refusal('words', 'not_an_array_of_words');
    budget.spend(COST.word);
    if (speller.spell(word) === undefined) rows.add(speller.tiles, speller.length);
  }
  return lexiconOf(rows, tileSet, { budget });
}

/** Each structure is built when a solver first asks for it, so a list that is used once builds only one. */
export function lexiconOf(
  rows: WordRows,
  tileSet: TileSet,
  options: Budgeted & { glossary?: Glossary } = {},
): Lexicon {
  const { budget = UNLIMITED, glossary } = options;
  const sorted = rows.sorted();
  assertWithin('dictionary', sorted.size, LIMITS.lexiconWords, 'words');
  return new Lexicon(tileSet, sorted.size, {
    glossary,
    index() {
      budget.spend(sorted.size * COST.indexedWord);
      return CountIndex.of(sorted, tileSet.letters.length);
    },
    graph: () => buildGraph(sorted, budget),
    lineGraph: () => buildLineGraph(sorted, tileSet, budget),
  });
}

/** Every solver starts with this, or with `scoringSet`, so that a missing `await` gets a clear error. */
export function assertLexicon(lexicon: Lexicon): void {
  if (lexicon?.tileSet === undefined) throw notLoaded('lexicon', lexicon, 'loadLexicon');
}

/** The tile set to score a lexicon's words with: its own, or another with the same letters. */
export function scoringSet(lexicon: Lexicon, options: TileSetOption): TileSet {
  assertLexicon(lexicon);
  return options.tileSet === undefined
    ? lexicon.tileSet
    : inOrderOf(lexicon.tileSet, tileSetFrom(options));
}

/** Refuses to list only the everyday words of a lexicon that cannot tell which those are. */
export function assertKnowsCommon(lexicon: Lexicon, { common }: { common?: boolean }): void {
  if (!common || lexicon.knowsCommon) return;
  throw refusal('common', 'no_common_words');
}
