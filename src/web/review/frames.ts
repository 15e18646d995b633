/** A reviewed record, made ready to step through. */

import {
  type Board,
  type BoardMove,
  type CgpPosition,
  type GcgRecord,
  type GcgReview,
  type ReviewedTurn,
  unshownIn,
} from '../../engines/crossword/index.ts';

/** One event of a record. */
export interface Frame {
  turn: ReviewedTurn;
  /** The index of its player. */
  seat: number;
  /** What its player knew. An adjustment of a score has none. */
  position?: CgpPosition;
  /** The board that it was made on. A withdrawal's is without the play that it takes back. */
  board: Board;
  play?: BoardMove;
  /** By seat, before the event and after it. */
  before: number[];
  after: number[];
  /** The first player's chance of winning after it, if two play and the record tells enough. */
  chance?: number;
  /** Whether that is proved. */
  isCertain: boolean;
}

export interface Story extends Pick<GcgReview, 'players' | 'warnings'> {
  frames: Frame[];
  /** The empty board. */
  start: Board;
  tileSet: string;
}

/** The story with its chances as the player in `seat` has them, in place of the first player's. */
export function seenFrom(story: Story, seat: number): Story {
  if (seat === 0) return story;
  const frames = story.frames.map((frame) =>
    frame.chance === undefined ? frame : { ...frame, chance: 1 - frame.chance },
  );
  return { ...story, frames };
}

/** In an endgame, a turn has a chance only if its result is proved. */
export const isInEndgame = ({ phase }: ReviewedTurn) => phase === 'endgame';

/** What a turn gave up. Without a better move it gave up nothing, whatever equity says. */
export const lossOf = ({ better, winChanceLost, equityLost }: ReviewedTurn) => ({
  chance: (better && winChanceLost) ?? 0,
  equity: (better && equityLost) ?? 0,
});

/** Sorts the costliest turn first: by the chance of winning, and then by equity. */
export function byCost(a: ReviewedTurn, b: ReviewedTurn): number {
  const [first, second] = [lossOf(a), lossOf(b)];
  return second.chance - first.chance || second.equity - first.equity;
}

/** As much of the rack as is known, in capitals and with `?` for a blank. */
export const rackOf = ({ turn }: Frame) => turn.rack?.toUpperCase().replaceAll('_', '?') ?? '';

/** How many tiles its player held that a recorded rack leaves out. */
export const unshownOf = (frame: Frame) =>
  frame.position && frame.turn.rack ? unshownIn(frame.position) : 0;

/** The record up to a turn, with another play in its place. */
export function branched(record: GcgRecord, index: number, play: BoardMove): GcgRecord {
  const { line, player, rack, recorded } = record.events[index];
  const event = {
    line,
    player,
    rack,
    recorded,
    kind: 'play',
    at: play.at,
    word: play.word,
  } as const;
  return { ...record, events: [...record.events.slice(0, index), event] };
}

/** The record as far as a turn, and its withdrawal if it was challenged off. */
export function cutAfter(record: GcgRecord, index: number): GcgRecord {
  const isWithdrawn = record.events[index + 1]?.kind === 'withdrawal';
  return { ...record, events: record.events.slice(0, index + (isWithdrawn ? 2 : 1)) };
}
