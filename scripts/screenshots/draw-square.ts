/** An empty square, and a tile. */
import type { Box } from '../../src/engines/screenshot/picture.ts';
import { scaled } from '../../src/engines/screenshot/picture.ts';
import { anyColour, apartFrom, css, inkOn, lighter, lightnessOf } from './colours.ts';
import type { Dice } from './dice.ts';
import { addGrain, fillBox, outlineBox, type Pen, traceStar, within, write } from './pen.ts';
import type { Theme } from './theme.ts';

export function drawSquare(
  pen: Pen,
  { square }: Theme,
  box: Box,
  premium: string,
  isCentre: boolean,
) {
  const kind = 'dtDT'.indexOf(premium);
  const { face, ink } = square.premiums[kind] ?? { face: square.plain, ink: square.lines };
  fillBox(pen, scaled(box, 1 - square.gap), square.radius, css(face));
  if (isCentre) {
    traceStar(pen, scaled(box, square.labelWidth), 5, 0.45);
    pen.fillStyle = css(ink);
    pen.fill();
    return;
  }
  const pips = kind < 0 || square.labels || !square.pips ? 0 : 2 + (kind % 2);
  for (let pip = 0; pip < pips; pip++) {
    traceStar(pen, within(box, 0.2, 0.2, 0.24 * (pip - (pips - 1) / 2)), 5, square.pips);
    pen.fillStyle = css(ink);
    pen.fill();
  }
  const lines = square.labels?.[kind]?.split(' ') ?? [];
  const longest = Math.max(...lines.map((line) => line.length));
  const height = Math.min((1.15 * square.labelWidth) / longest, 0.5 / lines.length);
  lines.forEach((line, index) => {
    const down = 1.4 * height * (index - (lines.length - 1) / 2);
    write(pen, line, within(box, 0.85, height, 0, down), { font: square.labelFont, ink });
  });
}

export interface DrawnTile {
  /** In upper case. It is `?` for a blank that has not been played. */
  letter: string;
  isBlank: boolean;
  value: number;
  isHighlighted: boolean;
}

/** The number that a tile shows, if any. */
export function shownValue({ tile }: Theme, { isBlank, value }: DrawnTile): number | undefined {
  if (!tile.hasValues) return undefined;
  return isBlank ? (tile.blank === 'zero' ? 0 : undefined) : value;
}

export function drawTile(pen: Pen, dice: Dice, theme: Theme, box: Box, drawn: DrawnTile): void {
  const { tile } = theme;
  const { face, ink } = tile.colours[Number(drawn.isHighlighted)];
  drawFace(pen, dice, theme, box, face);
  const [right, below] = tile.corner;
  const value = shownValue(theme, drawn);
  if (value !== undefined) {
    const reach = 0.5 - tile.valueInset;
    const place = within(
      box,
      0.34,
      tile.valueHeight,
      right * (reach - 0.17),
      below * (reach - tile.valueHeight / 2),
    );
    write(pen, `${value}`, place, { font: tile.valueFont, ink, align: right });
  }
  const shift = tile.hasValues ? [-right * tile.shift[0], -below * tile.shift[1]] : [];
  const place = within(box, 0.74, tile.letterHeight, ...shift);
  if (drawn.letter === '?') {
    if (tile.unplayedBlank) write(pen, tile.unplayedBlank, place, { ...tile, ink });
  } else if (drawn.isBlank) drawBlank(pen, dice, theme, box, place, drawn);
  else write(pen, drawn.letter, place, { ...tile, ink });
}

function drawFace(pen: Pen, dice: Dice, { tile, grain }: Theme, box: Box, face: Theme['page']) {
  const top = { ...box, height: box.height * (1 - tile.bevel) };
  if (tile.bevel) fillBox(pen, box, tile.radius, css(lighter(face, -45)));
  const sheen = pen.createLinearGradient(box.x, box.y, box.x + box.width / 3, box.y + box.height);
  sheen.addColorStop(0, css(lighter(face, tile.sheen)));
  sheen.addColorStop(1, css(lighter(face, -tile.sheen)));
  fillBox(pen, top, tile.radius, sheen);
  addGrain(pen, dice, top, grain, 8);
  if (!tile.outline) return;
  const outline = lighter(face, lightnessOf(face) > 80 ? -70 : 70);
  outlineBox(pen, scaled(box, 1 - tile.outline), tile.radius, outline, tile.outline * box.width);
}

function drawBlank(pen: Pen, dice: Dice, { tile }: Theme, box: Box, place: Box, drawn: DrawnTile) {
  const { face, ink: usual } = tile.colours[Number(drawn.isHighlighted)];
  const ink = tile.hasBlankInk ? anyColour(dice, lightnessOf(face) > 140 ? 60 : 220, 1) : usual;
  const mark = scaled(box, tile.blankSize);
  const inMark = within(mark, 0.7, tile.blankLetter);
  const thickness = box.width * dice.between(0.03, 0.07);
  switch (tile.blank) {
    case 'disc': {
      const disc = dice.chance(0.5) ? ink : apartFrom(dice, face, dice.between(50, 120));
      fillBox(pen, mark, dice.oneOf([0.5, 0.5, 0.15]), css(disc));
      return write(pen, drawn.letter, inMark, {
        ...tile,
        ink: dice.chance(0.5) ? face : inkOn(dice, disc),
      });
    }
    case 'ring':
    case 'box':
      outlineBox(pen, mark, tile.blank === 'ring' ? 0.5 : 0.1, ink, thickness);
      return write(pen, drawn.letter, inMark, { ...tile, ink });
    case 'diamond':
      traceStar(pen, scaled(box, 0.98), 2, dice.between(0.72, 0.9));
      pen.strokeStyle = css(ink);
      pen.lineWidth = thickness;
      pen.stroke();
      return write(pen, drawn.letter, scaled(inMark, 0.8), { ...tile, ink });
    case 'lozenge':
      traceStar(pen, scaled(box, 0.98), 2, dice.between(0.72, 0.85));
      pen.fillStyle = css(ink);
      pen.fill();
      return write(pen, drawn.letter, scaled(inMark, 0.9), { ...tile, ink: face });
    case 'lower case':
      return write(pen, drawn.letter.toLowerCase(), place, { ...tile, ink });
    default:
      return write(pen, drawn.letter, place, { ...tile, ink });
  }
}
