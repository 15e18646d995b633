/** A game in progress, drawn in an imagined app, with the right reading of it. */
import { shuffled } from '../../src/engines/common/index.ts';
import {
  type Board,
  emptyBoard,
  isBlank,
  type Layout,
  newGame,
  type Preset,
  tileSetUnder,
} from '../../src/engines/crossword/index.ts';
import type { Lexicon } from '../../src/engines/lexicon/index.ts';
import type { Picture } from '../../src/engines/screenshot/picture.ts';
import { marksOf } from '../../src/engines/tiles/index.ts';
import { type Dice, diceFor } from './dice.ts';
import { draw, pixelsOf, type Scene, type Sending } from './draw.ts';
import type { Fonts } from './fonts.ts';
import { anyTheme, type Theme } from './theme.ts';

export interface DrawnGameOptions extends Sending {
  preset?: Preset;
  layout?: Layout;
  /** Shuffles the premium squares, as Wordfeud's random board does. */
  isRandom?: boolean;
  turns?: number;
  /** The side of a square in pixels, before any shrinking. */
  pitch?: number;
  isWide?: boolean;
  restyle?: (theme: Theme) => Theme;
}

export interface DrawnGame {
  picture: Picture;
  board: Board;
  rack: string;
}

/** The network is fitted to the themes of the seeds from 0 up. These are far above them. */
const HELD_OUT_SEEDS = 2 ** 31;

export async function drawnGame(
  lexicon: Lexicon,
  fonts: Fonts,
  seed: number,
  options: DrawnGameOptions = {},
): Promise<DrawnGame> {
  const dice = diceFor(HELD_OUT_SEEDS + seed);
  const {
    preset = 'standard',
    turns = 2 + dice.below(22),
    pitch = 48,
    isRandom,
    restyle,
  } = options;
  let theme = anyTheme(dice, fonts);
  const layout = isRandom ? randomLayout(dice, preset) : options.layout;
  // No one could play on an unknown board without its labels.
  while (layout && !theme.square.labels) theme = anyTheme(dice, fonts);

  const game = newGame(lexicon, {
    seed,
    preset,
    layout,
  });
  let before = game.board;
  for (let turn = 0; turn < turns && !game.over; turn++) {
    before = game.board;
    game.play(game.bestMove());
  }
  const { board, racks, toMove } = game;
  const rack = shuffled(marksOf('rack', racks[toMove]), dice.below);
  const tileSet = tileSetUnder(lexicon.tileSet, preset);
  const tileOf = (mark: string, isHighlighted: boolean) => {
    const letter = mark.replace(/[[\]]/g, '').toUpperCase();
    const value = tileSet.values[tileSet.tileOf(letter)];
    return { letter, value, isBlank: isBlank(mark) || mark === '?', isHighlighted };
  };
  const scene: Scene = {
    premiums: board.layout.premiums,
    tiles: board.squares.map((marks, row) =>
      marks.map((mark, column) =>
        mark ? tileOf(mark, before.squares[row][column] === '') : undefined,
      ),
    ),
    rack: rack.map((mark) => tileOf(mark, false)),
  };
  const { canvas } = draw(dice, restyle?.(theme) ?? theme, scene, pitch, options.isWide);
  return { picture: await pixelsOf(canvas, options), board, rack: racks[toMove] };
}

function randomLayout(dice: Dice, preset: Preset) {
  const { premiums, bonus } = emptyBoard({ preset }).layout;
  const marks = shuffled([...premiums.join('')], dice.below).with((premiums.length ** 2) >> 1, '.');
  return {
    bonus,
    premiums: premiums.map((row, at) =>
      marks.slice(at * row.length, (at + 1) * row.length).join(''),
    ),
  };
}
