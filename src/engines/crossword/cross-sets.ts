import { lowestBit } from '../common/bits.ts';
import { ENDS, follow, NEXT, rootOf, type WordGraph } from '../lexicon/word-graph.ts';
import { ANY_TILE, type TileMask } from '../tiles/packing.ts';
import { NO_TILE } from '../tiles/tile-set.ts';
import type { Squares } from './squares.ts';

export const NO_CROSS_WORD = -1;

/** For plays in one direction: what the tiles on either side mean for each empty square. */
export class CrossSets {
  /** A mask of the tiles that may go there. 0 on the border and under a tile. */
  readonly allowed: Int32Array;
  /** What the cross word's old tiles are worth, or `NO_CROSS_WORD`. */
  readonly points: Int32Array;
  /** The step along the plays. */
  readonly step: number;
  readonly #crossStep: number;
  readonly #graph: WordGraph;
  readonly #squares: Squares;

  constructor(graph: WordGraph, squares: Squares, step: number) {
    this.allowed = new Int32Array(squares.tiles.length);
    this.points = new Int32Array(squares.tiles.length);
    this.#crossStep = squares.crossStep(step);
    this.step = step;
    this.#graph = graph;
    this.#squares = squares;
    for (let square = 0; square < squares.tiles.length; square++) this.#refresh(square);
  }

  /**
   * Call it after a square gains or loses a tile. Only that square and the empty ones at each end
   * of its cross word can change.
   */
  refreshAround(square: number): void {
    const step = this.#crossStep;
    this.#refresh(square);
    this.#refresh(this.#squares.nextEmpty(square, -step));
    this.#refresh(this.#squares.nextEmpty(square, step));
  }

  #refresh(square: number): void {
    const squares = this.#squares;
    const { tiles } = squares;
    const step = this.#crossStep;
    const isOpen = squares.wordMultipliers[square] !== 0 && tiles[square] === NO_TILE;
    if (!isOpen || (tiles[square - step] === NO_TILE && tiles[square + step] === NO_TILE)) {
      this.allowed[square] = isOpen ? ANY_TILE : 0;
      this.points[square] = NO_CROSS_WORD;
    } else this.#readCrossWord(square, step);
  }

  #readCrossWord(square: number, step: number): void {
    const squares = this.#squares;
    const first = squares.runStart(square, step);
    const last = squares.nextEmpty(square, step) - step;
    let points = 0;
    for (let at = first; at <= last; at += step) if (at !== square) points += squares.valueAt(at);
    this.points[square] = points;
    this.allowed[square] = this.#completions(first, square, last, step);
  }

  /** The tiles that, put in the `gap`, make a word of the squares from `first` to `last`. */
  #completions(first: number, gap: number, last: number, step: number): TileMask {
    const graph = this.#graph;
    const { tiles } = this.#squares;
    let before = rootOf(graph);
    for (let at = first; at < gap; at += step) before = follow(graph, before, tiles[at]);
    if (last === gap) return graph[before + ENDS];

    let allowed = 0;
    for (let rest = graph[before + NEXT]; rest !== 0; rest &= rest - 1) {
      let node = follow(graph, before, lowestBit(rest));
      for (let at = gap + step; at < last; at += step) node = follow(graph, node, tiles[at]);
      allowed |= ((graph[node + ENDS] >> tiles[last]) & 1) << lowestBit(rest);
    }
    return allowed;
  }
}
