/** Each event of a record, scored again and judged with no search. */

import type { EquityContext } from '../analysis/question.ts';
import { equityOf } from '../analysis/rank-moves.ts';
import { type BoardMove, checkMove } from '../board/play.ts';
import { POINT, RACK_SIZE } from '../constants.ts';
import type { GcgEvent } from '../formats/gcg-event.ts';
import { type GameHistory, isTurn, isTurnEntry, type TurnEntry } from '../game/history.ts';
import { type Action, PASS } from '../game/position.ts';
import { highestScoring } from '../moves/find-moves.ts';
import { LATE_BAG } from '../simulation/phases.ts';
import { bestBingo, type Flag, wentUnchallenged } from './flags.ts';
import { isFailedChallenge, type Judgement, judgeTurn, UNJUDGED, withCaveat } from './judge.ts';

/** By the tiles in the bag: over 50, 15 to 50, 1 to 14, and none. */
export const PHASES = ['early', 'middle', 'late', 'endgame'] as const;

export type GamePhase = (typeof PHASES)[number];

const MIDDLE_BAG = 50;

const phaseAt = (bag: number): GamePhase =>
  bag > MIDDLE_BAG ? 'early' : bag > LATE_BAG ? 'middle' : bag > 0 ? 'late' : 'endgame';

export interface ReviewedTurn extends GcgEvent, Judgement {
  /** The score by the rules, and the player's total of such scores. */
  score: number;
  total: number;
  /** `score` if the recorded one is not ours; `total` if the record's own addition is wrong. */
  differs: ('score' | 'total')[];
  /** The words formed that are not in the lexicon. They stay on the board unless withdrawn. */
  invalidWords: string[];
  /** The highest-scoring move of the rack, if this was a turn to move and there was one. */
  best: BoardMove | null;
  /** How many more points `best` would have scored. A play that is withdrawn counts as 0. */
  missed: number;
  phase: GamePhase;
  flags: Flag[];
  /** With the flag `missed-bingo`, the highest-scoring one. */
  missedBingo: BoardMove | null;
}

/** What a turn is judged as. A play that is withdrawn counts as a pass. */
export const actionMade = (history: GameHistory, entry: TurnEntry): Action =>
  history.isWithdrawn(entry) ? PASS : entry;

export function reviewEvents(context: EquityContext, history: GameHistory, events: GcgEvent[]) {
  const turns: ReviewedTurn[] = [];
  for (const event of events) turns.push(reviewEvent(context, history, event, turns));
  return turns;
}

/** The turn with what a search has found, and with all that follows from that. */
export function withJudgement(
  turn: ReviewedTurn,
  judgement: Partial<Judgement> = {},
): ReviewedTurn {
  const judged = { ...turn, ...judgement };
  // To pass up a bingo is no slip where nothing better is known.
  if (judged.missedBingo && judged.better) judged.flags = [...turn.flags, 'missed-bingo'];
  else judged.missedBingo = null;
  return turn.caveat === 'phony' ? withCaveat(judged, 'phony') : judged;
}

/** The event that follows the `earlier` ones. */
function reviewEvent(
  context: EquityContext,
  history: GameHistory,
  event: GcgEvent,
  earlier: ReviewedTurn[],
): ReviewedTurn {
  const entry = history.entries[earlier.length];
  const { score, total, before } = entry;
  const own = earlier.filter(({ player }) => player === event.player);
  const turn: ReviewedTurn = {
    ...event,
    score,
    total,
    differs: slipsIn(event, score, own),
    invalidWords: [],
    best: null,
    missed: 0,
    phase: phaseAt(before.bagSize),
    flags: [],
    missedBingo: null,
    ...UNJUDGED,
  };
  if (entry.kind === 'withdrawal') {
    const { at, word } = earlier.findLast(({ kind }) => kind === 'play') ?? event;
    return { ...turn, at, word };
  }
  if (!isTurnEntry(entry)) return turn;

  const action = actionMade(history, entry);
  const hasBest = before.rack.length > 0 && !isFailedChallenge(entry, before);
  const best = hasBest ? highestScoring(context, before) : null;
  const isBingo = action.kind === 'play' && action.tiles.length === RACK_SIZE;
  const mayHaveBingo = !isBingo && best !== null && best.score >= before.squares.layout.bonus;
  const judged = {
    ...turn,
    best,
    missed: Math.max(0, (best?.score ?? 0) - action.score),
    missedBingo: mayHaveBingo ? bestBingo(context, before, best) : null,
    ...judgeTurn(context, before, action, otherLeaveOf(context, history, entry.seat, earlier)),
  };
  const last = earlier.findLastIndex(({ kind }) => isTurn(kind));
  if (isLetStand(history, earlier, last) && history.entries[last].seat !== entry.seat)
    judged.flags.push('missed-challenge');
  if (entry.move === undefined) return judged;

  const { at, word, valid, invalidWords } = checkMove(context.lexicon, before.squares, entry.move);
  if (isBingo) judged.flags.push('bingo');
  if (!valid) judged.flags.push('phony');
  const played = { ...judged, at, word, invalidWords };
  return valid || action === PASS ? played : withCaveat(played, 'phony');
}

/** Whether the event with this index is a phony that no one challenged. */
export const isLetStand = (history: GameHistory, turns: ReviewedTurn[], index: number): boolean =>
  turns[index]?.caveat === 'phony' && wentUnchallenged(history, index);

/** What the leave of the latest turn by another seat was worth. */
function otherLeaveOf(
  context: EquityContext,
  history: GameHistory,
  seat: number,
  earlier: ReviewedTurn[],
): number {
  const index = earlier.findLastIndex(
    ({ kind }, i) => isTurn(kind) && history.entries[i].seat !== seat,
  );
  const entry = history.entries[index];
  if (!entry || !isTurnEntry(entry) || entry.kind === 'pass' || entry.before.bagSize === 0)
    return 0;
  const { equity, score } = earlier[index];
  if (equity === null) return 0;
  // A withdrawn play was judged as a pass, but it still showed what its player can keep.
  return (
    (history.isWithdrawn(entry) ? equityOf(context, entry.before, entry) / POINT : equity) - score
  );
}

/**
 * Which of an event's figures are wrong, given the player's earlier turns. The total is held against
 * the record's own figures, so that one slip is reported once.
 */
function slipsIn(event: GcgEvent, score: number, earlier: ReviewedTurn[]) {
  const { recorded } = event;
  const last = earlier.at(-1);
  const totals = [last?.recorded.total ?? 0];
  // Some programs write a withdrawal as +0, and take the play off the total there or in the next turn.
  const isUnscored = (turn?: GcgEvent) => turn?.kind === 'withdrawal' && turn.recorded.score === 0;
  const play = earlier.findLast((turn) => turn.kind === 'play')?.recorded ?? { score: 0, total: 0 };
  if (isUnscored(last) || isUnscored(event)) totals.push(play.total - play.score);
  const undoesRecord = isUnscored(event) && play.score === 0;
  const differs: ReviewedTurn['differs'] = [];
  if (recorded.score !== score && !undoesRecord) differs.push('score');
  if (!totals.includes(recorded.total - recorded.score)) differs.push('total');
  return differs;
}
