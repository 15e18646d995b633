/** Where the board is: the part of a lattice whose cells are squares. */
import { EdgeMap } from './edges.ts';
import { cellOf, findLattices, type Lattice, sharpened } from './lattice.ts';
import { letterChance, lookAt } from './look.ts';
import { maxBy, mean, range } from './numbers.ts';
import { type Box, type Picture, scaled } from './picture.ts';
import { refusal } from './reasons.ts';

export const USUAL_SIZE = 15;
/** Words With Friends has a small board for fast games. */
const SIZES = [USUAL_SIZE, 11];
/** A larger picture is shrunk to this many pixels while its lines are looked for. The second size is for lines too thin for the first. */
const WORKING_PIXELS = [600_000, 4_000_000];
const LATTICES_TRIED = 3;
/** The side of the block of cells that a board is grown from. */
const SEED = 5;
/** How well outlined that block must be. */
const LEAST_OUTLINE = 0.2;
/** No board is grown past this many cells a side. */
const MOST_CELLS = 25;

export interface FoundBoard {
  size: number;
  frame: Box;
  /** Row after row. */
  boxes: Box[];
}

/** The lines of a lattice's cells that a board covers, in order. */
interface Extent {
  rows: number[];
  columns: number[];
}

export function findBoard(picture: Picture): FoundBoard {
  const { width, height } = picture;
  const shrinks = WORKING_PIXELS.map((pixels) => Math.max(1, Math.sqrt((width * height) / pixels)));
  let largest = { columns: 0, rows: 0 };
  for (const shrink of new Set(shrinks)) {
    const edges = new EdgeMap(picture, { x: 0, y: 0, width, height }, shrink);
    for (const lattice of findLattices(edges, LATTICES_TRIED)) {
      const extent = new Cells(picture, edges, lattice).extent();
      const [columns, rows] = [extent.columns.length, extent.rows.length];
      if (columns === rows && SIZES.includes(rows)) return measured(edges, lattice, extent);
      if (columns * rows > largest.columns * largest.rows) largest = { columns, rows };
    }
  }
  if (Math.min(largest.columns, largest.rows) <= SEED) throw refusal('picture', 'no_board');
  throw refusal('picture', 'board_size', largest);
}

/** The board's squares, measured again from its own inner lines alone. */
function measured(edges: EdgeMap, rough: Lattice, { rows, columns }: Extent): FoundBoard {
  const size = rows.length;
  const frameIn = (lattice: Lattice) => {
    const corner = cellOf(lattice, rows[0], columns[0]);
    return { ...corner, width: size * corner.width, height: size * corner.height };
  };
  const { x, y, width, height } = frameIn(rough);
  const lattice = {
    columns: sharpened(rough.columns, edges.upright.profile(y, y + height), columns.slice(1)),
    rows: sharpened(rough.rows, edges.level.profile(x, x + width), rows.slice(1)),
  };
  const boxes = rows.flatMap((row) =>
    columns.map((column) => edges.toPicture(cellOf(lattice, row, column))),
  );
  return { size, frame: edges.toPicture(frameIn(lattice)), boxes };
}

const AXES = ['rows', 'columns'] as const;

/** The cells of a lattice, which go on past the board. */
class Cells {
  readonly #picture: Picture;
  readonly #edges: EdgeMap;
  readonly #lattice: Lattice;
  /** How well the board's own squares are outlined. Some themes have faint lines. */
  #usualOutline = 1;

  constructor(picture: Picture, edges: EdgeMap, lattice: Lattice) {
    this.#picture = picture;
    this.#edges = edges;
    this.#lattice = lattice;
  }

  /** Grows a block of cells a line at a time, for as long as the next line is mostly squares. */
  extent(): Extent {
    const corners = range(SEED + 2, -1);
    const seeds = corners.flatMap((row) =>
      corners.map((column) => ({ rows: range(SEED, row), columns: range(SEED, column) })),
    );
    const outlineOf = (block: Extent) =>
      mean(this.#boxesOf(block).map((box) => this.#outline(box)));
    let extent = maxBy(seeds, outlineOf);
    this.#usualOutline = outlineOf(extent);
    if (this.#usualOutline < LEAST_OUTLINE) return extent;

    // A message may hide a short line, so each side is tried again once the others have grown.
    for (const axis of [...AXES, ...AXES]) {
      for (const step of [-1, 1]) {
        while (extent[axis].length < MOST_CELLS) {
          const line = step < 0 ? extent[axis][0] - 1 : extent[axis][0] + extent[axis].length;
          if (this.#squareness({ ...extent, [axis]: [line] }) < 0.5) break;
          extent = {
            ...extent,
            [axis]: range(extent[axis].length + 1, Math.min(line, extent[axis][0])),
          };
        }
      }
    }
    return AXES.reduce((block, axis) => this.#trimmed(block, axis), extent);
  }

  /** A frame, or a rack that lines up with the columns, can pass for one more line of squares. */
  #trimmed(extent: Extent, axis: keyof Extent): Extent {
    const lines = extent[axis];
    const spare = lines.length - USUAL_SIZE;
    if (spare < 1 || spare > 2) return extent;
    const squareness = (line: number) => this.#squareness({ ...extent, [axis]: [line] }, true);
    const first = maxBy(
      lines.slice(0, spare + 1),
      (line) => squareness(line) + squareness(line + USUAL_SIZE - 1),
    );
    return { ...extent, [axis]: range(USUAL_SIZE, first) };
  }

  /** From 0 to 1. Clear outlines settle it, and else the network is asked, as tiles may hide the lines. */
  #squareness(block: Extent, isClose = false): number {
    const boxes = this.#boxesOf(block);
    if (!boxes.every((box) => this.#isShown(box))) return 0;
    const outlines = boxes.map((box) => Math.min(1, this.#outline(box) / this.#usualOutline));
    if (mean(outlines) > 0.75 && !isClose) return 1;
    const looks = lookAt(
      this.#picture,
      boxes.map((box) => this.#edges.toPicture(box)),
    );
    return mean(
      looks.map((look, at) => Math.max(letterChance(look), (look.face.bare + outlines[at]) / 2)),
    );
  }

  /** Its second weakest side, as a square at the board's edge may have no outer line. */
  #outline(box: Box): number {
    return this.#edges.sidesOf(box).sort((a, b) => a - b)[1];
  }

  /** Whether the middle of a cell, where its letter would be, is in the picture. */
  #isShown(box: Box): boolean {
    const { x, y, width, height } = scaled(box, 0.5);
    return x >= 0 && y >= 0 && x + width <= this.#edges.width && y + height <= this.#edges.height;
  }

  #boxesOf({ rows, columns }: Extent): Box[] {
    return rows.flatMap((row) => columns.map((column) => cellOf(this.#lattice, row, column)));
  }
}
