/** How often screenshots are read rightly: our own drawings, or a folder of real ones. */

import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { median } from 'simple-statistics';
import { diceFor } from '../../scripts/screenshots/dice.ts';
import { pixelsOf, type Sending } from '../../scripts/screenshots/draw.ts';
import { type DrawnGame, drawnGame } from '../../scripts/screenshots/drawn-game.ts';
import { heldOutFonts } from '../../scripts/screenshots/fonts.ts';
import { builtInLexicon } from '../../src/cli/board/picture.ts';
import { InputError } from '../../src/engines/common/index.ts';
import { type Board, nameOfSquare, PRESETS, parseCgp } from '../../src/engines/crossword/index.ts';
import { readInAnyLanguage } from '../../src/engines/screenshot/index.ts';
import { loadLexicon } from '../../src/library/index.ts';

interface Options {
  folder?: string;
  count: number;
  seed: number;
  /** Each picture is shrunk until it is at most this many pixels a side, and saved as a JPEG of this quality. */
  side?: number;
  quality?: number;
}

type Case = DrawnGame & { name: string };

export async function accuracy(options: Options): Promise<void> {
  const results: Awaited<ReturnType<typeof check>>[] = [];
  for await (const each of options.folder ? realOnes(options.folder, options) : drawings(options)) {
    const result = await check(each);
    if (result.faults) console.error(`${each.name}: ${result.faults}`);
    results.push(result);
  }
  const share = (count: number) => `${count} (${((100 * count) / results.length).toFixed(1)}%)`;
  const count = (
    flag: 'isBoardRight' | 'isRackRight' | 'isGameRight' | 'isSilent' | 'isRefused' | 'doubts',
  ) => share(results.filter((result) => result[flag]).length);
  console.table({
    Pictures: results.length,
    'Whole board right': count('isBoardRight'),
    'Whole rack right': count('isRackRight'),
    'Preset and premiums right': count('isGameRight'),
    'A wrong square not marked': count('isSilent'),
    'Some square marked': count('doubts'),
    Refused: count('isRefused'),
    'Median milliseconds': Math.round(median(results.map(({ time }) => time))),
  });
}

/** A third of them are as a chat app leaves them. */
async function* drawings({ count, seed: first }: Options): AsyncGenerator<Case> {
  const fonts = heldOutFonts();
  for (let seed = first; seed < first + count; seed++) {
    const dice = diceFor(seed);
    const preset = dice.oneOf(PRESETS);
    const language = preset === 'standard' ? dice.oneOf(['en', 'en', 'fr', 'es'] as const) : 'en';
    const pitch = dice.between(36, 76);
    const sent =
      seed % 3 === 0 ? { scale: dice.between(26, 36) / pitch, quality: 45 + dice.below(35) } : {};
    const drawn = await drawnGame(await loadLexicon(language), fonts, seed, {
      preset,
      pitch,
      isRandom: preset === 'wordfeud' && dice.chance(0.5),
      isWide: dice.chance(0.3),
      ...sent,
    });
    yield { ...drawn, name: `Seed ${seed}` };
  }
}

/** Each picture has its right answer beside it, in a file of the same name that ends in `.cgp`. */
async function* realOnes(
  folder: string,
  { side = Number.POSITIVE_INFINITY, quality }: Options,
): AsyncGenerator<Case> {
  for (const name of globSync('*.{png,jpg}', { cwd: folder }).sort()) {
    const file = join(folder, name);
    const { board, racks } = parseCgp(readFileSync(file.replace(/\w+$/, 'cgp'), 'utf8'));
    const image = await loadImage(file);
    const canvas = createCanvas(image.width, image.height);
    canvas.getContext('2d').drawImage(image, 0, 0);
    const sending: Sending = {
      scale: Math.min(1, side / Math.max(image.width, image.height)),
      quality,
    };
    yield { name, board, rack: racks[0], picture: await pixelsOf(canvas, sending) };
  }
}

async function check({ picture, board, rack }: Case) {
  const start = performance.now();
  const reading = await readInAnyLanguage(picture, builtInLexicon).catch((error) => {
    if (error instanceof InputError) return error;
    throw error;
  });
  const time = performance.now() - start;
  if (reading instanceof InputError) return { time, isRefused: true, faults: reading.message };

  const read = parseCgp(reading.cgp);
  const wrongTiles = differences(
    board,
    (row, column) => read.board.squares[row]?.[column] !== board.squares[row][column],
  );
  const wrongPremiums = differences(
    board,
    (row, column) =>
      !board.squares[row][column] &&
      read.board.layout.premiums[row]?.[column] !== board.layout.premiums[row][column],
  );
  const wrong = [...wrongTiles, ...wrongPremiums];
  const sorted = (tiles: string) => [...tiles].sort().join('');
  const isRackRight = sorted(read.racks[0]) === sorted(rack);
  const isPresetRight = read.board.preset === board.preset;
  const faults = [
    ...wrong.map((square) => (reading.doubtful.includes(square) ? square : `${square} unmarked`)),
    ...(isRackRight ? [] : [`rack ${read.racks[0]} for ${rack}`]),
    ...(isPresetRight ? [] : [`preset ${read.board.preset}`]),
  ];
  return {
    time,
    isBoardRight: wrongTiles.length === 0,
    isRackRight,
    isGameRight: isPresetRight && wrongPremiums.length === 0,
    isSilent: wrong.some((square) => !reading.doubtful.includes(square)),
    doubts: reading.doubtful.length,
    faults: faults.slice(0, 8).join(', '),
  };
}

const differences = ({ squares }: Board, differs: (row: number, column: number) => boolean) =>
  squares.flatMap((marks, row) =>
    marks.flatMap((_, column) => (differs(row, column) ? nameOfSquare({ row, column }) : [])),
  );
