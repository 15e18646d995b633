import instantiate, { type Kernel } from '#kernels/drop';
import { COST, padded, reserve, UNLIMITED } from '../common/index.ts';
import { rootOf, type WordGraph } from '../lexicon/index.ts';
import { lastTile, pack, TILE_SLOTS, withoutLast } from '../tiles/index.ts';
import { COLUMNS, LETTERS, ROWS, THREATS } from './constants.ts';
import type { Grid } from './grid.ts';
import type { Letter } from './letters.ts';
import { phaseOf, type Weights } from './weighing.ts';

/** A drop as one small integer. */
export type Move = number;

export const moveOf = (letter: Letter, column: number): Move => pack(column, letter);
export const letterIn = (move: Move): Letter => lastTile(move);
export const columnIn = (move: Move): number => withoutLast(move);

/**
 * A grid and two hands in the kernel's memory, where its functions play, undo and search. It holds
 * a copy of the graph that it was last set up with.
 */
export class Position {
  readonly kernel: Kernel;
  budget = UNLIMITED;
  /** By column: the letters that `findTied` found. */
  tied = new Int32Array();
  /** The words that `listWords` found. constants.ts has their bytes. */
  words = new Int8Array();
  /** The kernel's copy of the grid. */
  cells = new Uint8Array();

  #bytes = new Uint8Array();
  #graph: WordGraph | undefined;
  #hasShortWords = false;
  readonly #counts: number;

  constructor() {
    const report = (scans: number, visited: number) =>
      this.budget.spend(scans * COST.dropScan + visited * COST.dropScanStep);
    this.kernel = instantiate({ position: { report } });
    this.#counts = this.kernel.counts.value;
  }

  /** Sets the grid and both hands, for a search. A hand is given as its count of each letter. */
  setUp(graph: WordGraph, grid: Grid, hand: Uint8Array, opponentHand: Uint8Array): void {
    this.#setGrid(graph, grid);
    this.#bytes.set(hand, this.#counts);
    this.#bytes.set(opponentHand, this.#counts + TILE_SLOTS);
    this.kernel.start(grid.free);
  }

  /** Sets the grid alone, for `findTied` or `findGreedy`. Only they need the tables of short words. */
  setUpSweep(graph: WordGraph, grid: Grid): void {
    this.#setGrid(graph, grid);
    if (this.#hasShortWords) return;
    this.kernel.tabulateShortWords();
    this.#hasShortWords = true;
  }

  setWeights({ threats, early, late }: Weights): void {
    const { memory, threatWeights, worth } = this.kernel;
    new Int32Array(memory.buffer, threatWeights.value).set(threats);
    const table = new Int16Array(memory.buffer, worth.value);
    for (let free = 0; free <= ROWS * COLUMNS; free++) {
      const [earlyShare, lateShare] = phaseOf(free);
      for (let letter = 0; letter < LETTERS; letter++) {
        table[free * TILE_SLOTS + letter] = Math.round(
          earlyShare * early[letter] + lateShare * late[letter],
        );
      }
    }
  }

  /** The features that `Weights.threats` weighs. */
  threats(): number[] {
    this.kernel.evaluate();
    return [...new Int32Array(this.kernel.memory.buffer, this.kernel.threats.value, THREATS)];
  }

  #setGrid(graph: WordGraph, grid: Grid): void {
    if (graph !== this.#graph) this.#copy(graph);
    this.cells.set(grid.cells);
  }

  #copy(graph: WordGraph): void {
    const { memory, tied, words, cells } = this.kernel;
    const address = this.kernel.freeAddress();
    reserve(memory, address + padded(graph.byteLength));
    new Int32Array(memory.buffer, address).set(graph);
    this.#bytes = new Uint8Array(memory.buffer);
    this.tied = new Int32Array(memory.buffer, tied.value, COLUMNS + 1);
    this.words = new Int8Array(memory.buffer, words.value);
    this.cells = new Uint8Array(memory.buffer, cells.value);
    this.kernel.useGraph(address, rootOf(graph));
    this.#graph = graph;
    this.#hasShortWords = false;
  }
}
