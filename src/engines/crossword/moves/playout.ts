import type { Kernel } from '#kernels/crossword';
import { NO_TILE, type Tile } from '../../tiles/index.ts';
import { POINT, RACK_SIZE } from '../constants.ts';
import type { Position } from '../game/position.ts';
import type { Tiles } from '../rules/rack.ts';
import { bytesOf, type Choice, type Searcher } from './searcher.ts';

/**
 * The fast twin of `Position`, for simulation and self-play: a game for two that changes in place, in
 * a searcher's kernel and on its board. Seat 0 moves first. A searcher has one playout at a time.
 */
export class Playout {
  readonly #kernel: Kernel;

  /** Seat 1 draws its rack from the end of the `unseen` tiles, and the rest are the bag. */
  constructor(
    { kernel }: Searcher,
    { streak }: Position,
    { rack, unseen, lead }: { rack: Tiles; unseen: ArrayLike<Tile>; lead: number },
  ) {
    this.#kernel = kernel;
    this.#bagOf(unseen.length).set(unseen);
    kernel.deal(bytesOf(rack, 0), bytesOf(rack, 4), unseen.length, lead);
    kernel.setStreak(streak.scoreless, streak.passes, Number(streak.isNil));
  }

  get seat(): number {
    return this.#kernel.seatToMove();
  }

  get isOver(): boolean {
    return this.#kernel.hasEnded() !== 0;
  }

  get bagSize(): number {
    return this.#kernel.bagSize();
  }

  /** Seat 0's. */
  get lead(): number {
    return this.#kernel.leadInPoints();
  }

  /** Seat 0's, in points. */
  get leadWithLeaves(): number {
    return this.lead + this.#kernel.leadInLeaves() / POINT;
  }

  /** Of the turns of the last `playOn` that had seven tiles or fewer in the bag: how many more seat 0 took. */
  get leadInLastTurns(): number {
    return this.#kernel.leadInLastTurns.value;
  }

  /** Tiles are drawn from its end. */
  get bag(): Tiles {
    return [...this.#bagOf(this.bagSize)];
  }

  /** By seat. */
  get racks(): Tiles[] {
    return [0, 1].map((seat) =>
      Array.from({ length: RACK_SIZE }, (_, i) => this.#kernel.tileHeld(seat, i)).filter(
        (tile) => tile !== NO_TILE,
      ),
    );
  }

  /** Takes a turn whose tiles, if it lays any, are on the board already. Many playouts can so share one move. */
  takeTurn({ move, subset, score }: Omit<Choice, 'equity'>, leaveWorth: number): void {
    this.#kernel.takeTurn(subset, score, Number(move === undefined), leaveWorth);
  }

  playBest(): void {
    this.#kernel.playBest();
  }

  /**
   * Plays so many best moves, or until the bag is empty, and returns how many. With tiles still in
   * the bag it leaves the last move off the board, and so no turn may follow.
   */
  playOn(turns: number): number {
    return this.#kernel.playOn(turns);
  }

  /** Once the bag is empty: seat 0's final lead by a search of one move, and whether that is proved. */
  guessEnding(): { lead: number; isProved: boolean } {
    return { lead: this.#kernel.guessEnding(), isProved: this.#kernel.isEndingProved.value === 1 };
  }

  #bagOf(size: number): Uint8Array {
    const address = this.#kernel.bagAddress(size);
    return new Uint8Array(this.#kernel.memory.buffer, address, size);
  }
}
