/** The computer's players, from the weakest. Each sees only what a person in its seat would. */

import {
  oneOf,
  pick,
  type Random,
  randomFrom,
  type Warned,
  withWarnings,
} from '../../common/index.ts';
import type { Lexicon } from '../../lexicon/index.ts';
import { type EquityContext, readQuestion, type StrategyOptions } from '../analysis/question.ts';
import { bestChoices, equityOf, type RankedMove, withEquity } from '../analysis/rank-moves.ts';
import { EndgameSearch, isEndgame, withRacksKnown } from '../endgame/search.ts';
import { describeAction, exchangeAction } from '../game/actions.ts';
import { type Action, PASS, type Position } from '../game/position.ts';
import type { GamePosition } from '../game/setup.ts';
import { actionOfChoice, BY_SCORE } from '../moves/searcher.ts';
import { withSearcher } from '../moves/searchers.ts';
import { BLANK, type Tiles } from '../rules/rack.ts';
import { mostExchanged } from '../rules/rules.ts';
import { chooseAsMaster } from './master.ts';

export const LEVELS = ['beginner', 'casual', 'club', 'expert', 'master'] as const;

export type Level = (typeof LEVELS)[number];

export interface LevelOptions {
  level?: Level;
  /** Makes the choices of `beginner`, `casual` and `master` repeatable. */
  seed?: number;
}

/** How many plays an easy player looks through for words that it knows, and how many of those it picks from. */
const LOOKED_AT = 150;
const PICKED_FROM = 5;

const EXPERT_NODES = 400;

type Player = (context: EquityContext, position: Position, random: Random) => Action;

const PLAYERS: Record<Level, Player> = {
  beginner: (...turn) => chooseEasyPlay({ mostScore: 14, longest: 5 }, ...turn),
  casual: (...turn) => chooseEasyPlay({ mostScore: 30, longest: 7 }, ...turn),
  club: (context, position) => playsByScore(context, position, 1)[0] ?? exchangeOrPass(position),
  expert: (context, position) =>
    isEndgame(position)
      ? chooseBySearch(context, position, EXPERT_NODES)
      : actionOfChoice(position.rack, bestChoices(context, position, 1)[0]),
  master: chooseAsMaster,
};

/** The move of a computer player: `expert` unless another is named. */
export function chooseMove(
  lexicon: Lexicon,
  written: GamePosition,
  options: StrategyOptions & LevelOptions = {},
): RankedMove & Warned {
  const { context, position, warnings } = readQuestion(lexicon, written, options);
  return withWarnings(moveOfLevel(context, position, options), warnings);
}

export function moveOfLevel(
  context: EquityContext,
  position: Position,
  { level = 'expert', seed }: LevelOptions,
): RankedMove {
  const action = PLAYERS[oneOf('level', level, LEVELS)](context, position, randomFrom(seed));
  return withEquity(context, position, action, equityOf(context, position, action));
}

function playsByScore(
  context: EquityContext,
  position: Position,
  count: number,
  { rack = position.rack, mostScore }: { rack?: Tiles; mostScore?: number } = {},
): Action[] {
  const plays = withSearcher(context, position, (searcher) =>
    searcher.setRack(rack, BY_SCORE, 0).plays(count, { mostScore }),
  );
  return plays.map((choice) => actionOfChoice(rack, choice));
}

/** Exchanges as many tiles as the rules allow. */
function exchangeOrPass({ rack, rules, bagSize }: Position): Action {
  const most = mostExchanged(rules, bagSize);
  return most > 0 ? exchangeAction(rack.slice(0, most)) : PASS;
}

/** A play of everyday words, for a small score. Where a lexicon does not mark those, short words stand in. */
function chooseEasyPlay(
  { mostScore, longest }: { mostScore: number; longest: number },
  context: EquityContext,
  position: Position,
  random: Random,
): Action {
  const { lexicon } = context;
  // Small scores are found only by trying every play, and a second blank makes twenty times as many.
  const rack = position.rack.filter((tile, i, all) => tile !== BLANK || all[i - 1] !== BLANK);
  const known: Action[] = [];
  for (const ceiling of [mostScore, mostScore / 2, undefined]) {
    for (const action of playsByScore(context, position, LOOKED_AT, { rack, mostScore: ceiling })) {
      const play = describeAction(lexicon, position, action);
      const isKnown =
        'at' in play && (lexicon.knowsCommon ? play.common : play.word.length <= longest);
      if (isKnown && known.push(action) === PICKED_FROM) break;
    }
    if (known.length > 0) return pick(known, random);
  }
  return exchangeOrPass(position);
}

const chooseBySearch = (context: EquityContext, position: Position, nodes: number): Action =>
  withSearcher(context, position, (searcher) =>
    new EndgameSearch(searcher, context.budget).allow(nodes).solve(withRacksKnown(position)),
  ).action;
