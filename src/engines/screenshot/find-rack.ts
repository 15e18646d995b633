/** The rack: the best row of like tiles near the board. */
import { RACK_SIZE } from '../crossword/index.ts';
import { type Colour, distance, typicalColour } from './colour.ts';
import { EdgeMap } from './edges.ts';
import type { FoundBoard } from './find-board.ts';
import { hasLetter, type Look, letterChance, lookAt, valueChance } from './look.ts';
import { maxBy, mean, median, range, sum } from './numbers.ts';
import { findOutlines } from './outlines.ts';
import { type Box, overlaps, type Picture, scaled } from './picture.ts';

/** The picture is shrunk until a square of the board is this many pixels wide. */
const WORKING_PITCH = 26;
/** In squares of the board: how far from it a rack may be, and how small and large its tiles. */
const REACH = { across: 12, above: 5, below: 10 };
const TILE_SIDES = [0.65, 2.3];
const OUTLINES_TRIED = 160;
/** Two tiles whose colours are nearer than this are of one kind. */
const SAME_COLOUR = 36;

/** From left to right. `played` are the tiles on the board, which a rack's usually look like. */
export function findRack(picture: Picture, { frame, size }: FoundBoard, played: Look[]): Look[] {
  const pitch = frame.width / size;
  const edges = new EdgeMap(picture, surroundings(picture, frame, pitch), pitch / WORKING_PITCH);
  const sides = TILE_SIDES.map((side) => side * WORKING_PITCH);
  const outlines = findOutlines(edges, edges.fromPicture(frame), sides, OUTLINES_TRIED);
  const looks = lookAt(
    picture,
    outlines.map((outline) => edges.toPicture(outline)),
  );

  const showsValues = played.length === 0 || mean(played.map(valueChance)) > 0.5;
  const likeness = (look: Look) => {
    const isCropped = look.box.y + look.box.height > picture.height;
    const hasValue = showsValues && !isCropped ? valueChance(look) : 0.5;
    const isKnownColour = played.some(({ background }) => isLike(background, look));
    return letterChance(look) * (hasValue + (isKnownColour || played.length === 0 ? 0.6 : 0));
  };
  // A portrait with an initial has a letter too, but neither a value nor a tile's colour.
  const tiles = looks.filter((look) => hasLetter(look) && likeness(look) > 0.45);
  tiles.sort((a, b) => likeness(b) - likeness(a));
  if (tiles.length === 0) return [];
  const rows = tiles.map((tile) => rowOf(tile, tiles));
  // Where both racks are shown, the player's own is below the board.
  const row = maxBy(rows, (each) => sum(each.map(likeness)) * (each[0].box.y > frame.y ? 1.2 : 1));
  return filledIn(picture, edges, row);
}

const isLike = (colour: Colour, { background }: Look) => distance(colour, background) < SAME_COLOUR;

function surroundings({ width, height }: Picture, frame: Box, pitch: number): Box {
  const x = Math.max(0, frame.x - REACH.across * pitch);
  const y = Math.max(0, frame.y - REACH.above * pitch);
  const right = Math.min(width, frame.x + frame.width + REACH.across * pitch);
  const bottom = Math.min(height, frame.y + frame.height + REACH.below * pitch);
  return { x, y, width: right - x, height: bottom - y };
}

const centreOf = ({ x, width }: Box) => x + width / 2;

/** The tiles that are level with this one and of its size, each once, from left to right. */
function rowOf({ box: first }: Look, tiles: Look[]): Look[] {
  const row: Look[] = [];
  for (const tile of tiles) {
    const { box } = tile;
    const isBeside =
      Math.abs(box.y - first.y) < 0.2 * first.height &&
      Math.abs(box.width - first.width) < 0.22 * first.width &&
      Math.abs(box.x - first.x) < 1.5 * RACK_SIZE * first.width;
    if (isBeside && !row.some((other) => overlaps(scaled(other.box, 0.6), box))) row.push(tile);
  }
  return row.sort((a, b) => a.box.x - b.box.x);
}

/** Looks again at every slot in step with these tiles. That finds the blanks, and the tiles whose outlines were faint. */
function filledIn(picture: Picture, edges: EdgeMap, row: Look[]): Look[] {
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
  const held = slots.map((look) => (holdsTile(look) ? look : undefined));
  const racks = range(held.length - RACK_SIZE + 1).map((first) =>
    held.slice(first, first + RACK_SIZE).filter((look) => look !== undefined),
  );
  return maxBy(racks, (rack) => sum(rack.map((look) => 1 + letterChance(look))));
}

/** Evenly spaced boxes that take in these, and as many more on each side as a rack could have. */
function slotsOf(boxes: Box[]): Box[] {
  const width = median(boxes.map((box) => box.width));
  const height = median(boxes.map((box) => box.height));
  const y = median(boxes.map((box) => box.y));
  const centres = boxes.map(centreOf);
  const gaps = centres.slice(1).map((centre, index) => centre - centres[index]);
  const nearest = Math.min(...gaps);
  const guess =
    nearest < 1.7 * width ? median(gaps.filter((gap) => gap < 1.3 * nearest)) : 1.08 * width;
  const span = Math.round(sum(gaps) / guess);
  const step = span > 0 ? sum(gaps) / span : guess;
  const first = mean(
    centres.map((centre) => centre - step * Math.round((centre - centres[0]) / step)),
  );
  const spare = Math.max(0, RACK_SIZE - 1 - span);
  return range(span + 1 + 2 * spare, -spare).map((slot) => ({
    x: first + slot * step - width / 2,
    y,
    width,
    height,
  }));
}
