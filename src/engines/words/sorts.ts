/** The orders in which a search can list its words. */
import { GOLDEN, seededRandom } from '../common/index.ts';
import { type CountIndex, FREQUENCY } from '../lexicon/index.ts';
import type { TileSet } from '../tiles/index.ts';
import { DrawChances } from './draw-chances.ts';
import type { Order } from './ranking.ts';

export const SORTS = [
  'common',
  'alphabetical',
  'score',
  'probability',
  'random',
  'frequency',
] as const;

export type Sort = (typeof SORTS)[number];

export function orderFor(sort: Sort, index: CountIndex, tileSet: TileSet, seed: number): Order {
  switch (sort) {
    case 'alphabetical':
      return byFirstTiles(index, 0);
    case 'common':
      return byFirstTiles(index, 1);
    case 'score':
      return byScore(index, tileSet);
    case 'probability':
      return new DrawChances(index, tileSet);
    case 'random':
      return shuffled(seed);
    case 'frequency':
      return byFrequency(index);
  }
}

const FOUR_TILES = 2 ** 29 - 1;

/**
 * Keys words by their first four tiles, which tell most words apart without a whole comparison.
 * With a `commonFirst` of 1, everyday words come before the others.
 */
function byFirstTiles({ words, commonBits }: CountIndex, commonFirst: 0 | 1): Order {
  const { tiles } = words;
  const view = new DataView(tiles.buffer, tiles.byteOffset, tiles.length);
  return {
    fill(keys, ids, length) {
      const base = words.start(0, length);
      for (let i = 0; i < ids.length; i++) {
        const id = ids[i];
        const at = base + id * length;
        let first = length >= 4 ? view.getInt32(at) : 0;
        if (length < 4) for (let n = 0; n < length; n++) first |= tiles[at + n] << (24 - 8 * n);
        keys[i] = (((commonBits[id >> 3] >> (id & 7)) & commonFirst) << 29) | (FOUR_TILES - first);
      }
    },
  };
}

function byScore({ words }: CountIndex, tileSet: TileSet): Order {
  const values = Uint8Array.from(tileSet.values);
  const { tiles } = words;
  return {
    fill(keys, ids, length) {
      const base = words.start(0, length);
      for (let i = 0; i < ids.length; i++) {
        let sum = 0;
        for (let at = base + ids[i] * length, end = at + length; at < end; at++)
          sum += values[tiles[at]];
        keys[i] = sum;
      }
    },
  };
}

export const byFrequency = ({ traits }: CountIndex): Order => ({
  fill(keys, ids) {
    for (let i = 0; i < ids.length; i++) keys[i] = traits[ids[i]] & FREQUENCY;
  },
});

const mix = (bits: number) => Math.imul(bits ^ (bits >>> 15), GOLDEN);

/** Gives each id a key that looks random, so that any page of a shuffle can be made without those before it. */
function shuffled(seed: number): Order {
  const random = seededRandom(seed);
  const [first, second] = [random(2 ** 32) | 0, random(2 ** 32) | 0];
  return {
    fill(keys, ids) {
      for (let i = 0; i < ids.length; i++) keys[i] = mix(mix(mix(ids[i] ^ first) ^ second)) >>> 2;
    },
  };
}
