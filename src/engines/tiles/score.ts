import { assertWithin } from '../common/errors.ts';
import { LIMITS } from '../common/limits.ts';
import { ranked } from '../common/ranks.ts';
import type { TileSet } from './tile-set.ts';
import { type TileSetName, tileSetNamed } from './tile-sets.ts';

export interface TileSetOption {
  /** Whose letter values count: by default the lexicon's own, or else `en`. */
  tileSet?: TileSetName;
}

export interface TextScore {
  score: number;
  letters: { letter: string; value: number }[];
}

export interface Ranking {
  entries: { rank: number; text: string; score: number }[];
}

/**
 * Adds up the letters of a word or a name. What is not a letter is skipped, and a letter that has
 * no tile, such as K in Spanish, is listed with the value 0.
 */
export function scoreText(text: string, options: TileSetOption = {}): TextScore {
  return scoreWith(tileSetNamed(options.tileSet), text, 'text');
}

/** Ranks names by score. Ties share a rank and keep their order. */
export function rankTexts(texts: readonly string[], options: TileSetOption = {}): Ranking {
  assertWithin('texts', texts.length, LIMITS.rankedTexts, 'texts');
  const tileSet = tileSetNamed(options.tileSet);
  const scored = texts.map((text, i) => ({
    text,
    score: scoreWith(tileSet, text, `texts[${i}]`).score,
  }));
  return { entries: ranked(scored) };
}

function scoreWith(tileSet: TileSet, text: string, field: string): TextScore {
  assertWithin(field, text.length, LIMITS.scoredText, 'characters');
  const letters = tileSet
    .split(text)
    .filter((piece) => /\p{L}/u.test(piece))
    .map((letter) => ({ letter, value: tileSet.values[tileSet.tileOf(letter)] ?? 0 }));
  return { score: letters.reduce((sum, { value }) => sum + value, 0), letters };
}
