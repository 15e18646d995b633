/** The value of CGP's option `lm`, the last move. */

import { LIMITS } from '../../common/index.ts';
import { marksOf } from '../../tiles/index.ts';
import { type Board, isBlank } from '../board/board.ts';
import { parsePlace } from '../board/place.ts';
import { type LastMove, withDots } from '../game/last-move.ts';

/** The parts are split by a dot, or in older files by a space. A score may follow. */
const PLAY = /^([a-z][1-9]\d?|[1-9]\d?[a-z])(?:\s+|[.,:]\s*)([^\s\d]+)(?:\s+\+?\d+)?$/i;
const EXCHANGE = /^(?:-|(?:ex(?:ch(?:ange[ds]?)?)?|swap)[.\s])\s*([1-7]|[^\s\d]+)(?:\s+\+?0)?$/i;
const PASS = /^(?:-|pass(?:e[ds])?)(?:\s+\+?0)?$/i;
const PHONY = /^(?:phony|challenge)[.\s]\s*(.+)$/i;

/** Reads `8G.S(CAT)TER`, `8G S...TER`, `ex.2`, `exchange 2` or `pass`. Anything else gives nothing. */
export function parseLastMove(written: string): LastMove | undefined {
  const text = written.trim();
  if (text.length > LIMITS.shortText) return undefined;
  if (PASS.test(text)) return { pass: true };
  const [, tiles] = text.match(EXCHANGE) ?? [];
  if (tiles) return { exchange: Number(tiles) || marksOf('lastMove', tiles).length };
  const [, at, word] = text.match(PLAY) ?? [];
  return at ? { at: at.toUpperCase(), word: withDots(word) } : undefined;
}

/** The tiles that a play showed before it was challenged off, as a rack. */
export function tilesOfPhony(text: string): string {
  const play = parseLastMove(text.match(PHONY)?.[1] ?? '');
  const marks = play && 'at' in play ? marksOf('lastMove', play.word.replaceAll('.', '')) : [];
  return marks.map((mark) => (isBlank(mark) ? '?' : mark)).join('');
}

/** A move that does not fit the board is written all the same, and is refused where it is used. */
export function makeLastMove(last: LastMove, { squares }: Board): string {
  if (!('at' in last)) return 'pass' in last ? 'pass' : `ex.${last.exchange}`;
  const { row, column, down } = parsePlace(last.at, Infinity);
  const marks = marksOf('word', withDots(last.word)).map((mark, i) => {
    const shown = squares[row + (down ? i : 0)]?.[column + (down ? 0 : i)] ?? '';
    if (mark === '.') return shown ? `(${shown})` : mark;
    // The board says which tiles are blanks.
    return shown.toUpperCase() === mark.toUpperCase() ? shown : mark;
  });
  return `${last.at}.${marks.join('').replaceAll(')(', '')}`;
}
