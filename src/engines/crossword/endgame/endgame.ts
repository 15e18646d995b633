import { runInline } from '../../../jobs/inline.ts';
import { type Watch, withAnswer } from '../../../jobs/job.ts';
import { assertInteger, LIMITS, type Warned, withWarnings } from '../../common/index.ts';
import type { Lexicon } from '../../lexicon/index.ts';
import { assertCanPlayOut, readQuestion, type StrategyOptions } from '../analysis/question.ts';
import { type DescribedMove, describeAction, isSameAction } from '../game/actions.ts';
import { withKnownTiles } from '../game/clues.ts';
import type { Action, Position } from '../game/position.ts';
import type { GamePosition } from '../game/setup.ts';
import { refusal } from '../reasons.ts';
import { type IncludeOption, readIncluded } from '../simulation/candidates.ts';
import { type Checkpoint, makeCheckpoint, restore } from './checkpoint.ts';
import { withRacksKnown } from './search.ts';
import { actionOf, type Branch, branchesAfter, isSolved } from './tree.ts';
import { treeSearchOf } from './tree-search.ts';

export interface EndgameOptions
  extends StrategyOptions,
    IncludeOption,
    Omit<Watch<Endgame>, 'onAnswer'> {
  /** How many of the best moves to solve and list: 1 unless given. */
  limit?: number;
  /** The most positions to search: 2,000,000 unless given. With `Infinity` a search can take hours. */
  nodes?: number;
  /** With `true`, the answer has a `checkpoint`. With one of those, the search goes on from there, and gives the next. */
  resume?: boolean | Checkpoint;
}

export type EndgameMove = DescribedMove & {
  /** How far the mover's lead grows along `line`, the last rack included. */
  gain: number;
  /** Whether `gain` is proved to be this move's under best play. */
  exact: boolean;
  /** Both sides' moves to the end of the game, this one first. */
  line: DescribedMove[];
};

export interface Endgame extends Warned, Pick<EndgameMove, 'gain' | 'line'> {
  /** Whether `line` is proved to be best for both sides. */
  exact: boolean;
  /** The best first. `gain` and `line` are those of the first. */
  moves: EndgameMove[];
  /** Whether all that was asked is proved: each move's gain, and that no move left out gains more. */
  complete: boolean;
  /** How many positions were searched. */
  nodes: number;
  checkpoint?: Checkpoint;
}

/** A few seconds' work. */
export const DEFAULT_NODES = 2_000_000;

export function assertNodes(nodes: number): void {
  if (nodes !== Number.POSITIVE_INFINITY) assertInteger('nodes', nodes, 1);
}

/** Best play for both sides once the bag is empty. The other rack is the unseen tiles, if it is not given. */
export const solveEndgame = (
  lexicon: Lexicon,
  position: GamePosition,
  options: EndgameOptions = {},
): Endgame => runInline(planEndgame(lexicon, position, options), options);

export function planEndgame(lexicon: Lexicon, written: GamePosition, options: EndgameOptions) {
  const { limit = 1, nodes = DEFAULT_NODES, resume } = options;
  assertInteger('limit', limit, 1, LIMITS.simulatedMoves);
  assertNodes(nodes);
  const { context, position, warnings } = readQuestion(lexicon, written, options);
  assertCanPlayOut(position);
  if (position.bagSize > 0) throw refusal('position', 'bag_not_empty', { inBag: position.bagSize });
  if (withKnownTiles(position, written).unseen.length === 0) throw refusal('position', 'game_over');

  const start = withRacksKnown(position);
  const asked = readIncluded(context, start, options);
  const branches = branchesAfter(context, start, []);
  const included = branches.filter((branch) =>
    asked.some((action) => isSameAction(start, action, actionOf(branch))),
  );
  if (resume && resume !== true) restore(context, start, branches, resume);

  const search = treeSearchOf(context, start, branches, { limit, included, nodes });
  return withAnswer(search, ({ listed, exact, complete, nodes }): Endgame => {
    const moves = listed.map((branch) => describeBranch(lexicon, start, branch));
    const [{ gain, line }] = moves;
    const checkpoint = resume && { checkpoint: makeCheckpoint(lexicon, start, branches) };
    return withWarnings({ gain, exact, line, moves, complete, nodes, ...checkpoint }, warnings);
  });
}

function describeBranch(lexicon: Lexicon, start: Position, branch: Branch): EndgameMove {
  const { gain = branch.guess, actions = branch.path } = branch.line ?? {};
  const line = describeLine(lexicon, start, actions);
  return { ...line[0], gain, exact: isSolved(branch), line };
}

const describeLine = (
  lexicon: Lexicon,
  position: Position,
  [action, ...later]: Action[],
): DescribedMove[] =>
  action
    ? [
        describeAction(lexicon, position, action),
        ...describeLine(lexicon, position.play(action), later),
      ]
    : [];
