import { LIMITS } from '../common/index.ts';
import {
  ANY_RUN,
  type CountIndex,
  fits,
  type LengthOptions,
  lengthsFor,
  type Pattern,
  readPattern,
} from '../lexicon/index.ts';
import type { Rack, TileSet } from '../tiles/index.ts';
import { type Choice, type ChoiceOptions, choiceOf } from './choice.ts';
import { refusal } from './reasons.ts';

export interface FilterOptions extends LengthOptions, ChoiceOptions {
  /** Only words that use every tile. */
  exact?: boolean;
  startsWith?: string;
  endsWith?: string;
  contains?: string;
  /** A whole word, with `?` for any letter. */
  pattern?: string;
}

/** A word passes if its length is in range and it fits every pattern. */
export interface Filter extends Choice {
  shortest: number;
  longest: number;
  patterns: Pattern[];
}

export const NO_FILTER: Filter = {
  shortest: 1,
  longest: LIMITS.wordTiles,
  patterns: [],
  onlyCommon: false,
  traits: 0,
};

/** Each field, with what may come before and after its letters. */
const PARTS = [
  ['startsWith', [], [ANY_RUN]],
  ['endsWith', [ANY_RUN], []],
  ['contains', [ANY_RUN], [ANY_RUN]],
  ['pattern', [], []],
] as const;

function parsePatterns(options: FilterOptions, tileSet: TileSet): Pattern[] {
  // Most searches have none, and the loop would be a tenth of their time.
  const { startsWith, endsWith, contains, pattern } = options;
  if ((startsWith ?? endsWith ?? contains ?? pattern) === undefined) return [];
  return PARTS.flatMap(([field, before, after]) => {
    const steps = readPattern(field, options[field] ?? '', tileSet);
    if (steps.includes(ANY_RUN)) throw refusal(field, 'ambiguous_star');
    return steps.length > 0 ? [[...before, ...steps, ...after]] : [];
  });
}

export function parseFilter(options: FilterOptions, rack: Rack, tileSet: TileSet): Filter {
  const patterns = parsePatterns(options, tileSet);
  const { shortest, longest } = lengthsFor(options, patterns);
  const { onlyCommon, traits } = choiceOf(options);
  return {
    shortest: options.exact ? Math.max(shortest, rack.size) : shortest,
    longest,
    patterns,
    onlyCommon,
    traits,
  };
}

/** Whether every word of this rack passes. */
export const passesAll = (
  { shortest, longest, patterns, onlyCommon, traits }: Filter,
  rack: Rack,
) => shortest <= 1 && longest >= rack.size && patterns.length === 0 && !onlyCommon && traits === 0;

/** Tests one word. A scan filters all the words of a length at once, in matching.ts. */
export function passes(filter: Filter, index: CountIndex, id: number, length: number): boolean {
  const { shortest, longest, patterns, onlyCommon, traits } = filter;
  if (length < shortest || length > longest || (onlyCommon && !index.isCommon(id))) return false;
  if (traits !== 0 && (index.traits[id] & traits) !== traits) return false;
  for (let i = 0; i < patterns.length; i++) {
    if (!fits(patterns[i], index.words.tiles, index.words.start(id, length), length)) return false;
  }
  return true;
}
