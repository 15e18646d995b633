/** How a game ends, and when tiles may be exchanged. A position, a playout and the kernel all read one record. */
import { RACK_SIZE, STALEMATE } from '../constants.ts';

export interface Rules {
  /** Which turns are idle: all that score nothing, or only passes. */
  idleTurns: 'scoreless' | 'passes';
  /** So many idle turns in a row end the game. */
  idleLimit: number;
  /** Whether scoreless turns end it even before anyone has scored. */
  endsAtNil: boolean;
  /** When a player goes out: how many times they gain the other rack's value, and its holder loses it. */
  outGain: number;
  outLoss: number;
  /** The fewest tiles in the bag that allow an exchange. */
  exchangeNeeds: number;
}

export const STANDARD_RULES: Rules = {
  idleTurns: 'scoreless',
  idleLimit: 6,
  endsAtNil: true,
  outGain: 2,
  outLoss: 0,
  exchangeNeeds: RACK_SIZE,
};

/** The turns that have just gone by without a score. */
export interface Streak {
  scoreless: number;
  passes: number;
  /** Whether no one has scored in the whole game. */
  isNil: boolean;
}

export const streakAfter = (streak: Streak, score: number, isPass: boolean): Streak => ({
  scoreless: score === 0 ? streak.scoreless + 1 : 0,
  passes: isPass ? streak.passes + 1 : 0,
  isNil: streak.isNil && score === 0,
});

/** How many more idle turns end the game. With none left, it is over. */
export function idleTurnsLeft(rules: Rules, streak: Streak): number {
  const isExempt = streak.isNil && !rules.endsAtNil && rules.idleTurns === 'scoreless';
  const limit = isExempt ? STALEMATE : rules.idleLimit;
  return Math.min(limit - streak[rules.idleTurns], STALEMATE - streak.scoreless);
}

/** What the tiles that are left add to two players' scores, given each rack's value. Only the first can have gone out. */
export const lastRackScores = (rules: Rules, first: number, second: number, wentOut: boolean) =>
  wentOut ? [rules.outGain * second, -rules.outLoss * second] : [-first, -second];

/** A player draws before putting tiles back, and so can exchange no more than the bag holds. */
export const mostExchanged = (rules: Rules, bagSize: number): number =>
  bagSize < rules.exchangeNeeds ? 0 : Math.min(bagSize, RACK_SIZE);
