import type { Caveat, Flag, GamePhase, ReviewedTurn } from '../../engines/crossword/index.ts';
import type { NamedMove } from '../tabletop/move-text.tsx';

/** In a word or two: why a turn was not judged in full. */
export const CAVEAT_MARKS: Record<Caveat, string> = {
  'partial-rack': 'Rack unknown',
  'unknown-exchange': 'Tiles unknown',
  phony: 'Phony',
  unproved: 'Unsolved',
  'failed-challenge': 'Not a move',
};

export const FLAG_NAMES: Record<Flag, string> = {
  bingo: 'Bingo',
  'missed-bingo': 'Missed bingo',
  phony: 'Phony',
  'missed-challenge': 'Missed challenge',
};

export const PHASE_NAMES: Record<GamePhase, string> = {
  early: 'Early',
  middle: 'Middle',
  late: 'Late',
  endgame: 'Endgame',
};

/** A record's event as a list of moves shows it. */
export function moveOf({ kind, at = '', word = '', tiles = '', caveat }: ReviewedTurn): NamedMove {
  switch (kind) {
    case 'play':
      return { at, word };
    case 'exchange':
      return Number(tiles) ? { exchanged: Number(tiles) } : { exchange: tiles };
    case 'pass':
      return caveat === 'failed-challenge' ? { event: 'Failed challenge' } : { pass: true };
    case 'withdrawal':
      return { event: 'Challenged off' };
    case 'challenge':
      return { event: 'Challenge bonus' };
    case 'time':
      return { event: 'Time penalty' };
    case 'last-rack':
      return { event: `Unplayed ${tiles}` };
  }
}
