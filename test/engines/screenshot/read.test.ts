import { describe, expect, test } from 'vitest';
import {
  columnName,
  emptyBoard,
  findMoves,
  parseCgp,
} from '../../../src/engines/crossword/index.ts';
import { readBoardImage, readInAnyLanguage } from '../../../src/engines/screenshot/index.ts';
import { loadLexicon } from '../../../src/library/index.ts';
import {
  boxOf,
  covered,
  decoded,
  drawn,
  plainPicture,
  sharpOf,
  sorted,
} from '../../support/screenshots.ts';

const english = await loadLexicon('en');
const game = await drawn(1, { turns: 12 });
const reading = readBoardImage(game.picture);

function expectRight({ cgp }, { board, rack }) {
  const read = parseCgp(cgp);
  expect(read.board.squares).toEqual(board.squares);
  expect(read.board.preset).toBe(board.preset);
  expect(sorted(read.racks[0])).toBe(sorted(rack));
  return read;
}

const reasonOf = (picture) => {
  try {
    return readBoardImage(picture).cgp;
  } catch (error) {
    return error.reason;
  }
};

describe('a screenshot is read', () => {
  test.for([
    ['on a phone', 2, { pitch: 72, turns: 22 }],
    ['in a wide window', 3, { isWide: true, preset: 'words-with-friends' }],
    ['shrunk and saved as JPEG', 4, { pitch: 60, scale: 0.5, quality: 60, preset: 'wordfeud' }],
    ['before the first move', 5, { turns: 0 }],
  ])('%s', async ([, seed, options]) => {
    const drawing = await drawn(seed, options);
    const read = expectRight(readBoardImage(drawing.picture, { lexicon: english }), drawing);
    expect(read.board.layout).toEqual(drawing.board.layout);
  });

  test('with blanks on the board and on the rack', async () => {
    let seed = 10;
    let drawing = await drawn(seed, { turns: 14 });
    while (!drawing.rack.includes('?') || !/[a-z]/.test(`${drawing.board.squares}`))
      drawing = await drawn(++seed, { turns: 14 });
    expectRight(readBoardImage(drawing.picture), drawing);
  });

  test("so that Wordfeud's random board scores rightly", async () => {
    const drawing = await drawn(6, { preset: 'wordfeud', isRandom: true, turns: 8 });
    const { board } = expectRight(readBoardImage(drawing.picture), drawing);
    const movesOn = (each) => findMoves(english, each, drawing.rack, { limit: 200 }).moves;
    expect(movesOn(board)).toEqual(movesOn(drawing.board));
  });

  test('on a small board', async () => {
    const premiums = emptyBoard()
      .layout.premiums.slice(2, 13)
      .map((row) => row.slice(2, 13));
    const drawing = await drawn(6, {
      preset: 'words-with-friends',
      layout: { premiums, bonus: 35 },
      turns: 6,
    });
    const { board } = expectRight(readBoardImage(drawing.picture), drawing);
    expect(findMoves(english, board, 'RETAINS')).toEqual(
      findMoves(english, drawing.board, 'RETAINS'),
    );
  });

  test.for([
    ['fr', 'french', 2],
    ['es', 'spanish', 20],
  ])('in %s, and names the language', async ([language, name, turns]) => {
    const drawing = await drawn(7, { language, turns });
    const builtIn = async (each) =>
      ['en', 'fr', 'es'].includes(each) ? loadLexicon(each) : undefined;
    const { options } = expectRight(await readInAnyLanguage(drawing.picture, builtIn), drawing);
    expect(options).toEqual([['ld', name]]);
  });

  test('in a corner of a large window that has long lines of its own', async () => {
    const { picture, ...right } = await drawn(1, { turns: 12, pitch: 26 });
    const window = sharpOf(picture).extend({
      top: 300,
      left: 200,
      right: 1_400,
      bottom: 200,
      background: 'white',
    });
    const banner = { create: { width: 2_000, height: 81, channels: 3, background: 'navy' } };
    const whole = sharpOf(await decoded(window)).composite([{ input: banner, left: 0, top: 8 }]);
    expectRight(readBoardImage(await decoded(whole)), right);
  });

  test("with the tiles' own values, on another game's squares", async () => {
    const { layout } = emptyBoard({ preset: 'wordfeud' });
    const drawing = await drawn(2, { layout, turns: 14 });
    const read = readBoardImage(drawing.picture);
    expect(expectRight(read, drawing).board.layout.premiums).toEqual(layout.premiums);
    expect(read).toMatchObject({
      language: 'en',
      warnings: [expect.stringMatching(/bonus .* 50/)],
    });
  });

  test('in the expected language, where the tiles would suit two', async () => {
    const { picture } = await drawn(3, { turns: 0 });
    const languageWith = (lexicon) => readBoardImage(picture, { lexicon }).language;
    expect([languageWith(english), languageWith(await loadLexicon('fr'))]).toEqual(['en', 'fr']);
  });

  test('when its empty parts are see-through', () => {
    const data = Uint8ClampedArray.from(game.picture.data).fill(0, 0, 40 * game.picture.width);
    expectRight(readBoardImage({ ...game.picture, data }), game);
    expect(data[0]).toBe(0);
  });

  test('without its rack, and says so', async () => {
    const { y, height } = reading.frame;
    const crop = { left: 0, top: 0, width: game.picture.width, height: Math.round(y + height) + 2 };
    const cropped = readBoardImage(await decoded(sharpOf(game.picture).extract(crop)));
    expectRight(cropped, { ...game, rack: '' });
    expect(cropped.rackWarning).toBe('No rack was found in the picture.');
  });
});

describe('doubts', () => {
  test.for([20, 21, 22, 23, 24, 25])(
    'mark every wrong square of the unaltered theme %i, small and as JPEG',
    async (seed) => {
      const { picture, board } = await drawn(seed, { restyle: undefined, scale: 0.6, quality: 50 });
      const { cgp, doubtful } = readBoardImage(picture, { lexicon: english });
      const unmarked = ({ squares }) =>
        squares.map((marks, row) =>
          marks.filter((_, column) => !doubtful.includes(`${columnName(column)}${row + 1}`)),
        );
      expect(unmarked(parseCgp(cgp).board)).toEqual(unmarked(board));
      expect(doubtful.length).toBeLessThan(8);
    },
  );

  test('a clear picture has none', () => {
    expectRight(reading, game);
    expect(reading).toMatchObject({ doubtful: [], doubts: [] });
    expect([reading.warnings, reading.rackWarning]).toEqual([undefined, undefined]);
  });

  test.for(['H8', 'A1'])('%s is one when something covers it', (square) => {
    const { doubtful, doubts } = readBoardImage(covered(game.picture, boxOf(reading, square)));
    expect(doubtful).toContain(square);
    const { box, choices } = doubts.find(({ at }) => at === square);
    expect(box.x).toBeCloseTo(boxOf(reading, square).x, -0.5);
    expect(new Set(choices).size).toBe(4);
  });

  test('a premium that a known board does not have is one, and is read as it looks', async () => {
    const { premiums, bonus } = emptyBoard().layout;
    const layout = { premiums: premiums.with(0, `.T${premiums[0].slice(2)}`), bonus };
    const { cgp, doubts } = readBoardImage((await drawn(6, { layout, turns: 3 })).picture);
    expect(parseCgp(cgp).board.layout).toEqual(layout);
    expect(doubts).toMatchObject([
      { at: 'A1', premium: '.' },
      { at: 'B1', premium: 'T' },
    ]);
  });

  test('of two racks, the one below the board is read, with a warning', async () => {
    const { x, y, height } = reading.rackBoxes[0];
    const part = {
      left: Math.round(x) - 3,
      top: Math.round(y) - 3,
      width: Math.round(5 * height),
      height: Math.round(height) + 6,
    };
    const input = await sharpOf(game.picture).extract(part).png().toBuffer();
    const both = readBoardImage(
      await decoded(sharpOf(game.picture).composite([{ input, left: 50, top: 0 }])),
    );
    expectRight(both, game);
    expect(both.rackWarning).toMatch(/More tiles lie beside the board/);
  });

  test('a rack that lacks a tile is not passed as whole', () => {
    const { rackWarning, doubts } = readBoardImage(covered(game.picture, reading.rackBoxes[3]));
    expect([rackWarning, ...doubts.map(({ at }) => `Tile ${at}`)].join()).toMatch(
      /Only 6 of|Tile 4/,
    );
  });

  test('tiles with no values get a warning about blanks', async () => {
    const restyle = (theme) => ({
      ...theme,
      tile: { ...theme.tile, hasValues: false, blank: 'disc' },
    });
    const { warnings } = readBoardImage((await drawn(1, { restyle })).picture);
    expect(warnings.join()).toMatch(/no values, so a blank/);
  });
});

const labelled = await drawn(6, { layout: emptyBoard().layout, turns: 4 });
const labelledReading = readBoardImage(labelled.picture);

describe('refusals', () => {
  test('a board that is cut off', async () => {
    const { x, width } = reading.frame;
    const crop = {
      left: 0,
      top: 0,
      width: Math.round(x + (width * 11) / 15),
      height: game.picture.height,
    };
    const picture = await decoded(sharpOf(game.picture).extract(crop));
    expect(() => readBoardImage(picture)).toThrow(/about 11 by 15 squares.*zoom out/);
  });

  test.for([11, 13])('a corner of %i squares a side, which is no small board', async (side) => {
    const { x, y, width } = labelledReading.frame;
    const [left, top, length] = [x, y, (width * side) / 15].map(Math.round);
    const crop = { left, top, width: length, height: length };
    expect(reasonOf(await decoded(sharpOf(labelled.picture).extract(crop)))).toBe('board_size');
  });

  test('the middle of a board, though it is symmetrical', async () => {
    const { x, y, width } = boxOf(labelledReading, 'C3');
    const [left, top, length] = [x, y, 11 * width].map(Math.round);
    const crop = { left, top, width: length, height: length };
    expect(reasonOf(await decoded(sharpOf(labelled.picture).extract(crop)))).toBe('board_size');
  });

  test('a grid with no premium squares', async () => {
    const layout = { premiums: Array(15).fill('.'.repeat(15)), bonus: 50 };
    expect(reasonOf((await drawn(1, { layout })).picture)).toBe('no_premiums');
  });

  test('a board that is askew, as in a photograph', async () => {
    const picture = await decoded(sharpOf(game.picture).rotate(6, { background: '#753' }));
    expect(() => readBoardImage(picture)).toThrow(/photographs of real boards/);
  });

  test.for([
    [1, 1],
    [900, 1],
    [1, 900],
    [400, 400],
  ])('a plain picture of %i by %i', ([width, height]) => {
    expect(reasonOf(plainPicture(width, height))).toBe('no_board');
  });

  test('what is not decoded pixels, or is too many', () => {
    const data = new Uint8Array(16);
    expect(reasonOf(undefined)).toBe('unexpected');
    expect(reasonOf(Buffer.from('\x89PNG'))).toBe('unexpected');
    expect(reasonOf({ width: 2, height: 3, data })).toBe('pixel_count');
    expect(reasonOf({ width: 2.5, height: 2, data })).toBe('not_in_range');
    expect(reasonOf({ width: 10_000, height: 10_000, data })).toBe('too_many');
  });
});
