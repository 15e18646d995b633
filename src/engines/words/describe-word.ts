import { LIMITS } from '../common/index.ts';
import { contains, type Definition, type Lexicon } from '../lexicon/index.ts';
import { lettersOfWord, NO_TILE, Rack, type Tile } from '../tiles/index.ts';
import { assertCanDefine, type DescribeOptions, definitionsOf } from './define-words.ts';
import { NO_FILTER } from './filter.ts';
import { type Hooks, hooksOf } from './hooks.ts';
import { visitRackMatches } from './matching.ts';

export interface WordDescription extends Hooks {
  word: string;
  /** Whether it is in the lexicon. */
  valid: boolean;
  /** Whether it is an everyday word. */
  common: boolean;
  /** The other words of the same tiles, alphabetically. */
  anagrams: string[];
  /** Empty if no meaning is known, or if it is not a word. */
  definitions: Definition[];
}

/** A word's hooks, anagrams and definitions. */
export function describeWord(
  lexicon: Lexicon,
  text: string,
  options: DescribeOptions = {},
): WordDescription {
  assertCanDefine(lexicon, options);
  const { common = false } = options;
  const { tileSet } = lexicon;
  const graph = common ? lexicon.commonGraph : lexicon.graph;
  const letters = lettersOfWord(text, tileSet);
  const word = letters.join('');
  const tiles = letters.map((letter) => tileSet.tileOf(letter));
  const isSpelled = !tiles.includes(NO_TILE) && tiles.length <= LIMITS.wordTiles;
  const valid = isSpelled && contains(graph, tiles);
  const arrangements = isSpelled ? arrangementsOf(lexicon, tiles, common) : [];
  return {
    word,
    valid,
    common: valid && contains(lexicon.commonGraph, tiles),
    ...(isSpelled ? hooksOf(graph, tiles, tileSet) : { frontHooks: [], backHooks: [] }),
    anagrams: arrangements.filter((other) => other !== word),
    definitions: valid ? definitionsOf(lexicon, word, options) : [],
  };
}

/** The words that use exactly these tiles. The index has anagrams in alphabetical order. */
function arrangementsOf(lexicon: Lexicon, tiles: Tile[], onlyCommon: boolean): string[] {
  const rack = Rack.of(tiles);
  const index = lexicon.indexFor(rack);
  const filter = { ...NO_FILTER, shortest: tiles.length, onlyCommon };
  const found: string[] = [];
  visitRackMatches({ index, rack, filter }, ({ kept }, length) => {
    for (const id of kept) {
      found.push(index.words.text(index.words.start(id, length), length, lexicon.tileSet));
    }
  });
  return found;
}
