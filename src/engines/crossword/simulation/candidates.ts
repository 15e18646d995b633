/** The moves that an analysis starts with. */

import { assertWithin, at, LIMITS } from '../../common/index.ts';
import type { EquityContext } from '../analysis/question.ts';
import { RACK_SIZE } from '../constants.ts';
import { type CrosswordMove, checkAction, isSameAction } from '../game/actions.ts';
import { type Action, PASS, type Position } from '../game/position.ts';
import { actionOfChoice, type Choice } from '../moves/searcher.ts';
import { withSearcher } from '../moves/searchers.ts';
import { refusal } from '../reasons.ts';

export interface IncludeOption {
  /** Moves to weigh and list whatever their rank, such as the one that you made. */
  include?: readonly CrosswordMove[];
}

export interface Candidates {
  /** The best by equity come first. */
  choices: Choice[];
  /** The indexes of those that were asked about. */
  included: number[];
  /** Whether the mover has no other move. */
  isEvery: boolean;
}

export function readIncluded(
  { lexicon }: EquityContext,
  position: Position,
  { include = [] }: IncludeOption,
): Action[] {
  if (!Array.isArray(include))
    throw refusal('include', 'unexpected', { wanted: 'a list of moves' });
  assertWithin('include', include.length, LIMITS.includedMoves, 'moves');
  return include.map((move) => at('include', () => checkAction(lexicon, position, move)));
}

/** The best `count` moves by equity, or all of them, and the `included` ones. Late in the game a pass may win, so it is always there. */
export function candidatesOf(
  context: EquityContext,
  position: Position,
  count: number | 'all',
  included: readonly Action[] = [],
): Candidates {
  return withSearcher(context, position, (searcher) => {
    const choices =
      count === 'all' ? searcher.every(position) : searcher.setMover(position).best(count);
    // On an empty board, the plays down are not listed.
    const isEvery = !position.squares.isEmpty && (count === 'all' || choices.length < count);
    const indexOf = (action: Action) => {
      const index = choices.findIndex((choice) =>
        isSameAction(position, actionOfChoice(position.rack, choice), action),
      );
      return index < 0 ? choices.push(searcher.choiceOf(action, position)) - 1 : index;
    };
    if (position.bagSize <= RACK_SIZE && choices.length > 1) indexOf(PASS);
    return { choices, included: [...new Set(included.map(indexOf))], isEvery };
  });
}
