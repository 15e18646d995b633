/**
 * The search takes a pass that answers a pass to end the game, as whoever passed once would pass again.
 * That holds only where the pass is the best move. Elsewhere the mover would make the best move after
 * all, and an opponent who foresaw it might make a play instead.
 */

import { hasBag } from './draws.ts';
import { type Case, Prospect } from './prospects.ts';

/** How a move does, given that it is not the best. Only a pass is changed. */
export function playedOn(move: Prospect, best: Prospect): Prospect {
  if (move === best || !move.cases.some(({ passedBack }) => passedBack)) return move;
  const hoped = withCases(move, (each) => (each.passedBack ? beforeBest(each, best) : [each]));
  if (hoped.winChance < best.winChance) return hoped;
  // The opponent can pass back with any rack, and so can hold the pass to what `best` wins.
  const held = withCases(move, (each) => beforeBest(each, best));
  held.winChance = Math.min(held.winChance, best.winChance);
  return held;
}

/** Whether it would tell more to search for the opponent's play. It would not where `best` is proved to lose. */
export const isUnsettled = (passed: Case, best: Prospect): boolean =>
  passed.exact &&
  passed.passedBack?.otherwise?.exact === false &&
  best.cases.filter(hasBag(passed.bag)).some(({ exact, result }) => !exact || result > 0);

/** The worse of their play and their pass. Their choice is not searched, so a result that changes is not proved. */
function beforeBest(passed: Case, best: Prospect): Case[] {
  const cases = best.cases.filter(hasBag(passed.bag));
  if (cases.length === 0) return [{ ...passed, exact: false }];
  const play = passed.passedBack?.otherwise;
  return cases.map((each) => {
    const { result, spread, exact } = play && play.result < each.result ? play : each;
    return { ...each, result, spread, exact: exact && passed.exact && result === passed.result };
  });
}

function withCases({ choice, action, cases }: Prospect, change: (each: Case) => Case[]): Prospect {
  const changed = new Prospect(choice, action);
  changed.cases.push(...cases.flatMap(change));
  changed.sumUp();
  return changed;
}
