/**
 * What a move of an endgame gave up. Equity is a poor guide there, so only what a search has proved
 * counts: a move is charged no more than it is certain to have lost.
 */

import { COST } from '../../common/index.ts';
import { EndgameSearch, withRacksKnown } from '../endgame/search.ts';
import type { Action, Position } from '../game/position.ts';
import type { SearchContext } from '../moves/searcher.ts';
import { withSearcher } from '../moves/searchers.ts';

/** A move's gain to the end of the game: what the search expects, and the bounds that it has proved. */
export interface Gain {
  expected: number;
  least: number;
  most: number;
}

export interface EndgameVerdict {
  /** The best move that was found, and whether no other can gain more. */
  best: Action;
  isBestProved: boolean;
  bestGain: Gain;
  madeGain: Gain;
}

const exactly = (gain: number): Gain => ({ expected: gain, least: gain, most: gain });

/** One search may take this share of what a game's searches have left. */
const SHARE_A_SEARCH = 1 / 4;
/** A game's searches together may take as much as this many whole ones. */
const SEARCHES_A_GAME = 8;

/** Judges the endgame turns of one game. Their work together is bounded, however many they are. */
export class EndgameJudge {
  readonly #nodes: number;
  #nodesLeft: number;
  #workLeft: number;

  /** `nodes` bounds each search, and `mostWork`, in the units of `COST`, bounds them all. */
  constructor(nodes: number, mostWork: number) {
    this.#workLeft = mostWork;
    this.#nodes = nodes;
    this.#nodesLeft = SEARCHES_A_GAME * nodes;
  }

  judge(context: SearchContext, position: Position, made: Action): EndgameVerdict {
    return withSearcher(context, position, (searcher) => {
      const search = new EndgameSearch(searcher, context.budget);
      const allow = () => {
        const affordable = (this.#workLeft - search.work) / COST.endgameNode;
        const left = Math.min(this.#nodesLeft - search.nodes, affordable);
        search.allow(Math.min(this.#nodes, SHARE_A_SEARCH * left));
      };
      const verdict = new Comparison(search, withRacksKnown(position), allow).of(made);
      this.#nodesLeft -= search.nodes;
      this.#workLeft -= search.work;
      return verdict;
    });
  }
}

class Comparison {
  readonly #search: EndgameSearch;
  readonly #position: Position;
  /** Gives the next search its share of the work. */
  readonly #allow: () => void;

  constructor(search: EndgameSearch, position: Position, allow: () => void) {
    this.#search = search;
    this.#position = position;
    this.#allow = allow;
  }

  of(made: Action): EndgameVerdict {
    const { lead } = this.#position;
    this.#allow();
    const { action: best, gain, exact } = this.#search.solve(this.#position);
    const found = exact ? exactly(gain) : { expected: gain, least: -Infinity, most: Infinity };
    const isSame = best.move === made.move;
    let madeGain = isSame && exact ? found : this.#gainOf(made);
    let bestGain = isSame ? madeGain : found;
    if (!isSame && !exact && found.expected > madeGain.expected) bestGain = this.#gainOf(best);

    // Where the two are not both solved, a bound on each may still set them apart.
    if (bestGain.expected > madeGain.expected) {
      bestGain = this.#tested(best, bestGain, bestGain.expected);
      if (bestGain.least > madeGain.expected)
        madeGain = this.#tested(made, madeGain, madeGain.expected + 1);
    }

    // Whether it wins is often proved long before the margin is.
    const withResult = (action: Action, gain: Gain) =>
      this.#tested(action, gain, lead + gain.expected > 0 ? 1 - lead : -lead);
    madeGain = withResult(made, madeGain);
    if (isSame) bestGain = madeGain;
    else if (lead + madeGain.most <= 0 && lead + bestGain.expected >= 0)
      bestGain = withResult(best, bestGain);
    return { best, isBestProved: exact, bestGain, madeGain };
  }

  #gainOf(action: Action): Gain {
    return this.#search.afterMove(this.#position, action, (gain, next) => {
      if (!next) return exactly(gain);
      this.#allow();
      const reply = this.#search.solve(next);
      const expected = gain - reply.gain;
      return reply.exact ? exactly(expected) : { expected, least: -Infinity, most: Infinity };
    });
  }

  /** The bounds of a move's gain, after asking whether it reaches `target`. */
  #tested(action: Action, known: Gain, target: number): Gain {
    if (known.least >= target || known.most < target) return known;
    return this.#search.afterMove(this.#position, action, (gain, next) => {
      this.#allow();
      const reply = next && this.#search.test(next, gain - target + 1);
      if (!reply?.exact) return known;
      const bound = gain - reply.gain;
      return bound >= target ? { ...known, least: bound } : { ...known, most: bound };
    });
  }
}
