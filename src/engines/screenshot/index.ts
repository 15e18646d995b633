/** Reads a crossword game from a screenshot. Code outside this folder imports only from here. */

export type { Doubt } from './doubts.ts';
export type { BoardReading } from './interpret.ts';
export { assertPictureSize, type Box, type Picture } from './picture.ts';
export { type ReadOptions, readBoardImage, readInAnyLanguage } from './read.ts';
export { SCREENSHOT_REASONS } from './reasons.ts';
