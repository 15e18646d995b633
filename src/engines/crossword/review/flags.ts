/** What a coach would circle on a score sheet. */

import type { Move } from '../board/move.ts';
import { tilesOf } from '../board/move.ts';
import { type BoardMove, describeMove } from '../board/play.ts';
import { RACK_SIZE } from '../constants.ts';
import { type Entry, type GameHistory, isTurnEntry } from '../game/history.ts';
import type { Position } from '../game/position.ts';
import type { SearchContext } from '../moves/searcher.ts';
import { withSearcher } from '../moves/searchers.ts';

/**
 *   bingo             the play used all seven tiles, and stood
 *   missed-bingo      the rack had one, and a worse move was made
 *   phony             the play formed a word that the lexicon lacks, whether or not it stood
 *   missed-challenge  the player let the other's phony stand, just before this turn
 */
export const FLAGS = ['bingo', 'missed-bingo', 'phony', 'missed-challenge'] as const;

export type Flag = (typeof FLAGS)[number];

/** The highest-scoring play of the whole rack, if it has seven tiles and one. Often that is the `highest` of all. */
export function bestBingo(
  context: SearchContext,
  position: Position,
  highest: BoardMove,
): BoardMove | null {
  if (highest.tiles.length === RACK_SIZE) return highest;
  const { rack, squares } = position;
  if (rack.length < RACK_SIZE) return null;
  let best: Move | undefined;
  const recorder = {
    floor: squares.layout.bonus,
    ceiling: Infinity,
    record(move: Move, score: number) {
      if (score < this.floor || tilesOf(move).length < RACK_SIZE) return;
      [best, this.floor] = [move, score + 1];
    },
  };
  withSearcher(context, position, (searcher) => searcher.record(rack, recorder));
  return best === undefined ? null : describeMove(context.lexicon, squares, best, rack);
}

/** Whether the record goes on past a play with no challenge of it, right or wrong. */
export function wentUnchallenged({ entries }: GameHistory, index: number): boolean {
  const next: Entry | undefined = entries[index + 1];
  if (!next || next.kind === 'withdrawal' || next.kind === 'challenge') return false;
  // A pass after the last play is a challenge that failed.
  return !(isTurnEntry(next) && next.before.hasGoneOut);
}
