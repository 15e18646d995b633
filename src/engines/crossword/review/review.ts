import { runInline } from '../../../jobs/inline.ts';
import type { Job, Watch } from '../../../jobs/job.ts';
import {
  assertInteger,
  type Budgeted,
  LIMITS,
  MAX_SEED,
  randomForMove,
  type Warned,
  withWarnings,
} from '../../common/index.ts';
import type { Lexicon } from '../../lexicon/index.ts';
import type { TileSetOption } from '../../tiles/index.ts';
import { equityContext } from '../analysis/question.ts';
import { isEndgame } from '../endgame/search.ts';
import type { ModelOption } from '../equity/models.ts';
import { makeBoard } from '../formats/drawing.ts';
import type { GcgRecord } from '../formats/gcg.ts';
import { replayGcg } from '../formats/replay-gcg.ts';
import type { BoardOptions } from '../rules/presets.ts';
import { actionMade, type ReviewedTurn, reviewEvents, withJudgement } from './events.ts';
import { isFailedChallenge, isKnown, type Judgement, judgeEndgame } from './judge.ts';
import { canPlayOut, judgeByChance } from './judge-chance.ts';
import { EndgameJudge } from './judge-endgame.ts';
import { type ReviewedPlayer, summaryOf } from './players.ts';

export interface GcgReview extends Warned, Pick<GcgRecord, 'racks'> {
  /** The name of the word list that judged it. */
  lexicon: string;
  players: ReviewedPlayer[];
  turns: ReviewedTurn[];
  /** The rows at the end. */
  board: string[];
  /** Whether the record goes to the end of the game. */
  finished: boolean;
}

export interface ReviewOptions
  extends TileSetOption,
    BoardOptions,
    ModelOption,
    Budgeted,
    Omit<Watch<GcgReview>, 'onAnswer'> {
  /** The most positions in one search of the endgame: 10,000 unless given. */
  nodes?: number;
  /** The most for each turn: 1,000 unless given. With 0 nothing is simulated, which is far quicker. */
  rollouts?: number;
  /** Another seed deals other racks to the rollouts. It is 0 unless given. */
  seed?: number;
  /** The first turn to search or simulate, counting from 1. */
  fromTurn?: number;
  /** @internal The server's bound on all the rollouts and searches together, in the units of `COST`. */
  mostWork?: number;
}

/** The indexes of some of the record's events. The endgame's turns share a budget, and so a piece. */
export type ReviewPiece = number[];

/** In the units of `COST`: a turn whose rollouts average more than this makes fewer. */
const WORK_A_ROLLOUT = 300_000;
/** The share of `mostWork` that is for the rollouts. The rest is for the endgame. */
const SIMULATED_SHARE = 0.3;
/** With less work for a turn, a simulation would say no more than equity does. */
const LEAST_WORK = 1_000_000;

/** Plays a record through: scores each turn again, and finds what it gave up in points, in equity and in its chance of winning. */
export const reviewGcg = (
  lexicon: Lexicon,
  record: GcgRecord,
  options: ReviewOptions = {},
): GcgReview => runInline(planReview(lexicon, record, options), options);

/** The answer is whole from the start, by equity. Each piece then judges some turns more closely. */
export function planReview(
  lexicon: Lexicon,
  record: GcgRecord,
  options: ReviewOptions,
): Job<ReviewPiece, Partial<Judgement>[], GcgReview> {
  const { nodes = 10_000, rollouts = 1_000, seed = 0, fromTurn = 1, mostWork = Infinity } = options;
  assertInteger('nodes', nodes, 1);
  assertInteger('rollouts', rollouts, 0, LIMITS.rollouts);
  assertInteger('seed', seed, 0, MAX_SEED);
  assertInteger('fromTurn', fromTurn, 1);
  const { history, warnings } = replayGcg(lexicon, record, options);
  const { squares, tileSet, isOver } = history.position;
  const context = equityContext(lexicon, tileSet, options);
  const byEquity = reviewEvents(context, history, record.events);

  const questions = history.turns
    .slice(fromTurn - 1)
    .map((entry) => ({
      index: history.entries.indexOf(entry),
      position: entry.before,
      made: actionMade(history, entry),
    }))
    .filter(({ position, made }) => isKnown(made, position) && !isFailedChallenge(made, position));
  const indexesOf = (some: typeof questions) => some.map(({ index }) => index);
  const endgames = indexesOf(
    questions.filter(({ position }) => position.rack.length > 0 && isEndgame(position)),
  );
  const others = indexesOf(questions.filter(({ position }) => canPlayOut(position)));
  const workATurn = Math.min(
    Math.max(LEAST_WORK, rollouts * WORK_A_ROLLOUT),
    (SIMULATED_SHARE * mostWork) / others.length,
  );
  const simulated = rollouts > 0 && workATurn >= LEAST_WORK ? others : [];
  const stage = [endgames, ...simulated.map((index) => [index])].filter(({ length }) => length > 0);
  const judgements = new Map<number, Partial<Judgement>>();

  return {
    work: stage.flat().length,
    workIn: ({ length }) => length,
    nextStage: () => stage.splice(0),

    run(indexes) {
      const endgameJudge = new EndgameJudge(nodes, (1 - SIMULATED_SHARE) * mostWork);
      return questions
        .filter(({ index }) => indexes.includes(index))
        .map(({ index, position, made }) => {
          if (position.bagSize === 0) return judgeEndgame(context, endgameJudge, position, made);
          const effort = {
            rollouts,
            mostWork: workATurn,
            seed: randomForMove(seed, index)(MAX_SEED),
          };
          return judgeByChance(context, position, made, effort);
        });
    },

    absorb(indexes, results) {
      for (const [i, index] of indexes.entries()) judgements.set(index, results[i]);
    },

    answer() {
      const turns = byEquity.map((turn, index) => withJudgement(turn, judgements.get(index)));
      const review = {
        lexicon: lexicon.name,
        players: record.players.map((player) => summaryOf(player, history, turns)),
        turns,
        board: makeBoard(squares.toBoard()),
        finished: isOver || turns.some(({ kind }) => kind === 'last-rack'),
        ...(record.racks && { racks: record.racks }),
      };
      return withWarnings(review, warnings);
    },
  };
}
