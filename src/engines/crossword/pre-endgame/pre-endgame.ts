import { runInline } from '../../../jobs/inline.ts';
import { type Watch, withAnswer } from '../../../jobs/job.ts';
import { assertInteger, LIMITS, type Warned, withWarnings } from '../../common/index.ts';
import type { Lexicon } from '../../lexicon/index.ts';
import { readQuestionWithClues, type StrategyOptions } from '../analysis/question.ts';
import { describeChoice, type RankedMove } from '../analysis/rank-moves.ts';
import { assertNodes, DEFAULT_NODES } from '../endgame/endgame.ts';
import { inDoubt } from '../equity/model.ts';
import type { GamePosition } from '../game/setup.ts';
import { refusal } from '../reasons.ts';
import { makeTiles } from '../rules/rack.ts';
import { candidatesOf, type IncludeOption, readIncluded } from '../simulation/candidates.ts';
import { playedOn } from './passes.ts';
import { byChance, type Field, type Prospect } from './prospects.ts';
import { movesWithin, preEndgameSearchOf } from './search.ts';

export interface PreEndgameOptions
  extends StrategyOptions,
    IncludeOption,
    Omit<Watch<PreEndgame>, 'onAnswer'> {
  /** How many of the best moves to list: 10 unless given. Only the first and the included ones are solved in full. */
  limit?: number;
  /** The most positions to search: 2,000,000 unless given. */
  nodes?: number;
}

export interface PreEndgameDraw {
  /** What is in the bag. If the move does not take it all, the tiles are in the order that they are drawn. */
  tiles: string;
  /** How likely that is. */
  chance: number;
  /** If it is `exact`, 1 for a win, a half for a tie and 0 for a loss. Else it is an estimate. */
  winChance: number;
  /** An estimate of the mover's lead at the end. */
  spread: number;
  exact: boolean;
}

export type PreEndgameMove = RankedMove & {
  /** A tie counts half. */
  winChance: number;
  /** An estimate of the mover's lead at the end, even where `winChance` is exact. */
  spread: number;
  /** Whether `winChance` is proved. It is proved to be between `atLeast` and `atMost` in any case. */
  exact: boolean;
  atLeast: number;
  atMost: number;
  /** Those that the search came to. */
  draws: PreEndgameDraw[];
};

export interface PreEndgame extends Warned {
  /** The best first. */
  moves: PreEndgameMove[];
  /** Whether the first move is proved to win at least as often as any other. */
  exact: boolean;
  /** How many positions were searched. */
  nodes: number;
}

/** The most tiles that the bag of a pre-endgame has. */
export const PRE_ENDGAME_BAG = 4;

/** Each move's chance of winning under best play, with one to four tiles in the bag. Every draw counts alike: nothing is inferred. */
export const solvePreEndgame = (
  lexicon: Lexicon,
  position: GamePosition,
  options: PreEndgameOptions = {},
): PreEndgame => runInline(planPreEndgame(lexicon, position, options), options);

export function planPreEndgame(
  lexicon: Lexicon,
  written: GamePosition,
  options: PreEndgameOptions,
) {
  const { limit = 10, nodes = DEFAULT_NODES } = options;
  assertInteger('limit', limit, 1, LIMITS.simulatedMoves);
  assertNodes(nodes);
  const { context, position, warnings } = readQuestionWithClues(lexicon, written, options);
  const { bagSize } = position;
  if (bagSize === 0 || bagSize > PRE_ENDGAME_BAG)
    throw refusal('position', 'not_pre_endgame', { inBag: bagSize, most: PRE_ENDGAME_BAG });

  const candidates = candidatesOf(
    context,
    position,
    movesWithin(nodes),
    readIncluded(context, position, options),
  );
  const search = preEndgameSearchOf(context, position, candidates, { nodes, breaksTies: true });
  return withAnswer(search, (field): PreEndgame => {
    const { ranking, included } = field;
    const others = ranking.slice(1).map((move) => playedOn(move, ranking[0]));
    const moves = [...ranking.slice(0, 1), ...others.sort(byChance)]
      .filter((move, i) => i < limit || included.some(({ choice }) => choice === move.choice))
      .map((move) => ({
        ...describeChoice(context, position, move.choice),
        ...figuresOf(field, move),
      }));
    return withWarnings({ moves, exact: field.isProved, nodes: field.nodes }, warnings);
  });
}

function figuresOf(field: Field, move: Prospect) {
  const { total, position } = field;
  const inOrder = move.cases.toSorted((a, b) =>
    a.order.reduce((gap, tile, i) => gap || tile - b.order[i], 0),
  );
  const draws = inOrder.map(({ order, weight, result, spread, exact }) => ({
    tiles: makeTiles(order, position.tileSet),
    chance: weight / total,
    winChance: exact ? result : inDoubt(result),
    spread,
    exact,
  }));
  const [exact, atLeast, atMost] = [
    move.proved === total,
    move.won / total,
    field.mostOf(move) / total,
  ];
  const winChance = Math.min(atMost, Math.max(atLeast, inDoubt(move.winChance)));
  return { winChance, spread: move.spread, exact, atLeast, atMost, draws };
}
