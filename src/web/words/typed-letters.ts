import type { TileSet } from '../../engines/tiles/index.ts';

/**
 * The letters of a text, in capitals: A to Z, whether or not the word list has tiles for them, and
 * the list's own, such as Ñ. Any other key does nothing.
 */
export const typedLetters = (text: string, tileSet: TileSet): string[] =>
  [...tileSet.fold(text)].filter((char) => /[A-Z]/.test(char) || tileSet.shows(char));
