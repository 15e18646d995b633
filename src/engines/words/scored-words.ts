/** A search for a rack's words with their scores, and what it gives. */
import { lowestBit } from '../common/index.ts';
import type { Lexicon } from '../lexicon/index.ts';
import type { TileSet } from '../tiles/index.ts';
import type { RackSearch } from './matching.ts';
import type { Row } from './row.ts';

export interface ScoredSearch extends RackSearch {
  lexicon: Lexicon;
  tileSet: TileSet;
  row: Row;
}

export interface ScoredWord {
  word: string;
  score: number;
  /** The positions in the word, from 1, that blanks fill. */
  blanks: number[];
  /** Whether it is an everyday word. */
  common: boolean;
}

export interface RackPage {
  total: number;
  words: ScoredWord[];
  next: string | null;
}

/** The places of a mask's bits, from 1. */
export function positionsOf(mask: number): number[] {
  if (mask === 0) return [];
  // An array that is pushed to takes room for 17, and nearly every word has just one blank.
  const positions = [lowestBit(mask) + 1];
  for (let rest = mask & (mask - 1); rest !== 0; rest &= rest - 1)
    positions.push(lowestBit(rest) + 1);
  return positions;
}
