/** What a recorded turn gave up against the best move. */
import type { EquityContext } from '../analysis/question.ts';
import { type RankedMove, withEquity } from '../analysis/rank-moves.ts';
import { PASS_COST, POINT } from '../constants.ts';
import { resultOf, winChance } from '../equity/model.ts';
import { type Action, PASS, type Position } from '../game/position.ts';
import { actionOfChoice } from '../moves/searcher.ts';
import { withSearcher } from '../moves/searchers.ts';
import { without } from '../rules/rack.ts';
import type { EndgameJudge } from './judge-endgame.ts';

/**
 * The reasons why a turn cannot be judged in full:
 *
 *   partial-rack      the record shows only some of the rack, or none
 *   unknown-exchange  it gives only the number of tiles that were exchanged
 *   phony             a word that the lexicon lacks stayed on the board
 *   unproved          the search could not solve the endgame
 *   failed-challenge  the pass after the other player went out, which is no move
 */
export const CAVEATS = [
  'partial-rack',
  'unknown-exchange',
  'phony',
  'unproved',
  'failed-challenge',
] as const;

export type Caveat = (typeof CAVEATS)[number];

export interface Judgement {
  /** The move of the highest equity. In an endgame, it is a move that is proved best, or proved better than the one made. */
  bestByEquity: RankedMove | null;
  /** That of the move made, if it is known. */
  equity: number | null;
  /**
   * How much more equity `bestByEquity` has. A play that is withdrawn counts as a pass. With a
   * `caveat` the turn lost at least this much, and it is null if no loss can be shown.
   */
  equityLost: number | null;
  /** Whether the endgame was solved, so that these equities are the exact gains to the end of the game. */
  exact: boolean;
  /** Why the turn could not be judged in full. */
  caveat: Caveat | null;
  /** The player's chance of winning once the move is made. Null unless two play, and in an endgame unless the result is proved. */
  winChance: number | null;
  /** How much likelier `better` was to win, less what noise could explain. Null if the turn was not simulated or solved. */
  winChanceLost: number | null;
  /** A move that is clearly better, if one is known: by simulation or search, or else by equity. */
  better: (RankedMove & { winChance: number | null }) | null;
}

export const UNJUDGED: Judgement = {
  bestByEquity: null,
  equity: null,
  equityLost: null,
  exact: false,
  caveat: null,
  winChance: null,
  winChanceLost: null,
  better: null,
};

/** A turn with a caveat is never called perfect: what is not known might have shown a loss. */
export const withCaveat = <Turn extends Judgement>(judgement: Turn, caveat: Caveat): Turn => ({
  ...judgement,
  equityLost: judgement.equityLost || null,
  winChanceLost: judgement.winChanceLost || null,
  caveat,
});

/** Where a wrong challenge costs a turn, a record writes it as a pass, even after the last play. */
export const isFailedChallenge = ({ kind }: Action, before: Position): boolean =>
  kind === 'pass' && before.hasGoneOut;

/** Whether the record says which tiles the move took. */
export const isKnown = ({ kind, tiles }: Action, { rack }: Position): boolean =>
  kind !== 'exchange' || (tiles.length > 0 && without(tiles, rack).length === 0);

/** In hundredths of a point. Leave values are not so exact that less would be a mistake. */
const LEAST_LOSS = POINT / 2;

/** By equity alone. `theirLeave` is what the other player's last leave was worth, as far as the record shows it. */
export function judgeTurn(
  context: EquityContext,
  position: Position,
  action: Action,
  theirLeave: number,
): Judgement {
  const { rack, unshown, bagSize } = position;
  if (isFailedChallenge(action, position)) return withCaveat(UNJUDGED, 'failed-challenge');
  if (rack.length === 0) return withCaveat(UNJUDGED, 'partial-rack');
  // Equity is no guide once the bag is empty.
  if (bagSize === 0) return withCaveat(UNJUDGED, unshown > 0 ? 'partial-rack' : 'unproved');
  const made = isKnown(action, position) ? action : undefined;
  const judgement = byEquity(context, position, made, theirLeave);
  if (unshown > 0) return withCaveat(judgement, 'partial-rack');
  return made ? judgement : withCaveat(judgement, 'unknown-exchange');
}

function byEquity(
  context: EquityContext,
  position: Position,
  made: Action | undefined,
  theirLeave: number,
): Judgement {
  const [best, own] = withSearcher(context, position, (searcher) => {
    const [choice] = searcher.setMover(position).best(1);
    // The cost that keeps a pass low in a ranking is not something that a player loses.
    const weigh = (action: Action, equity: number) => ({
      action,
      equity: equity + (action.kind === 'pass' ? PASS_COST : 0),
    });
    return [
      weigh(actionOfChoice(position.rack, choice), choice.equity),
      made && weigh(made, searcher.equityOf(made, position)),
    ] as const;
  });
  const bestByEquity = withEquity(context, position, best.action, best.equity);
  if (!own) return { ...UNJUDGED, bestByEquity };
  const equity = own.equity / POINT;
  const next = position.play(own.action);
  // If the move ends the game, the other rack decides it, and not the fitted curve.
  const hasChance = position.seats.length === 2 && !next.isOver;
  return {
    ...UNJUDGED,
    bestByEquity,
    equity,
    equityLost: Math.max(0, best.equity - own.equity) / POINT,
    better: best.equity - own.equity < LEAST_LOSS ? null : { ...bestByEquity, winChance: null },
    winChance: hasChance
      ? winChance(context.model, position.lead + (equity - theirLeave), next.bagSize)
      : null,
  };
}

export function judgeEndgame(
  context: EquityContext,
  judge: EndgameJudge,
  position: Position,
  made: Action,
): Judgement {
  const verdict = judge.judge(context, position, made.kind === 'play' ? made : PASS);
  const { best, isBestProved, bestGain, madeGain } = verdict;
  const [bestResult, madeResult] = [bestGain, madeGain].map(({ least, most }) => ({
    least: resultOf(position.lead + least),
    most: resultOf(position.lead + most),
  }));
  const provedOf = ({ least, most }: typeof bestResult) => (least === most ? least : null);
  const equityLost = Math.max(0, bestGain.least - madeGain.most);
  const isMadeSolved = madeGain.least === madeGain.most;
  const bestByEquity =
    isBestProved || equityLost > 0
      ? withEquity(context, position, best, POINT * bestGain.least)
      : null;
  const judgement = {
    bestByEquity,
    equity: isMadeSolved ? madeGain.least : null,
    equityLost,
    exact: isBestProved && isMadeSolved,
    caveat: null,
    winChance: provedOf(madeResult),
    winChanceLost: Math.max(0, bestResult.least - madeResult.most),
    better:
      bestByEquity && equityLost > 0 ? { ...bestByEquity, winChance: provedOf(bestResult) } : null,
  };
  if (judgement.exact) return judgement;
  // A move that is proved to win has given up no chance, whatever its margin.
  return {
    ...withCaveat(judgement, 'unproved'),
    ...(madeResult.least === 1 && { winChanceLost: 0 }),
  };
}
