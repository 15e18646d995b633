/** A whole screenshot of a game, in an imagined app. */
import { type Canvas, createCanvas } from '@napi-rs/canvas';
import sharp from 'sharp';
import { columnName } from '../../src/engines/crossword/index.ts';
import { type Box, type Picture, scaled } from '../../src/engines/screenshot/picture.ts';
import { apartFrom, css, inkOn } from './colours.ts';
import type { Dice } from './dice.ts';
import { drawClutter } from './draw-clutter.ts';
import { type DrawnTile, drawSquare, drawTile } from './draw-square.ts';
import { addGrain, fillBox, type Pen, within, write } from './pen.ts';
import type { Theme } from './theme.ts';

export interface Scene {
  premiums: readonly string[];
  tiles: (DrawnTile | undefined)[][];
  rack: DrawnTile[];
}

export interface Drawing {
  canvas: Canvas;
  /** Where each square is. Rows and columns past the board's edge have a place too. */
  squareAt(row: number, column: number): Box;
  board: Box;
  rack: Box[];
  clutter: Box[];
}

const RACK_SLOTS = 7;

/** `pitch` is the side of a square in pixels. A wide window has a panel beside the board. */
export function draw(
  dice: Dice,
  theme: Theme,
  scene: Scene,
  pitch: number,
  isWide = false,
): Drawing {
  const side = scene.premiums.length * pitch;
  const margin =
    pitch * (theme.hasCoordinates ? dice.between(0.7, 1.2) : dice.oneOf([0, 0.2, 0.8]));
  const step = Math.min(theme.rack.size * pitch * (1 + theme.rack.gap), side / RACK_SLOTS);
  const strip = pitch * dice.between(1, 1.8);
  const board = {
    x: margin + (isWide ? side * dice.between(0, 0.5) : 0),
    y: strip + margin + pitch * dice.between(0.2, 1),
    width: side,
    height: side,
  };
  const rackTop = board.y + side + pitch * dice.between(0.2, 1.6);
  const footer = rackTop + step + pitch * dice.between(0.1, 0.5);
  const panel = board.x + side + margin;
  const canvas = createCanvas(
    Math.ceil(panel + (isWide ? 0.6 * side : 0)),
    Math.ceil(footer + strip),
  );
  const pen = canvas.getContext('2d');
  fillBox(pen, { x: 0, y: 0, width: canvas.width, height: canvas.height }, 0, css(theme.page));

  const squareAt = (row: number, column: number) => ({
    x: board.x + column * pitch,
    y: board.y + row * pitch,
    width: pitch,
    height: pitch,
  });
  drawBoard(pen, dice, theme, scene, board, squareAt);
  const tray = {
    x: board.x + (side - RACK_SLOTS * step) / 2,
    y: rackTop,
    width: RACK_SLOTS * step,
    height: step,
  };
  const rack = drawRack(pen, dice, theme, scene.rack, tray);
  const strips = [
    { x: 0, y: 0, width: canvas.width, height: strip },
    { x: 0, y: footer, width: canvas.width, height: strip },
    { ...tray, x: 0, width: tray.x - step / 2 },
    { ...tray, x: tray.x + tray.width + step / 3, width: tray.x - board.x },
    ...[1, 4, 7].map((row) => ({
      x: panel + pitch / 2,
      y: board.y + row * pitch,
      width: canvas.width - panel,
      height: strip,
    })),
  ];
  const clutter = strips.flatMap((each) => drawClutter(pen, dice, theme, each));
  return { canvas, squareAt, board, rack, clutter };
}

function drawBoard(
  pen: Pen,
  dice: Dice,
  theme: Theme,
  { premiums, tiles }: Scene,
  board: Box,
  squareAt: Drawing['squareAt'],
) {
  const size = premiums.length;
  const middle = (size - 1) / 2;
  fillBox(pen, scaled(board, 1 + theme.square.gap / size), 0, css(theme.square.lines));
  premiums.forEach((line, row) => {
    [...line].forEach((premium, column) => {
      drawSquare(pen, theme, squareAt(row, column), premium, row === middle && column === middle);
    });
  });
  addGrain(pen, dice, board, theme.grain, 8 * size);
  tiles.forEach((line, row) => {
    line.forEach((tile, column) => {
      if (tile) drawTile(pen, dice, theme, scaled(squareAt(row, column), 1 - theme.tile.gap), tile);
    });
  });
  if (!theme.hasCoordinates) return;
  const lettering = { font: theme.textFont, ink: inkOn(dice, theme.page) };
  const height = dice.between(0.2, 0.36);
  for (let line = 0; line < size; line++) {
    write(pen, columnName(line), within(squareAt(-1, line), 0.6, height, 0, 0.15), lettering);
    write(pen, `${line + 1}`, within(squareAt(line, -1), 0.6, height, 0.15), lettering);
  }
}

function drawRack(pen: Pen, dice: Dice, theme: Theme, tiles: DrawnTile[], tray: Box): Box[] {
  const { gap, hasSlots, isCentred } = theme.rack;
  const slotAt = (slot: number) =>
    scaled({ ...tray, x: tray.x + slot * tray.height, width: tray.height }, 1 / (1 + gap));
  const hollow = css(apartFrom(dice, theme.page, 18));
  for (let slot = 0; hasSlots && slot < RACK_SLOTS; slot++)
    fillBox(pen, slotAt(slot), theme.tile.radius, hollow);
  const first = isCentred && !hasSlots ? (RACK_SLOTS - tiles.length) / 2 : 0;
  return tiles.map((tile, slot) => {
    drawTile(pen, dice, theme, slotAt(first + slot), tile);
    return slotAt(first + slot);
  });
}

export interface Sending {
  /** How much smaller the picture is made. */
  scale?: number;
  /** Of the JPEG that it is saved as, if it is. */
  quality?: number;
}

/** The drawing's pixels, as they are once a chat app has sent them on. */
export async function pixelsOf(
  canvas: Canvas,
  { scale = 1, quality }: Sending = {},
): Promise<Picture> {
  const raw = { width: canvas.width, height: canvas.height, channels: 4 } as const;
  const width = Math.round(canvas.width * scale);
  const height = Math.round(canvas.height * scale);
  const shrunk = sharp(canvas.data(), { raw }).resize(width, height, { fit: 'fill' });
  const sent = quality ? sharp(await shrunk.jpeg({ quality }).toBuffer()) : shrunk;
  return { width, height, data: await sent.ensureAlpha().raw().toBuffer() };
}
