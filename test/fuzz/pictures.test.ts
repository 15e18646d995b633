import { describe, expect, test } from 'vitest';
import { readPicture } from '../../src/cli/board/picture.ts';
import { pick } from '../../src/engines/common/random.ts';
import { parseCgp } from '../../src/engines/crossword/formats/cgp.ts';
import { readBoardImage } from '../../src/engines/screenshot/index.ts';
import { covered, decoded, drawn, sharpOf } from '../support/screenshots.ts';
import { accepts, fuzz, TIMEOUT } from './fuzz.ts';
import { mutateBytes } from './mutate.ts';

const { picture } = await drawn(1, { pitch: 24, turns: 10 });
const { width, height } = picture;

const anyBox = (random) => {
  const size = { width: 1 + random(width), height: 1 + random(height) };
  return { x: random(width - size.width + 1), y: random(height - size.height + 1), ...size };
};

/** Each gives the picture, damaged. */
const DAMAGE = [
  (random) => covered(picture, anyBox(random)),
  (random) => {
    const { x, y, ...size } = anyBox(random);
    return decoded(sharpOf(picture).extract({ left: x, top: y, ...size }));
  },
  (random) =>
    decoded(
      sharpOf(picture).resize(1 + random(2 * width), 1 + random(2 * height), { fit: 'fill' }),
    ),
  (random) =>
    decoded(
      sharpOf(picture)
        .rotate(pick([1, 2, 90, 180], random))
        .flop(random(2) === 0),
    ),
  (random) => decoded(sharpOf(picture).blur(0.4 + random(30) / 10)),
  (random) => ({
    ...picture,
    data: picture.data.map((level) => (random(20) ? level : random(256))),
  }),
];

function expectSound({ cgp, doubtful }) {
  expect([11, 15]).toContain(parseCgp(cgp).board.squares.length);
  for (const square of doubtful) expect(square).toMatch(/^[A-O]\d\d?$/);
}

describe('the screenshot reader gives a position or throws InputError', {
  timeout: TIMEOUT,
}, () => {
  test('pixels', () =>
    fuzz(
      [12, 600],
      (random) => pick(DAMAGE, random)(random),
      accepts(async (damaged) => expectSound(readBoardImage(await damaged))),
    ));

  test('files', async () => {
    const files = await Promise.all(
      ['png', 'jpeg', 'webp'].map((format) => sharpOf(picture).toFormat(format).toBuffer()),
    );
    await fuzz(
      [12, 600],
      (random) => Buffer.from(mutateBytes(pick(files, random), random)),
      accepts(async (bytes) => expectSound(await readPicture('picture', bytes))),
    );
  });
});
