import { type CgpPosition, makeCgp } from '../../engines/crossword/index.ts';

/** The board page with this position. `played` is the move that its player has just made. */
export const boardLink = (position: CgpPosition, lexicon: string, played?: string) =>
  `/board/?${new URLSearchParams({ cgp: makeCgp(position), lexicon, view: 'equity', ...(played && { played }) })}`;
