/** Squares to fit the network to. They are cut from small boards, so that many themes are seen. */

import { patchOf } from '../../src/engines/screenshot/patch.ts';
import { type Box, overlaps, scaled } from '../../src/engines/screenshot/picture.ts';
import { LETTERS, QUESTIONS, type Question } from '../../src/engines/screenshot/questions.ts';
import { type Dice, diceFor } from './dice.ts';
import { type Drawing, draw, pixelsOf, type Scene } from './draw.ts';
import { drawWidget } from './draw-clutter.ts';
import { type DrawnTile, shownValue } from './draw-square.ts';
import { fittingFonts } from './fonts.ts';
import { within } from './pen.ts';
import { anyTheme, marksBlanks, type Theme } from './theme.ts';

const SIZE = 7;
const fonts = fittingFonts();

/** A question that is left out has no right answer for this square. */
type Sample = { box: Box; answers: Partial<Record<Question, string>> };

/** Each sample is a patch's pixels, and then a byte for each question: the answer's place, or -1. */
export default async function samplesOf(seed: number): Promise<Buffer> {
  const dice = diceFor(seed);
  const theme = anyTheme(dice, fonts);
  const scene = anyScene(dice);
  const pitch = dice.between(28, 60);
  const drawing = draw(dice, theme, scene, pitch);
  const samples = [
    ...coverSome(dice, theme, drawing, boardSamples(dice, theme, scene, drawing)),
    ...scene.rack.map((tile, slot) => ({
      box: drawing.rack[slot],
      answers: answersFor(theme, tile),
    })),
    ...strayBoxes(dice, drawing).map((box) => ({ box, answers: { face: 'other' } })),
  ];
  const scale = dice.chance(0.5) ? 1 : dice.between(17, pitch) / pitch;
  const quality = dice.chance(0.55) ? Math.round(dice.between(25, 90)) : undefined;
  const whole = await pixelsOf(drawing.canvas, { scale, quality });
  // A screenshot is often cropped through the rack.
  const { y, height } = drawing.rack[0];
  const cut = Math.round((y + height * dice.between(0.72, 1)) * scale);
  const cropped = dice.chance(0.2) ? { ...whole, height: cut } : whole;
  return Buffer.concat(
    samples.flatMap(({ box, answers }: Sample) => {
      const picture = box.y < y + height / 2 ? cropped : whole;
      const places = Object.entries(QUESTIONS).map(([question, choices]) =>
        choices.indexOf(answers[question as Question] ?? ''),
      );
      const { pixels } = patchOf(picture, misplaced(dice, box, scale));
      return [Buffer.from(pixels.buffer), Buffer.from(places)];
    }),
  );
}

/** Any letter may have any value, so that the network learns each from its own marks. */
function anyScene(dice: Dice): Scene {
  const anyTile = (): DrawnTile => ({
    letter: dice.oneOf(dice.chance(0.6) ? LETTERS.slice(0, 26) : LETTERS),
    isBlank: dice.chance(0.16),
    value: dice.oneOf([1, 1, 1, 1, 2, 2, 3, 3, 4, 4, 5, 6, 7, 8, 8, 9, 10, 10]),
    isHighlighted: dice.chance(0.4),
  });
  const grid = <Item>(item: () => Item) =>
    Array.from({ length: SIZE }, () => Array.from({ length: SIZE }, item));
  return {
    premiums: grid(() => dice.oneOf('...dtDT')).map((row) => row.join('')),
    tiles: grid(() => (dice.chance(0.55) ? anyTile() : undefined)),
    rack: Array.from({ length: 3 + dice.below(5) }, anyTile).map((tile) =>
      tile.isBlank ? { ...tile, letter: '?' } : tile,
    ),
  };
}

function answersFor(theme: Theme, tile: DrawnTile): Sample['answers'] {
  const value = `${shownValue(theme, tile) ?? 'none'}`;
  if (tile.letter === '?') return { face: theme.tile.unplayedBlank || 'bare', value };
  return {
    face: tile.letter,
    value,
    style: tile.isBlank && marksBlanks(theme) ? 'marked' : 'plain',
  };
}

/** Every tile, and half of the empty squares. */
function boardSamples(
  dice: Dice,
  theme: Theme,
  { tiles, premiums }: Scene,
  drawing: Drawing,
): Sample[] {
  return tiles.flatMap((line, row) =>
    line.flatMap((tile, column) => {
      const box = drawing.squareAt(row, column);
      if (tile) return { box, answers: answersFor(theme, tile) };
      const isCentre = row === column && 2 * row + 1 === SIZE;
      const label = theme.square.labels && !isCentre ? premiums[row][column] : '.';
      return dice.chance(0.5) ? { box, answers: { face: 'bare', label } } : [];
    }),
  );
}

/** Draws a move's score at a square's corner, or a message over a few squares. */
function coverSome(
  dice: Dice,
  theme: Theme,
  { canvas, squareAt }: Drawing,
  samples: Sample[],
): Sample[] {
  const square = squareAt(dice.below(SIZE), dice.below(SIZE));
  const isMessage = dice.chance(0.25);
  const cover = isMessage
    ? within(
        square,
        dice.between(2, 4),
        dice.between(0.8, 1.4),
        dice.between(-0.5, 0.5),
        dice.between(-0.5, 0.5),
      )
    : within(
        square,
        dice.between(0.45, 0.8),
        0.44,
        dice.oneOf([-0.5, 0.5]),
        dice.oneOf([-0.45, 0.45]),
      );
  drawWidget(canvas.getContext('2d'), dice, theme, cover, true);
  return samples.map(({ box, answers }) => ({
    box,
    answers: overlaps(cover, scaled(box, 0.15)) ? { face: 'other' } : answers,
  }));
}

/** Boxes that are no square: clutter, the board's surroundings, and boxes astride two rack tiles. */
function strayBoxes(dice: Dice, { clutter, squareAt, rack }: Drawing): Box[] {
  const line = () => dice.below(SIZE);
  const tile = rack[dice.below(rack.length - 1)];
  const widgets = [dice.oneOf(clutter), dice.oneOf(clutter), dice.oneOf(clutter)].filter(Boolean);
  return [
    ...widgets.map((box) => within(box, box.height / box.width, 1)),
    squareAt(-1, line()),
    squareAt(line(), dice.oneOf([-1, SIZE])),
    within(tile, 1, 1, dice.between(0.4, 0.65)),
    dice.chance(0.5)
      ? scaled(tile, dice.between(0.35, 0.55))
      : within(tile, 1, 1, 0, dice.oneOf([-0.5, 0.5])),
  ];
}

/** The box in the shrunk picture, found no more exactly than the reader will find it. */
function misplaced(dice: Dice, { x, y, width, height }: Box, scale: number): Box {
  const slip = (most: number) => dice.between(-most, most) * dice.between(0.3, 1);
  const size = 1 + slip(0.12);
  const box = { x: x * scale, y: y * scale, width: width * scale, height: height * scale };
  return within(box, size + slip(0.04), size + slip(0.04), slip(0.1), slip(0.1));
}
