import type { QueryOptions } from '../../engines/words/index.ts';

/** What a puzzle asks of `/v1/search`. */
export type Search = Omit<QueryOptions, 'common' | 'base' | 'defined' | 'singleLetters'>;

/** Letters or places, as a field takes them. */
export const listed = (letters: Iterable<string>) => [...letters].join(',') || undefined;
