/** What a game's review comes to for each of its players. */

import { POINT } from '../constants.ts';
import type { GcgRecord } from '../formats/gcg.ts';
import { type GameHistory, isTurn } from '../game/history.ts';
import { type GamePhase, isLetStand, PHASES, type ReviewedTurn } from './events.ts';
import type { Flag } from './flags.ts';

export interface Losses {
  /** How many turns were judged in full or have a proved loss. */
  judged: number;
  equityLost: number;
  /** In whole games: 0.25 is a quarter of a win. Null if no turn was simulated or solved. */
  winChanceLost: number | null;
}

export interface ReviewedPlayer extends Losses {
  nickname: string;
  name: string;
  total: number;
  recordedTotal: number;
  missed: number;
  /** The mean equity lost in the judged turns. */
  lostPerTurn: number | null;
  /** How many turns they took, and what those scored. A withdrawn play scores nothing. */
  turns: number;
  scored: number;
  bingos: number;
  missedBingos: number;
  phonies: number;
  missedChallenges: number;
  phases: Record<GamePhase, Losses>;
}

/** Equity comes in hundredths and chances in thousandths, and their sums should show no stray digits. */
export function sumOf<Item>(items: readonly Item[], figure: (item: Item) => number | null): number {
  const parts = 10 * POINT;
  return items.reduce((sum, item) => sum + Math.round(parts * (figure(item) ?? 0)), 0) / parts;
}

export const byPhase = <Figures>(figuresOf: (phase: GamePhase) => Figures) =>
  Object.fromEntries(PHASES.map((phase) => [phase, figuresOf(phase)])) as Record<
    GamePhase,
    Figures
  >;

/** A loss that the search has proved counts, even if it could not prove that no more was lost. */
const isJudged = ({ kind, caveat, equityLost }: ReviewedTurn) =>
  caveat === 'unproved' ? equityLost !== null : isTurn(kind) && caveat === null;

export const chanceLostIn = (all: Pick<Losses, 'winChanceLost'>[]): number | null =>
  all.some(({ winChanceLost }) => winChanceLost !== null)
    ? sumOf(all, ({ winChanceLost }) => winChanceLost)
    : null;

const lossesIn = (turns: ReviewedTurn[]): Losses => ({
  equityLost: sumOf(turns, ({ equityLost }) => equityLost),
  winChanceLost: chanceLostIn(turns),
  judged: turns.filter(isJudged).length,
});

export function summaryOf(
  player: GcgRecord['players'][number],
  history: GameHistory,
  turns: ReviewedTurn[],
): ReviewedPlayer {
  const own = turns.filter((turn) => turn.player === player.nickname);
  const { judged, equityLost } = lossesIn(own.filter(isJudged));
  const countOf = (flag: Flag) => own.filter(({ flags }) => flags.includes(flag)).length;
  // A phony that ends the game leaves no turn to flag.
  const lastPlay = turns.findLastIndex(({ kind }) => isTurn(kind));
  const missedLast = isLetStand(history, turns, lastPlay) && !own.includes(turns[lastPlay]);
  return {
    ...player,
    total: own.at(-1)?.total ?? 0,
    recordedTotal: own.at(-1)?.recorded.total ?? 0,
    missed: sumOf(own, ({ missed }) => missed),
    ...lossesIn(own),
    // An endgame is always searched, and its figure alone would pass for that of the game.
    ...(chanceLostIn(own.filter(({ phase }) => phase !== 'endgame')) === null && {
      winChanceLost: null,
    }),
    lostPerTurn: judged > 0 ? equityLost / judged : null,
    turns: own.filter(({ kind, caveat }) => isTurn(kind) && caveat !== 'failed-challenge').length,
    scored: sumOf(own, ({ kind, score }) => (isTurn(kind) || kind === 'withdrawal' ? score : 0)),
    bingos: countOf('bingo'),
    missedBingos: countOf('missed-bingo'),
    phonies: countOf('phony'),
    missedChallenges: countOf('missed-challenge') + Number(missedLast),
    phases: byPhase((phase) => lossesIn(own.filter((turn) => turn.phase === phase))),
  };
}
