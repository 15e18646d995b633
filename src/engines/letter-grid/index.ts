/** The words in a grid of letters, as in Boggle. Code outside this folder imports only from here. */

export { findGridWords, type GridOptions, type GridPage, type GridWord } from './find-words.ts';
export type { LetterGrid } from './parse.ts';
