import { Timeline } from '../common/index.ts';
import type { Lexicon } from '../lexicon/index.ts';
import type { TileSetOption } from '../tiles/index.ts';
import { type EquityContext, equityContext } from './analysis/question.ts';
import { type RankedMove, rankedMoves } from './analysis/rank-moves.ts';
import type { Board } from './board/board.ts';
import { RACK_SIZE } from './constants.ts';
import type { ModelOption } from './equity/models.ts';
import { type GcgOptions, makeGcg } from './formats/make-gcg.ts';
import {
  assertGoesOn,
  type CrosswordMove,
  checkAction,
  type DescribedMove,
  describeAction,
} from './game/actions.ts';
import { GameHistory } from './game/history.ts';
import { openingOf } from './game/opening.ts';
import type { Position } from './game/position.ts';
import { type CgpPosition, writePosition } from './game/setup.ts';
import { type LevelOptions, moveOfLevel } from './players/levels.ts';
import { refusal } from './reasons.ts';
import type { BoardOptions } from './rules/presets.ts';
import { makeTiles, tileCountOf } from './rules/rack.ts';

export type CrosswordTurn = DescribedMove;

export interface CrosswordOptions extends TileSetOption, BoardOptions, ModelOption {
  /** The same seed and the same moves draw the same tiles. */
  seed?: number;
}

/** A game for two. Seat 0 moves first. All that it gives out is a copy, so no caller can change it but by playing. */
export class CrosswordGame {
  readonly #context: EquityContext;
  readonly #ownTiles: TileSetOption;
  readonly #timeline: Timeline<GameHistory>;

  /** @internal */
  constructor(lexicon: Lexicon, options: CrosswordOptions) {
    const { opening } = openingOf(lexicon, options);
    const fewest = 2 * RACK_SIZE;
    if (tileCountOf(opening.tileSet) < fewest)
      throw refusal('tileSet', 'too_few_tiles', { fewest });
    this.#context = equityContext(lexicon, opening.tileSet, { model: options.model });
    this.#ownTiles =
      options.tileSet === undefined ? {} : { tileSet: structuredClone(options.tileSet) };
    this.#timeline = new Timeline((random) => new GameHistory(opening.dealt(random)), options.seed);
  }

  get seed(): number {
    return this.#timeline.seed;
  }

  get board(): Board {
    return withOwnLayout(this.#position.squares.toBoard());
  }

  /** The seat that is to move. */
  get toMove(): number {
    return this.#position.toMove;
  }

  /** By seat, with `?` for a blank. */
  get racks(): string[] {
    return this.#position.seats.map(({ rack }) => makeTiles(rack, this.#position.tileSet));
  }

  /** By seat. Once the game is over, they include the adjustment for unplayed tiles. */
  get scores(): number[] {
    return this.#position.scores;
  }

  get tilesInBag(): number {
    return this.#position.bagSize;
  }

  /** The tiles that the seat to move cannot see: the bag and the other rack, in order. */
  get unseen(): string {
    return makeTiles(this.#position.unseen, this.#position.tileSet);
  }

  /** What the seat to move knows, for `rankMoves`, `simulate`, `solveEndgame` and `makeCgp`. */
  get position(): CgpPosition & TileSetOption {
    const written = writePosition(this.#position);
    return { ...written, board: withOwnLayout(written.board), ...this.#ownTiles };
  }

  get moves(): CrosswordTurn[] {
    const { lexicon } = this.#context;
    return this.#timeline.current.turns.map((turn) => describeAction(lexicon, turn.before, turn));
  }

  get over(): boolean {
    return this.#position.isOver;
  }

  /** The move of the highest equity for the seat to move, or that of a computer player if a `level` is named. */
  bestMove(options: LevelOptions = {}): RankedMove {
    assertGoesOn(this.#position);
    const seen = this.#position.seenBy(this.toMove);
    return options.level === undefined
      ? rankedMoves(this.#context, seen, 1)[0]
      : moveOfLevel(this.#context, seen, options);
  }

  /** Makes a move for the seat that is to move. One that is refused changes nothing. */
  play(move: CrosswordMove): CrosswordTurn {
    const [{ lexicon }, before] = [this.#context, this.#position];
    const action = checkAction(lexicon, before, move);
    this.#timeline.advance((history, random) => history.play(action, random));
    return describeAction(lexicon, before, action);
  }

  undo(): void {
    this.#timeline.undo();
  }

  /** The game so far as a GCG record. It shows both racks at each turn. */
  toGcg(options: GcgOptions = {}): string {
    return makeGcg(this.#timeline.current, options);
  }

  get #position(): Position {
    return this.#timeline.current.position;
  }
}

const withOwnLayout = (board: Board): Board => ({
  ...board,
  layout: structuredClone(board.layout),
});

export function newGame(lexicon: Lexicon, options: CrosswordOptions = {}): CrosswordGame {
  return new CrosswordGame(lexicon, options);
}
