/** What an app shows beside its board: buttons, portraits, scores and names. */
import { type Box, scaled } from '../../src/engines/screenshot/picture.ts';
import { anyColour, css, inkOn } from './colours.ts';
import type { Dice } from './dice.ts';
import { fillBox, outlineBox, type Pen, traceStar, within, write } from './pen.ts';
import type { Theme } from './theme.ts';

const WORDS =
  'Pass Play Swap Shuffle Resign Menu Chat Undo Recall Done Hint Tiles left Your turn PLAY SUBMIT'.split(
    ' ',
  );
const SIGNS = ['«', '»', '<', '>', '+', '×', '=', '...', '#', '@', '!', '%'];

/** Fills a strip with clutter, and gives the box of each piece. */
export function drawClutter(pen: Pen, dice: Dice, theme: Theme, strip: Box): Box[] {
  const boxes: Box[] = [];
  for (let x = strip.x; ; ) {
    const height = strip.height * dice.between(0.55, 1);
    const width = dice.chance(0.6) ? height : height * dice.between(1.5, 3.5);
    x += strip.height * dice.between(0.1, 0.9);
    if (x + width > strip.x + strip.width) return boxes;
    const box = { x, y: strip.y + (strip.height - height) / 2, width, height };
    drawWidget(pen, dice, theme, box);
    boxes.push(box);
    x += width;
  }
}

export function drawWidget(
  pen: Pen,
  dice: Dice,
  theme: Theme,
  box: Box,
  isFilled = dice.chance(0.7),
) {
  const face = isFilled ? anyColour(dice, dice.between(20, 250)) : theme.page;
  const ink = inkOn(dice, face);
  const radius = dice.oneOf([0, 0.1, 0.2, 0.5]);
  if (isFilled) fillBox(pen, box, radius, css(face));
  else if (dice.chance(0.5)) outlineBox(pen, box, radius, ink, box.height / 25);
  const number = `${dice.below(dice.oneOf([10, 100, 600]))}`;
  const isWide = box.width > box.height;
  if (isWide || dice.chance(0.5)) {
    const text = dice.oneOf([number, dice.oneOf(WORDS), dice.oneOf(isWide ? WORDS : SIGNS)]);
    const height = text.length > 3 && !isWide ? 0.2 : dice.between(0.25, 0.55);
    write(pen, text, within(box, 0.85, height), { font: theme.textFont, ink });
    return;
  }
  traceStar(pen, scaled(box, dice.between(0.4, 0.8)), 2 + dice.below(6), dice.between(0.2, 0.7));
  pen.fillStyle = css(ink);
  pen.fill();
}
