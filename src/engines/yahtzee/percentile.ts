import type { Distribution } from './distribution.ts';
import { DISTRIBUTIONS } from './distributions.ts';
import type { Rules } from './rules.ts';

const parsed: Partial<Record<Rules, Distribution>> = {};

/** The final scores under best play. Each is parsed on first use. */
export function distributionOf(rules: Rules): Distribution {
  parsed[rules] ??= JSON.parse(DISTRIBUTIONS[rules]) as Distribution;
  return parsed[rules];
}

/** The share of games that score less than this under best play, from 0 to 1. */
export function shareBelow(rules: Rules, score: number): number {
  const below = distributionOf(rules).chances.slice(0, score);
  return Math.min(
    1,
    below.reduce((sum, chance) => sum + chance, 0),
  );
}
