/** The look of an imagined app. Lengths are shares of a square's side. */
import { type Colour, distance } from '../../src/engines/screenshot/colour.ts';
import { anyColour, apartFrom, inkOn } from './colours.ts';
import type { Dice } from './dice.ts';
import type { Fonts } from './fonts.ts';

/** The text on the squares `d`, `t`, `D` and `T`. A space starts a new line. */
const LABELS = [
  ['DL', 'TL', 'DW', 'TW'],
  ['DL', 'TL', 'DW', 'TW'],
  ['2L', '3L', '2W', '3W'],
  ['2L', '3L', '2W', '3W'],
  ['2×L', '3×L', '2×W', '3×W'],
  ['L×2', 'L×3', 'W×2', 'W×3'],
  ['2× LS', '3× LS', '2× WS', '3× WS'],
  ['DLS', 'TLS', 'DWS', 'TWS'],
  ['2× letter', '3× letter', '2× word', '3× word'],
  ['DOUBLE LETTER SCORE', 'TRIPLE LETTER SCORE', 'DOUBLE WORD SCORE', 'TRIPLE WORD SCORE'],
  ['LD', 'LT', 'MD', 'MT'],
  ['2L', '3L', '2M', '3M'],
  ['DL', 'TL', 'DP', 'TP'],
  ['2L', '3L', '2P', '3P'],
  ['DB', 'TB', 'DO', 'TO'],
  ['2B', '3B', '2W', '3W'],
];

const MARKED_BLANKS = ['disc', 'disc', 'ring', 'box', 'diamond', 'lozenge', 'lower case'] as const;
const PLAIN_BLANKS = ['no value', 'no value', 'no value', 'no value', 'zero', 'zero'] as const;

/** Where a tile's value is: to the right or left, and below or above. */
const CORNERS = [
  [1, 1],
  [1, 1],
  [1, 1],
  [1, 1],
  [1, -1],
  [1, -1],
  [1, -1],
  [-1, -1],
  [-1, 1],
];

export function anyTheme(dice: Dice, fonts: Fonts) {
  const anyFont = () => dice.oneOf(dice.oneOf(fonts));
  const lightness = dice.oneOf([
    dice.between(215, 255),
    dice.between(15, 70),
    dice.between(60, 220),
  ]);
  const plain = anyColour(dice, lightness, dice.between(0, 0.7) ** 2);
  const lines = apartFrom(
    dice,
    plain,
    dice.chance(0.6) ? dice.between(12, 40) : dice.between(40, 120),
  );
  const page = dice.oneOf([
    plain,
    lines,
    apartFrom(dice, plain, 20),
    anyColour(dice, dice.between(0, 255)),
  ]);
  const used = [plain, lines, page];
  /** A colour that is easily told from each one so far. */
  const newColour = (): Colour => {
    const colour = anyColour(dice, dice.between(45, 245));
    if (used.some((other) => distance(colour, other) < 60)) return newColour();
    used.push(colour);
    return colour;
  };
  const premiums = Array.from({ length: 4 }, newColour).map((face) => ({
    face,
    ink: inkOn(dice, face),
  }));
  const font = anyFont();
  const gap = dice.chance(0.6) ? dice.between(0.02, 0.06) : dice.between(0.06, 0.13);
  const radius = dice.chance(0.25) ? 0 : dice.between(0.03, 0.22);
  const outline = dice.chance(0.3) ? dice.between(0.015, 0.05) : 0;
  const bevel = dice.chance(0.3) ? dice.between(0.03, 0.09) : 0;
  const hasValues = dice.chance(0.93);
  const letterHeight = dice.between(0.36, 0.64);
  return {
    page,
    textFont: anyFont(),
    /** How strongly the board and the tiles are streaked, as wood is. */
    grain: dice.chance(0.2) ? dice.between(0.02, 0.09) : 0,
    square: {
      plain,
      lines,
      premiums,
      gap,
      radius: dice.chance(0.5) ? 0 : dice.between(0.03, 0.22),
      labels: dice.chance(0.75) ? dice.oneOf(LABELS) : undefined,
      /** Some boards mark their premiums with a dot or a star for each time that they multiply. */
      pips: dice.chance(0.3) ? dice.oneOf([0.45, 1]) : 0,
      labelFont: dice.chance(0.5) ? font : anyFont(),
      labelWidth: dice.between(0.5, 0.85),
    },
    tile: {
      /** The usual one, and the last move's or the other player's. */
      colours: Array.from({ length: 2 }, newColour).map((face) => ({
        face,
        ink: inkOn(dice, face),
      })),
      gap: dice.oneOf([0, gap, gap, dice.between(0, 0.12)]),
      radius,
      outline,
      bevel,
      sheen: dice.chance(0.35) ? dice.between(5, 25) : 0,
      font,
      letterHeight,
      stretch: dice.between(0.85, 1.15),
      /** These two make new fonts of the ones that there are. */
      slant: dice.chance(0.15) ? dice.between(-0.05, 0.15) : 0,
      swell: dice.chance(0.3) ? dice.between(0, 0.06) : 0,
      /** How far the letter gives way to the value, across and down. */
      shift: [dice.between(0, 0.1) + (letterHeight > 0.52 ? 0.03 : 0), dice.between(-0.03, 0.08)],
      hasValues,
      valueFont: dice.chance(0.6) ? font : anyFont(),
      valueHeight: dice.between(0.13, 0.26),
      /** A value lies on the tile's face, clear of its rim. */
      valueInset: Math.max(dice.between(0.03, 0.11), 0.3 * radius + outline, bevel + 0.01),
      corner: dice.oneOf(CORNERS),
      blank: dice.oneOf(hasValues ? [...MARKED_BLANKS, ...PLAIN_BLANKS] : MARKED_BLANKS),
      /** The height of a marked blank's letter, as a share of the mark's. */
      blankLetter: dice.between(0.42, 0.66),
      blankSize: dice.between(0.68, 0.9),
      hasBlankInk: dice.chance(0.3),
      unplayedBlank: dice.chance(0.25) ? '?' : '',
    },
    rack: {
      size: dice.oneOf([dice.between(0.85, 1.3), dice.between(1.2, 2)]),
      gap: dice.between(0.03, 0.16),
      hasSlots: dice.chance(0.4),
      isCentred: dice.chance(0.5),
    },
    hasCoordinates: dice.chance(0.45),
  };
}

export type Theme = ReturnType<typeof anyTheme>;

export const marksBlanks = ({ tile }: Theme) => MARKED_BLANKS.some((style) => style === tile.blank);
