import type { Watch } from '../../../jobs/job.ts';
import { type Budget, COST } from '../../common/index.ts';
import { RACK_SIZE } from '../constants.ts';
import { playAction } from '../game/actions.ts';
import { type Action, PASS, type Position } from '../game/position.ts';
import { bytesOf, type Searcher } from '../moves/searcher.ts';
import { pointsOf } from '../rules/rack.ts';

/** Whether the unseen tiles are just the other rack. */
export function isEndgame(position: Position): boolean {
  if (position.bagSize + position.unshown > 0 || position.seats.length > 2) return false;
  const { length } = position.unseen;
  return length > 0 && length <= RACK_SIZE;
}

/** An endgame as a search takes it: the unseen tiles are put on the other rack. */
export const withRacksKnown = (position: Position): Position =>
  position.withTiles([position.unseen, position.unseen].with(position.toMove, position.rack), []);

export interface Solution {
  gain: number;
  exact: boolean;
  action: Action;
}

export interface Glanced {
  action: Action;
  gain: number;
  is: 'guess' | 'ceiling' | 'exact';
}

/** How far the move that ended a game raised its player's lead, the last racks included. */
export const gainOfLastMove = ({ lastRacks, toMove }: Position, action: Action): number =>
  lastRacks.reduce(
    (sum, { seat, score }) => sum + (seat === toMove ? -score : score),
    action.score,
  );

/** The search tells apart only the values between these two. */
type Window = [alpha: number, beta: number];

const INFINITE = 2 ** 28;
/** Deeper than any endgame by the presets' rules. The kernel keeps a depth in a byte. */
const DEEPEST = 250;
/** The tables have 2 to so many entries, of 52 bytes. They start small, as most endgames are, and grow when full. */
const TABLE_BITS = [14, 17, 20, 23];

/** Searches endgames on a searcher's board, with one budget and one table for them all. */
export class EndgameSearch {
  readonly #searcher: Searcher;
  readonly #budget: Budget;
  readonly #watch: Omit<Watch<never>, 'onAnswer'>;
  readonly #lookUpsBefore: number;
  #limit = 0;
  #spent = 0;
  #tables = 0;
  /** The positions that were searched with smaller tables. */
  #earlier = 0;

  constructor(searcher: Searcher, budget: Budget, watch: Omit<Watch<never>, 'onAnswer'> = {}) {
    this.#searcher = searcher;
    this.#budget = budget;
    this.#watch = watch;
    this.#lookUpsBefore = searcher.kernel.workDone();
    searcher.onCheckIn = () => this.#checkIn();
    searcher.kernel.beginEndgame(TABLE_BITS[0]);
  }

  get nodes(): number {
    return this.#earlier + Math.round(this.#searcher.kernel.nodes());
  }

  /** In the units of `COST`. */
  get work(): number {
    const lookUps = this.#searcher.kernel.workDone() - this.#lookUpsBefore;
    return this.nodes * COST.endgameNode + lookUps * COST.lookUp;
  }

  /** Allows this many more positions from here on. */
  allow(nodes: number): this {
    this.#limit = this.nodes + nodes;
    return this;
  }

  /** The best move and its gain. A `known` gain makes the search quicker. */
  solve(position: Position, known?: number): Solution {
    return this.#deepen(
      position,
      known === undefined ? [-INFINITE, INFINITE] : [known - 1, known + 1],
    );
  }

  /**
   * Asks only whether the mover can gain `least`, which is far less work. If the answer is `exact`,
   * a `gain` of `least` or more is a floor of the true one, and a lower `gain` is a ceiling.
   */
  test(position: Position, least: number): Solution {
    return this.#deepen(position, [least - 1, least]);
  }

  /** Each move with its gain, which is a guess, a ceiling, or exact where the move ends the game. */
  glanceAtEveryMove(position: Position): Glanced[] {
    const { kernel } = this.#searcher;
    const theirPoints = pointsOf(position.opponent.rack, position.tileSet);
    this.#search(position, 1, Number.POSITIVE_INFINITY, [-INFINITE, INFINITE]);
    return Array.from({ length: kernel.rootCount() }, (_, i) => {
      const action = this.#actionOf(kernel.rootMove(i), kernel.rootScore(i));
      const mayEnd = action.score === 0 || action.tiles.length === position.rack.length;
      const next = mayEnd ? position.play(action) : undefined;
      if (next?.isOver) return { action, gain: gainOfLastMove(next, action), is: 'exact' };
      const is = kernel.isRootThreatened(i) ? 'ceiling' : 'guess';
      return { action, gain: kernel.rootGuess(i, theirPoints), is };
    });
  }

  /** Searches one move deeper each time, until the result is proved or the budget is spent. The first search is always finished. */
  #deepen(position: Position, window: Window): Solution {
    let best = this.#search(position, 1, Number.POSITIVE_INFINITY, window) as Solution;
    // Larger tables start empty, so the shallow searches are made again to order the moves.
    for (let deepest = 1; ; this.#growTables()) {
      const allowed = this.#limit - this.#earlier;
      const room = this.#tables + 1 < TABLE_BITS.length ? 2 ** TABLE_BITS[this.#tables] : Infinity;
      // Tables that are full but for the budget's last stretch are not worth starting again for.
      const mayGrow = allowed > 3 * room;
      for (let depth = 2; !best.exact && depth <= DEEPEST && !this.#isAborted; depth++) {
        const deeper = this.#search(position, depth, mayGrow ? room : allowed, window);
        if (!deeper) break;
        if (depth >= deepest || deeper.exact) [best, deepest] = [deeper, depth];
      }
      if (best.exact || !mayGrow || this.#isAborted) return best;
    }
  }

  /** Nothing, if it passes the `limit` of positions. */
  #search(
    position: Position,
    depth: number,
    limit: number,
    [alpha, beta]: Window,
  ): Solution | undefined {
    const { kernel } = this.#searcher;
    const [rack, other] = [position.rack, position.opponent.rack];
    const racks = [
      bytesOf(rack, 0),
      bytesOf(rack, 4),
      bytesOf(other, 0),
      bytesOf(other, 4),
    ] as const;
    const gain = kernel.solve(
      ...racks,
      Math.max(1, position.idleTurnsLeft),
      depth,
      alpha,
      beta,
      limit,
    );
    this.#checkIn();
    if (Number.isNaN(gain)) return undefined;
    const action = this.#actionOf(kernel.bestFound(), kernel.bestScore());
    return { gain, exact: kernel.isProved.value === 1, action };
  }

  #actionOf(move: number, score: number): Action {
    return Number.isNaN(move) ? PASS : playAction(this.#searcher.fromKernel(move), score);
  }

  get #isAborted(): boolean {
    return this.#watch.signal?.aborted ?? false;
  }

  /** Accounts for the positions searched since the last time, and says whether to go on. */
  #checkIn(): boolean {
    const searched = this.nodes - this.#spent;
    this.#spent += searched;
    this.#budget.spend(searched * COST.endgameNode);
    this.#watch.onProgress?.(searched);
    return !this.#isAborted;
  }

  #growTables(): void {
    this.#earlier = this.nodes;
    this.#searcher.kernel.beginEndgame(TABLE_BITS[++this.#tables]);
  }

  /**
   * Makes a move for as long as `look` runs. It is given how far the move raises the mover's lead, and
   * the next position unless the game is over.
   */
  afterMove<Result>(
    position: Position,
    action: Action,
    look: (gain: number, next?: Position) => Result,
  ): Result {
    const next = position.play(action);
    if (next.isOver) return look(gainOfLastMove(next, action));
    const { kernel } = this.#searcher;
    const marked = kernel.mark();
    if (action.move !== undefined) this.#searcher.play(action.move);
    const result = look(action.score, next);
    kernel.rewind(marked);
    return result;
  }
}
