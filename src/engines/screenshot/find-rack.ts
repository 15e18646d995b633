/** The rack: the best row of like tiles near the board. */
import { sum } from '../common/index.ts';
import { RACK_SIZE } from '../crossword/index.ts';
import { type Colour, isSameColour, typicalColour } from './colour.ts';
import { EdgeMap } from './edges.ts';
import type { FoundBoard } from './find-board.ts';
import { hasLetter, type Look, letterChance, lookAt, valueChance } from './look.ts';
import { maxBy, mean, median, range } from './numbers.ts';
import { findOutlines } from './outlines.ts';
import { type Box, overlaps, type Picture, scaled } from './picture.ts';
import { showValues } from './values.ts';

/** The picture is shrunk until a square of the board is this many pixels wide. */
const WORKING_PITCH = 22;
/** In squares of the board: how far from it a rack may be, and how small and large its tiles. */
const REACH = { across: 12, above: 5, below: 10 };
const TILE_SIDES = [0.65, 2.3];
const OUTLINES_TRIED = 128;
/** A value is worth up to 1, and a colour that is on the board 0.6. */
const LEAST_LIKENESS = 0.45;
const CLEAR_LIKENESS = 0.97;
/** A longer row is a keyboard or a list of the unseen tiles. */
const LONGEST_ROW = RACK_SIZE + 1;
/** How many times as much a row below the board counts as one above it. */
const BELOW = 3;
/** From one tile of a rack to the next, as a multiple of a tile's width. */
const USUAL_STEP = 1.08;
const WIDEST_STEP = 1.6;
/** The steps in which a box is slid over its own width. */
const STRIDES = 10;

export interface FoundRack {
  /** From left to right. */
  rack: Look[];
  /** Whether other tiles lie beside the board too, so that these may be the wrong ones. */
  hasRivalRack: boolean;
}

const NO_RACK: FoundRack = { rack: [], hasRivalRack: false };

/** `played` are the tiles on the board, which a rack's usually look like. */
export function findRack(picture: Picture, { frame, size }: FoundBoard, played: Look[]): FoundRack {
  const pitch = frame.width / size;
  const edges = new EdgeMap(picture, surroundings(picture, frame, pitch), pitch / WORKING_PITCH);
  const sides = TILE_SIDES.map((side) => side * WORKING_PITCH);
  const outlines = findOutlines(edges, edges.fromPicture(frame), sides, OUTLINES_TRIED);
  const likeness = likenessTo(played, picture);
  const tiles = lookAt(
    picture,
    outlines.map((outline) => edges.toPicture(outline)),
  )
    .filter((look) => likeness(look) > LEAST_LIKENESS)
    .sort((a, b) => likeness(b) - likeness(a));
  const rows = tiles
    .map((tile) => rowOf(tile, tiles))
    .filter(({ length }) => length <= LONGEST_ROW);
  if (rows.length === 0) return NO_RACK;
  // Where both racks are shown, the player's own is below the board.
  const row = maxBy(
    rows,
    (each) => sum(each.map(likeness)) * (each[0].box.y > frame.y ? BELOW : 1),
  );
  // A tile that the player has chosen may have another colour, and must then be beyond doubt.
  const isTile = (look: Look) =>
    likeness(look) > (isLike(row[0].background, look) ? LEAST_LIKENESS : CLEAR_LIKENESS) &&
    !overlaps(scaled(look.box, 0.5), frame);
  const lettered = swept(picture, row, isTile);
  const held = withBlanks(picture, edges, lettered.length > 0 ? lettered : row);
  if (held.length > LONGEST_ROW) return NO_RACK;
  const band = { ...row[0].box, x: 0, width: picture.width };
  const hasRivalRow = rows.some((other) => other.length > 1 && !overlaps(other[0].box, band));
  return { rack: held.slice(0, RACK_SIZE), hasRivalRack: hasRivalRow || held.length > RACK_SIZE };
}

/** How much a thing is like this game's tiles. A portrait with an initial has a letter too, but neither a value nor a tile's colour. */
function likenessTo(played: Look[], picture: Picture) {
  const hasValues = played.length === 0 || showValues(played);
  return (look: Look) => {
    if (!hasLetter(look)) return 0;
    const isCropped = look.box.y + look.box.height > picture.height;
    const value = hasValues && !isCropped ? valueChance(look) : 0.5;
    const isKnownColour =
      played.length === 0 || played.some(({ background }) => isLike(background, look));
    return letterChance(look) * (value + (isKnownColour ? 0.6 : 0));
  };
}

const isLike = (colour: Colour, { background }: Look) => isSameColour(colour, background);

function surroundings({ width, height }: Picture, frame: Box, pitch: number): Box {
  const x = Math.max(0, frame.x - REACH.across * pitch);
  const y = Math.max(0, frame.y - REACH.above * pitch);
  const right = Math.min(width, frame.x + frame.width + REACH.across * pitch);
  const bottom = Math.min(height, frame.y + frame.height + REACH.below * pitch);
  return { x, y, width: right - x, height: bottom - y };
}

const centreOf = ({ x, width }: Box) => x + width / 2;

/** The tiles that are level with this one and of its size and colour, each once, from left to right. */
function rowOf({ box: first, background }: Look, tiles: Look[]): Look[] {
  const row: Look[] = [];
  for (const tile of tiles) {
    const { box } = tile;
    const isBeside =
      Math.abs(box.y - first.y) < 0.2 * first.height &&
      Math.abs(box.width - first.width) < 0.22 * first.width &&
      Math.abs(box.x - first.x) < WIDEST_STEP * RACK_SIZE * first.width;
    if (
      isBeside &&
      isLike(background, tile) &&
      !row.some((other) => overlaps(scaled(other.box, 0.6), box))
    )
      row.push(tile);
  }
  return row.sort((a, b) => a.box.x - b.box.x);
}

/**
 * Slides a tile's box along the row, and gives the middle of each stretch where it holds a tile.
 * That finds the tiles whose outlines were faint, and centres those that took a neighbour's side.
 */
function swept(picture: Picture, row: Look[], isTile: (look: Look) => boolean): Look[] {
  const middleOf = (measure: keyof Box) => median(row.map(({ box }) => box[measure]));
  const [y, width, height] = [middleOf('y'), middleOf('width'), middleOf('height')];
  const reach = WIDEST_STEP * width * Math.max(2, RACK_SIZE - row.length);
  const left = Math.max(-width / 3, row[0].box.x - reach);
  const right = Math.min(picture.width - (2 * width) / 3, row[row.length - 1].box.x + reach);
  const stride = width / STRIDES;
  const boxes = range(Math.floor((right - left) / stride) + 1).map((step) => ({
    x: left + step * stride,
    y,
    width,
    height,
  }));
  const stretches: Look[][] = [];
  for (const look of lookAt(picture, boxes).filter(isTile)) {
    const last = stretches.at(-1);
    if (last && look.box.x - last[0].box.x < 0.65 * width) last.push(look);
    else stretches.push([look]);
  }
  return stretches
    .filter((stretch) => stretch.length > 1)
    .map((stretch) => {
      const middle = stretch[stretch.length >> 1];
      return { ...middle, box: { ...middle.box, x: mean(stretch.map(({ box }) => box.x)) } };
    });
}

/** Looks at every slot that is in step with these tiles. A blank is an outline of their colour with no letter. */
function withBlanks(picture: Picture, edges: EdgeMap, row: Look[]): Look[] {
  const colour = typicalColour(row.map(({ background }) => background));
  const slots = lookAt(picture, slotsOf(row.map(({ box }) => box)));
  const wasFound = ({ box }: Look) => row.some((tile) => overlaps(scaled(tile.box, 0.3), box));
  const holdsTile = (look: Look) => {
    if (wasFound(look)) return true;
    const centre = centreOf(look.box);
    if (centre < 0 || centre > picture.width || !isLike(colour, look)) return false;
    const [left, right, top] = edges.sidesOf(edges.fromPicture(look.box));
    return hasLetter(look) || (look.face.other < 0.9 && Math.min(top, Math.max(left, right)) > 0.5);
  };
  return slots.filter(holdsTile);
}

/** Evenly spaced boxes that take in these, and as many more on each side as a rack could have. */
function slotsOf(boxes: Box[]): Box[] {
  const [{ width }] = boxes;
  const gaps = boxes.slice(1).map((box, index) => box.x - boxes[index].x);
  const neighbours = gaps.filter((gap) => gap < WIDEST_STEP * width);
  const guess = neighbours.length > 0 ? median(neighbours) : USUAL_STEP * width;
  const slots = [0];
  for (const gap of gaps)
    slots.push(slots[slots.length - 1] + Math.max(1, Math.round(gap / guess)));
  const span = slots[slots.length - 1];
  const step = span > 0 ? sum(gaps) / span : guess;
  const first = mean(boxes.map(({ x }, index) => x - step * slots[index]));
  const spare = Math.max(0, RACK_SIZE - 1 - span);
  return range(span + 1 + 2 * spare, -spare).map((slot) => ({
    ...boxes[0],
    x: first + slot * step,
  }));
}
