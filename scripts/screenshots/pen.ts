/** The few shapes that the drawings are made of. */
import type { SKRSContext2D } from '@napi-rs/canvas';
import type { Colour } from '../../src/engines/screenshot/colour.ts';
import type { Box } from '../../src/engines/screenshot/picture.ts';
import { css } from './colours.ts';
import type { Dice } from './dice.ts';

export type Pen = SKRSContext2D;

/** The `radius` of the corners is a share of the height: 0.5 makes a square box a circle. */
export function fillBox(pen: Pen, box: Box, radius: number, paint: Pen['fillStyle']): void {
  pen.fillStyle = paint;
  trace(pen, box, radius);
  pen.fill();
}

export function outlineBox(pen: Pen, box: Box, radius: number, colour: Colour, thickness: number) {
  pen.strokeStyle = css(colour);
  pen.lineWidth = thickness;
  trace(pen, box, radius);
  pen.stroke();
}

function trace(pen: Pen, { x, y, width, height }: Box, radius: number): void {
  pen.beginPath();
  pen.roundRect(x, y, width, height, radius * height);
}

/** A star with this many points, or with a `waist` of 1 a polygon with twice as many corners. */
export function traceStar(pen: Pen, box: Box, points: number, waist: number): void {
  pen.beginPath();
  for (let corner = 0; corner < 2 * points; corner++) {
    const reach = corner % 2 ? waist : 1;
    const angle = (Math.PI * corner) / points;
    pen.lineTo(
      box.x + (box.width * (1 + reach * Math.sin(angle))) / 2,
      box.y + (box.height * (1 - reach * Math.cos(angle))) / 2,
    );
  }
  pen.closePath();
}

interface Lettering {
  font: string;
  ink: Colour;
  stretch?: number;
  slant?: number;
  /** How much thicker than the font's its strokes are, as a share of their height. */
  swell?: number;
  /** From -1, against the box's left side, to 1, against its right. */
  align?: number;
}

const capitalHeights = new Map<string, number>();

/** Text whose capitals are as high as the box. It is narrowed if it is wider than the box. */
export function write(
  pen: Pen,
  text: string,
  box: Box,
  { font, ink, stretch = 1, slant = 0, swell = 0, align = 0 }: Lettering,
) {
  pen.font = `100px ${font}`;
  const capital = capitalHeights.get(font) ?? pen.measureText('H').actualBoundingBoxAscent;
  capitalHeights.set(font, capital);
  const natural = pen.measureText(text).width;
  const scale = box.height / capital;
  const width = Math.min(box.width, natural * scale * stretch);
  pen.save();
  pen.translate(box.x + ((box.width - width) * (1 + align)) / 2, box.y + box.height);
  pen.scale(width / natural, scale);
  pen.transform(1, 0, -slant, 1, (-slant * capital) / 2, 0);
  pen.fillStyle = css(ink);
  pen.fillText(text, 0, 0);
  pen.strokeStyle = css(ink);
  pen.lineWidth = swell * capital;
  if (swell > 0) pen.strokeText(text, 0, 0);
  pen.restore();
}

/** A box of these shares of another's size, with its centre moved by these shares. */
export const within = (box: Box, width: number, height: number, across = 0, down = 0): Box => ({
  x: box.x + box.width * (0.5 + across - width / 2),
  y: box.y + box.height * (0.5 + down - height / 2),
  width: box.width * width,
  height: box.height * height,
});

/** Light and dark streaks, as in wood. */
export function addGrain(pen: Pen, dice: Dice, box: Box, strength: number, streaks: number): void {
  if (strength === 0) return;
  for (let streak = 0; streak < streaks; streak++) {
    const length = dice.between(0.3, 1);
    const along = dice.between(-0.5, 0.5) * (1 - length);
    const line = within(
      box,
      length,
      dice.between(0.2, 1) / streaks,
      along,
      dice.between(-0.45, 0.45),
    );
    const level = dice.oneOf([0, 255]);
    fillBox(pen, line, 0.5, css([level, level, level], strength));
  }
}
