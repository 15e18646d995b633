import { Timeline } from '../common/timeline.ts';
import type { Lexicon } from '../lexicon/lexicon.ts';
import { type ExpertOptions, expertMove } from './expert.ts';
import {
  type DropState,
  isOver,
  newDropGame,
  playDrop,
  randomOpening,
  sideToMove,
  turnOf,
} from './game.ts';
import type { Grid } from './grid.ts';
import type { Drop, ScoredDrop } from './score.ts';

export interface DropOptions {
  /** With a seed, the game opens with four random drops that score nothing. Without, the grid is empty. */
  seed?: number;
}

/** A game for two. Seat 0 moves first. */
export class DropGame {
  readonly #lexicon: Lexicon;
  readonly #timeline: Timeline<DropState>;

  /** @internal */
  constructor(lexicon: Lexicon, { seed }: DropOptions) {
    this.#lexicon = lexicon;
    this.#timeline = new Timeline(seed === undefined ? newDropGame : randomOpening, seed ?? 0);
  }

  get grid(): Grid {
    return this.#timeline.current.grid;
  }

  /** The seat that is to move. */
  get turn(): number {
    return sideToMove(this.#timeline.current);
  }

  get hands(): string[] {
    return [...this.#timeline.current.hands];
  }

  get scores(): number[] {
    return [...this.#timeline.current.scores];
  }

  get moves(): ScoredDrop[] {
    return [...this.#timeline.current.moves];
  }

  get over(): boolean {
    return isOver(this.#timeline.current);
  }

  /** The expert's choice for the seat that is to move. */
  bestMove(options?: ExpertOptions): ScoredDrop {
    const { grid, hand, opponentHand } = turnOf(this.#timeline.current);
    return expertMove(this.#lexicon, grid, hand, opponentHand, options);
  }

  /** Makes a drop for the seat that is to move. One that is refused changes nothing. */
  play(drop: Drop): ScoredDrop {
    const { moves } = this.#timeline.advance((state) => playDrop(this.#lexicon, state, drop));
    return moves[moves.length - 1];
  }

  undo(): void {
    this.#timeline.undo();
  }
}

export function newGame(lexicon: Lexicon, options: DropOptions = {}): DropGame {
  return new DropGame(lexicon, options);
}
