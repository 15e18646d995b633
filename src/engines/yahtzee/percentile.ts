import { DISTRIBUTIONS } from './distributions.ts';
import type { Rules } from './rules.ts';

/** The share of games that score less than this under best play, from 0 to 1. */
export function shareBelow(rules: Rules, score: number): number {
  const below = DISTRIBUTIONS[rules].chances.slice(0, score);
  return Math.min(
    1,
    below.reduce((sum, chance) => sum + chance, 0),
  );
}
