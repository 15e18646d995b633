import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededRandom } from '../../../src/engines/common/random.ts';
import { EdgeMap } from '../../../src/engines/screenshot/edges.ts';
import { LAYERS } from '../../../src/engines/screenshot/fitted.ts';
import { Network } from '../../../src/engines/screenshot/network.ts';
import { PATCH_CHANNELS, PATCH_SIDE, patchOf } from '../../../src/engines/screenshot/patch.ts';
import { LETTERS, QUESTIONS } from '../../../src/engines/screenshot/questions.ts';
import { resample } from '../../../src/engines/screenshot/resample.ts';
import { TILE_SET_NAMES, tileSetNamed } from '../../../src/engines/tiles/tile-sets.ts';
import { edgeAlong, meanPixels, runLayers } from '../../reference/screenshot.ts';
import { holds } from '../../support/properties.ts';

const noise = (seed, width, height, levels = 256) => {
  const random = seededRandom(seed);
  return { width, height, data: new Uint8Array(4 * width * height).map(() => random(levels)) };
};

const expectClose = (found, wanted, slack) =>
  expect(Math.max(...wanted.map((number, at) => Math.abs(number - found[at])))).toBeLessThan(slack);

test('the kernel runs the network as plain arithmetic does, in every lane', () => {
  const random = seededRandom(1);
  const patches = Array.from({ length: 5 }, () =>
    new Int8Array(PATCH_CHANNELS * PATCH_SIDE ** 2).map(() => random(255) - 127),
  );
  const results = new Network(LAYERS).run(patches);
  expect(results).toHaveLength(5);
  for (const [index, patch] of patches.entries())
    expectClose(results[index], runLayers(LAYERS, patch, PATCH_SIDE), 0.005);
});

test('the fitted network answers the questions that are asked of it, about every built-in letter', () => {
  expect(LAYERS.at(-1).biases).toHaveLength(Object.values(QUESTIONS).flat().length);
  const letters = new Set(TILE_SET_NAMES.flatMap((name) => tileSetNamed(name).letters));
  expect(LETTERS.toSorted()).toEqual([...letters].sort());
});

test('resampling gives the mean over each new pixel, inside the picture or past its edge', () => {
  const length = (min, max) =>
    fc.integer({ min: 8 * min, max: 8 * max }).map((eighths) => eighths / 8);
  const box = fc.record({
    x: length(-9, 20),
    y: length(-9, 20),
    width: length(1, 30),
    height: length(1, 30),
  });
  const side = fc.integer({ min: 1, max: 9 });
  return holds(
    fc.property(fc.nat(), box, side, side, (seed, part, width, height) => {
      const picture = noise(seed, 17, 13);
      expectClose(
        resample(picture, part, width, height),
        meanPixels(picture, part, width, height),
        0.01,
      );
    }),
  );
});

test('running sums measure an edge as adding up its pixels does, upright and level', () => {
  const within = (min, max) => fc.integer({ min, max });
  return holds(
    fc.property(fc.nat(), within(1, 10), within(0, 5), within(6, 12), (seed, line, from, to) => {
      const picture = noise(seed, 12, 12, 40);
      const { upright, level } = new EdgeMap(picture, { x: 0, y: 0, width: 12, height: 12 }, 1);
      const colourAt = (x, y) => picture.data.subarray(4 * (12 * y + x));
      expect(upright.along(line, from, to)).toBeCloseTo(edgeAlong(colourAt, 12, line, from, to), 4);
      const turned = (y, x) => colourAt(x, y);
      expect(level.along(line, from, to)).toBeCloseTo(edgeAlong(turned, 12, line, from, to), 4);
    }),
  );
});

test('skipping ahead finds the same stretches of edge as trying every start', () =>
  holds(
    fc.property(
      fc.nat(),
      fc.integer({ min: 1, max: 30 }),
      fc.integer({ min: 1, max: 9 }),
      (seed, length, tenths) => {
        const { level } = new EdgeMap(
          noise(seed, 80, 3, 30),
          { x: 0, y: 0, width: 80, height: 3 },
          1,
        );
        const starts = Array.from({ length: 81 - length }, (_, from) => from);
        const wanted = starts.filter((from) => level.along(1, from, from + length) >= tenths / 10);
        expect(level.startsOf(1, length, tenths / 10)).toEqual(wanted);
      },
    ),
  ));

test("counting finds a patch's background as sorting does", () =>
  holds(
    fc.property(fc.nat(), (seed) => {
      const picture = noise(seed, PATCH_SIDE, PATCH_SIDE);
      // With its margin, this box is the whole picture.
      const side = PATCH_SIDE / 1.125;
      const box = { x: 20 - side / 2, y: 20 - side / 2, width: side, height: side };
      const inner = Array.from(
        { length: 28 ** 2 },
        (_, at) => 4 * (40 * (6 + Math.floor(at / 28)) + 6 + (at % 28)),
      );
      const medians = [0, 1, 2].map(
        (channel) =>
          inner.map((at) => picture.data[at + channel]).sort((a, b) => a - b)[28 ** 2 / 2 - 1],
      );
      expect(patchOf(picture, box).background).toEqual(medians);
    }),
    20,
  ));
