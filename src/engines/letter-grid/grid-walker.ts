import instantiate from '#kernels/letter-grid';
import { assertWithin, type Budget, COST, LIMITS, Pool, padded, reserve } from '../common/index.ts';
import { type Lexicon, rootOf, type WordGraph } from '../lexicon/index.ts';
import type { TileSet } from '../tiles/index.ts';
import {
  FIRST_HALF,
  FOUND_BYTES,
  MOST_LETTERS,
  NO_LETTER,
  SECOND_HALF,
  SPOT_BYTES,
  WHOLE,
} from './constants.ts';
import type { Cells } from './parse.ts';

/** One letter of a cell. Rows and columns count from 1. */
export interface Spot {
  letter: string;
  row: number;
  column: number;
  place: number;
}

/** The number of a letter that no tile shows. */
const UNSHOWN = MOST_LETTERS - 1;

/** Finds a grid's words with the kernel, which holds a copy of the graph that it was last given. */
export class GridWalker {
  readonly #kernel = instantiate();
  readonly #graphAt = this.#kernel.freeAddress();
  /** Whose graph is held, and whether it is that of the everyday words. */
  #held: symbol | undefined;
  #holdsCommon = false;
  #foundAt = 0;
  #tileSet: TileSet | undefined;
  #numbers = new Map<string, number>();

  /** The words in alphabetical order, as constants.ts lays them out. The view is good until the next search. */
  find(
    lexicon: Lexicon,
    common: boolean,
    spots: Spot[],
    shortest: number,
    budget: Budget,
  ): Uint8Array {
    const kernel = this.#kernel;
    const { identity, tileSet } = lexicon;
    const graph = common ? lexicon.commonGraph : lexicon.graph;
    if (this.#held !== identity || this.#holdsCommon !== common) this.#copy(graph);
    [this.#held, this.#holdsCommon] = [identity, common];
    const bytes = new Uint8Array(kernel.memory.buffer);
    if (this.#tileSet !== tileSet) this.#useTiles(tileSet, bytes);
    let at = kernel.spots.value;
    for (const { row, column, letter, place } of spots) {
      bytes[at] = row;
      bytes[at + 1] = column;
      bytes[at + 2] = this.#numbers.get(letter) ?? UNSHOWN;
      bytes[at + 3] = place;
      at += SPOT_BYTES;
    }
    kernel.layOut(spots.length, tileSet.letters.length);
    const mostSteps = Math.min(Number.MAX_SAFE_INTEGER, budget.left / COST.gridStep);
    const count = kernel.findWords(
      this.#graphAt,
      rootOf(graph),
      shortest,
      this.#foundAt,
      mostSteps,
    );
    budget.spend(kernel.stepsTaken() * COST.gridStep);
    return new Uint8Array(kernel.memory.buffer, this.#foundAt, FOUND_BYTES * count);
  }

  #copy(graph: WordGraph): void {
    this.#foundAt = this.#graphAt + padded(graph.byteLength);
    reserve(this.#kernel.memory, this.#foundAt);
    new Int32Array(this.#kernel.memory.buffer, this.#graphAt).set(graph);
  }

  #useTiles(tileSet: TileSet, bytes: Uint8Array): void {
    const shown = [...new Set(tileSet.letters.join(''))];
    assertWithin('tileSet', shown.length, UNSHOWN, 'letters');
    this.#numbers = new Map(shown.map((letter, number) => [letter, number]));
    const pairs = tileSet.letters.flatMap(([first, second]) =>
      [first, second].map((letter) => this.#numbers.get(letter) ?? NO_LETTER),
    );
    bytes.set(pairs, this.#kernel.tileLetters.value);
    this.#tileSet = tileSet;
  }
}

export const gridWalkers = new Pool(() => new GridWalker());

export function spotsOf(cells: Cells): Spot[] {
  const spots: Spot[] = [];
  cells.forEach((letters, i) => {
    letters.forEach((cell, j) => {
      const [row, column] = [i + 1, j + 1];
      spots.push({ letter: cell[0], row, column, place: cell.length > 1 ? FIRST_HALF : WHOLE });
      if (cell.length > 1) spots.push({ letter: cell[1], row, column, place: SECOND_HALF });
    });
  });
  assertWithin('grid', spots.length, LIMITS.gridLetters, 'letters');
  return spots;
}
