import { InputError } from '../../engines/common/errors.ts';
import type { Lexicon } from '../../engines/lexicon/lexicon.ts';
import type { Rules } from '../../engines/yahtzee/rules.ts';
import type { Strategy } from '../../engines/yahtzee/strategy.ts';
import type { Result } from '../leaderboards/entries.ts';

export interface Solvers {
  lexicon(name: string): Promise<Lexicon>;
  strategy(rules: Rules): Promise<Strategy>;
}

/** The fields of either game's moves. A table refuses those that are not its own. */
export interface Move {
  keep?: number[];
  category?: string;
  letter?: string;
  column?: number;
}

/** A recorded game, ready to be shown or played on. */
export interface Table<Record, State, Hint> {
  finished: boolean;
  /** Reads the record alone, so that a game looks the same whatever lexicon a later release has. */
  state(): State;
  /** The record after the player's move and all that the server does in reply. */
  play(move: Move, solvers: Solvers): Promise<Record>;
  hint(solvers: Solvers): Promise<Hint>;
  /** What the game puts on a board, if it is finished and ranked. */
  result: Result | undefined;
}

export const wrongMove = (game: string, shapes: string) =>
  new InputError('move', `a move in ${game} is ${shapes}`);
