/** Makes a reviewed record ready to step through. This runs in the Web Worker. */
import {
  describeMove,
  emptyBoard,
  type GcgRecord,
  type GcgReview,
  isTurnEntry,
  type Position,
  recordedPosition,
  replayGcg,
  resultOf,
} from '../../engines/crossword/index.ts';
import type { Lexicon } from '../../engines/lexicon/index.ts';
import { type Frame, isInEndgame, type Story } from './frames.ts';

export function storyOf(lexicon: Lexicon, record: GcgRecord, review: GcgReview): Story {
  const { players, turns, warnings } = review;
  const { history } = replayGcg(lexicon, record);
  const { entries, position: last } = history;
  const scoresIn = ({ scores }: Position) => scores.slice(0, players.length);
  let turnNumber = 0;

  const frames = entries.map((entry, i): Frame => {
    const { seat, before } = entry;
    const { winChance } = turns[i];
    // An adjustment is shown on the board of the next turn.
    const { squares } = entries.slice(i).find(isTurnEntry)?.before ?? last;
    const move = isTurnEntry(entry) ? entry.move : undefined;
    return {
      turn: turns[i],
      seat,
      position: isTurnEntry(entry) ? recordedPosition(record, history, ++turnNumber) : undefined,
      board: squares.toBoard(),
      play: move === undefined ? undefined : describeMove(lexicon, squares, move),
      before: scoresIn(before),
      after: scoresIn(entries[i + 1]?.before ?? last),
      chance: winChance === null ? undefined : seat === 0 ? winChance : 1 - winChance,
      isCertain: isInEndgame(turns[i]),
    };
  });

  // A record that counts the last racks is of a finished game, whose result is certain.
  if (players.length === 2 && turns.some(({ kind }) => kind === 'last-rack')) {
    const chance = resultOf(last.scores[0] - last.scores[1]);
    Object.assign(frames[frames.length - 1], { chance, isCertain: true });
  }
  const start = emptyBoard(last.squares.toBoard());
  return { players, warnings, frames, start, tileSet: last.tileSet.name };
}
