import { at, InputError } from '../common/errors.ts';
import { type Lexicon, scoringSet } from '../lexicon/lexicon.ts';
import type { TileSetOption } from '../tiles/score.ts';
import { emptyBoard, makeBoard } from './board.ts';
import { highestScoring } from './find-moves.ts';
import type { GcgEvent, GcgRecord } from './gcg.ts';
import { assertLayout, type Layout, STANDARD_LAYOUT } from './layout.ts';
import { parseBoardRack, parseMove } from './notation.ts';
import { type BoardMove, checkMove } from './play.ts';
import { Position } from './position.ts';

export interface ReviewedTurn extends GcgEvent {
  /** The score by the rules, and the player's total of such scores. */
  score: number;
  total: number;
  /** `score` if the recorded one is not ours; `total` if the record's own addition is wrong. */
  differs: ('score' | 'total')[];
  /** The words formed that are not in the lexicon. They stay on the board unless withdrawn. */
  invalidWords: string[];
  /** The highest-scoring move of the rack, if this was a turn to move and there was one. */
  best: BoardMove | null;
  /** How many more points `best` would have scored. A play that is withdrawn counts as 0. */
  missed: number;
}

export interface GcgReview {
  players: {
    nickname: string;
    name: string;
    total: number;
    recordedTotal: number;
    missed: number;
  }[];
  turns: ReviewedTurn[];
  /** The rows at the end. */
  board: string[];
}

/** Plays a record through: scores each turn again, and finds the best move that was there. */
export function reviewGcg(
  lexicon: Lexicon,
  record: GcgRecord,
  { tileSet, layout = STANDARD_LAYOUT }: TileSetOption & { layout?: Layout } = {},
): GcgReview {
  assertLayout(layout);
  const position = new Position(
    lexicon.graph,
    emptyBoard(layout),
    scoringSet(lexicon, { tileSet }),
  );
  const replay = new Replay(position);
  for (const event of record.events) at(`line ${event.line}`, () => replay.take(event));
  const players = record.players.map((player) => {
    const own = replay.turns.filter((turn) => turn.player === player.nickname);
    return {
      ...player,
      total: own.at(-1)?.total ?? 0,
      recordedTotal: own.at(-1)?.recorded.total ?? 0,
      missed: own.reduce((sum, { missed }) => sum + missed, 0),
    };
  });
  return { players, turns: replay.turns, board: makeBoard(position.squares.toBoard()) };
}

type Outcome = Pick<ReviewedTurn, 'score'> & Partial<ReviewedTurn>;

class Replay {
  readonly turns: ReviewedTurn[] = [];
  readonly #position: Position;
  /** Whether the last move was a play that is still on the board. */
  #canWithdraw = false;

  constructor(position: Position) {
    this.#position = position;
  }

  take(event: GcgEvent): void {
    const last = this.turns.findLast(({ player }) => player === event.player);
    const isMove = ['play', 'exchange', 'pass'].includes(event.kind);
    const best = isMove ? this.#bestMove(event) : null;
    if (isMove) this.#canWithdraw = false;
    const { score, invalidWords = [], ...played } = this.#outcomeOf(event);

    const { recorded } = event;
    const differs: ReviewedTurn['differs'] = [];
    if (recorded.score !== score) differs.push('score');
    // Against the record's own figures, so that one slip is reported once.
    if (recorded.total !== (last?.recorded.total ?? 0) + recorded.score) differs.push('total');
    const total = (last?.total ?? 0) + score;
    const missed = Math.max(0, best ? best.score - score : 0);
    this.turns.push({ ...event, ...played, score, total, differs, invalidWords, best, missed });
  }

  #bestMove({ rack }: GcgEvent): BoardMove | null {
    if (rack === null) return null;
    const tiles = parseBoardRack(rack, this.#position.squares.tileSet);
    return highestScoring(this.#position, tiles) ?? null;
  }

  #outcomeOf(event: GcgEvent): Outcome {
    switch (event.kind) {
      case 'play':
        return this.#play(event);
      case 'withdrawal':
        return this.#withdraw(event);
      case 'last-rack':
        return { score: this.#lastRack(event) };
      case 'exchange':
      case 'pass':
        return { score: 0 };
      // These follow from a club's rules and its clock, which no record gives.
      case 'challenge':
      case 'time':
        return { score: event.recorded.score };
    }
  }

  #play({ at = '', word = '', rack }: GcgEvent): Outcome {
    const { graph, squares } = this.#position;
    const tiles = rack === null ? undefined : parseBoardRack(rack, squares.tileSet);
    const move = parseMove(squares, { at, word });
    const play = checkMove(graph, squares, move, tiles);
    this.#position.play(move);
    this.#canWithdraw = true;
    squares.assertBlanksInSet();
    return { at: play.at, word: play.word, score: play.score, invalidWords: play.invalidWords };
  }

  #withdraw({ player }: GcgEvent): Outcome {
    const play = this.turns.findLast(({ kind }) => kind === 'play');
    if (!this.#canWithdraw || play?.player !== player) {
      throw new InputError('--', "it withdraws a play, but the last move was not this player's");
    }
    this.#position.undo();
    this.#canWithdraw = false;
    play.missed = play.best?.score ?? 0;
    return { at: play.at, word: play.word, score: 0 - play.score };
  }

  /** Tiles left count against their holder. Whoever went out gains them once or twice: clubs differ. */
  #lastRack({ tiles = '', recorded }: GcgEvent): number {
    const { tileSet } = this.#position.squares;
    const { counts } = parseBoardRack(tiles, tileSet);
    const value = tileSet.values.reduce((sum, each, tile) => sum + each * counts[tile], 0);
    if (recorded.score < 0) return 0 - value;
    return recorded.score === value ? value : 2 * value;
  }
}
