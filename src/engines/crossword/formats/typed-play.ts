import { marksOf } from '../../tiles/index.ts';
import { isBlank } from '../board/board.ts';
import { parsePlace } from '../board/place.ts';
import type { CrosswordMove } from '../game/actions.ts';
import type { CgpPosition } from '../game/setup.ts';
import { refusal } from '../reasons.ts';

/**
 * A word as a player types it in a game, with its blanks marked. In capitals with a few small letters,
 * it has marked them itself. Else they go where the rack's own tiles run out.
 */
export function withBlanks(word: string, at: string, { board, racks }: CgpPosition): string {
  const { row, column, down } = parsePlace(at, board.squares.length);
  const rack = marksOf('rack', racks[0]);
  const small = marksOf('word', word).filter(isBlank).length;
  const isMarked =
    small > 0 && word !== word.toLowerCase() && small <= rack.filter((mark) => mark === '?').length;
  if (isMarked) return word;
  const take = (mark: string) =>
    rack.includes(mark) && rack.splice(rack.indexOf(mark), 1).length > 0;
  return marksOf('word', word.replace(/[()]/g, '').toUpperCase())
    .map((mark, i) => {
      const isOld = board.squares[row + (down ? i : 0)]?.[column + (down ? 0 : i)] !== '';
      return isOld || take(mark) || !take('?') ? mark : mark.toLowerCase();
    })
    .join('');
}

/** A move as a player types it: `8D STAIN`, `exchange UVW`, `-UVW` or `pass`. A play's score may follow it. */
export function parseTypedMove(text: string, position: CgpPosition): CrosswordMove {
  const [, first = '', rest = ''] = text.trim().match(/^(-|[^\s,:.]+)\.?[\s,:]*(.*)$/) ?? [];
  const verb = first.toLowerCase();
  if (verb === 'pass') return { pass: true };
  if (['exchange', 'exch', 'ex', 'swap', '-'].includes(verb)) return { exchange: rest };
  if (rest === '') throw refusal('move', 'not_a_move', { found: text });
  return { at: first, word: withBlanks(rest.replace(/\s+\+?\d+$/, ''), first, position) };
}
