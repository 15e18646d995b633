/** The flags that name moves, and those that tell of the other rack. */

import { Option } from 'commander';
import { at } from '../../engines/common/index.ts';
import {
  type CgpPosition,
  parseLastMove,
  parseTypedMove,
  withOtherRack,
} from '../../engines/crossword/index.ts';
import { refusal } from './reasons.ts';

export interface IncludeFlag {
  include?: string[];
}

export interface ClueFlags {
  lastMove?: string;
  otherRack?: string;
}

export const include = () =>
  new Option(
    '-i, --include <move>',
    "weigh this move too: '8D STAIN', 'exchange UVW' or pass; may be repeated",
  ).argParser((move, earlier: string[] = []) => [...earlier, move]);

export const lastMove = () =>
  new Option(
    '--last-move <move>',
    "the opponent's: '8D ST.IN', with . for a tile that was there, 'exchange 3' or pass",
  );

export const otherRack = () =>
  new Option('--other-rack <tiles>', 'tiles that the opponent is known to hold');

export const includedIn = ({ include = [] }: IncludeFlag, position: CgpPosition) => ({
  include: include.map((text) => at('include', () => parseTypedMove(text, position))),
});

export function withClues(position: CgpPosition, { lastMove, otherRack }: ClueFlags): CgpPosition {
  const told = otherRack === undefined ? position : withOtherRack(position, otherRack);
  if (lastMove === undefined) return told;
  const read = parseLastMove(lastMove);
  if (!read) throw refusal('last-move', 'not_a_last_move', { found: lastMove });
  return { ...told, lastMove: read };
}
