import instantiate from '#kernels/lexicon';
import { LIMITS, Pool, padded, popcount, reserve } from '../common/index.ts';
import { type Rack, TILE_SLOTS, type TileMask } from '../tiles/index.ts';
import type { CountIndex } from './count-index.ts';
import { EXTRA } from './count-masks.ts';
import type { Pattern } from './pattern.ts';

/**
 * Finds the words of a long rack or a search, a length at a time, with kernel/scan.ts. It holds a copy of the
 * index that it was last given, and copies each length's words when it first needs them.
 */
export class MaskScanner {
  /** The first `count` are the words that have passed every step so far. */
  ids = new Int32Array();
  count = 0;

  readonly #kernel = instantiate();
  #bytes = new Uint8Array();
  #multipliers = new Int16Array();
  #at = { masks: 0, shared: 0, ids: 0, tiles: 0, values: 0, pattern: 0, bans: 0, counts: 0 };
  /** Which index is held, and a bit for each of its lengths that has been copied. */
  #held: symbol | undefined;
  #copied = 0;

  get kept(): Int32Array {
    return this.ids.subarray(0, this.count);
  }

  /** Lists the rack's words of one length. */
  listForRack(index: CountIndex, rack: Rack, length: number): void {
    const [first, end] = this.#useLength(index, length);
    this.#bytes.set(rack.counts, this.#at.counts);
    // Unless the rack has three of some tile, each extra tile takes a blank of its own.
    const hasThree = rack.size - rack.blanks > popcount(rack.once) + popcount(rack.twice);
    const extra = hasThree ? EXTRA : rack.twice & EXTRA;
    const [lacksOnce, lacksTwice] = [~(rack.once | extra), ~(rack.twice | extra)];
    this.count = this.#kernel.sift(first, end, lacksOnce, lacksTwice, extra, rack.blanks);
  }

  /**
   * Lists the words of one length that have the `needed` tiles and none that is `banned`. Masks do
   * not record a third copy, or a set's 32nd tile, so those are left to `keep`.
   */
  listWithTiles(index: CountIndex, length: number, needed: Rack, banned: TileMask): void {
    const [first, end] = this.#useLength(index, length);
    this.count = this.#kernel.select(first, end, needed.once, needed.twice, banned & ~EXTRA);
  }

  /** Keeps the words that fit a pattern, or those that do not. It may have up to 64 steps. */
  keep(pattern: Pattern, ifFits: boolean): void {
    this.#bytes.set(pattern, this.#at.pattern);
    this.count = this.#kernel.keep(this.count, pattern.length, Number(ifFits));
  }

  /** Keeps the words that have at no place a tile that is banned there. */
  keepWithout(bannedAt: readonly TileMask[]): void {
    for (let byte = 0; byte < 4; byte++) {
      this.#bytes.set(
        bannedAt.map((tiles) => tiles >> (8 * byte)),
        this.#at.bans + 16 * byte,
      );
    }
    this.count = this.#kernel.keepWithout(this.count);
  }

  keepCommon(index: CountIndex): void {
    const { ids, count } = this;
    let kept = 0;
    for (let i = 0; i < count; i++) {
      ids[kept] = ids[i];
      kept += Number(index.isCommon(ids[i]));
    }
    this.count = kept;
  }

  /** Keeps the words that have all of these traits. */
  keepWith(wanted: number, { traits }: CountIndex): void {
    const { ids, count } = this;
    let kept = 0;
    for (let i = 0; i < count; i++) {
      ids[kept] = ids[i];
      kept += Number((traits[ids[i]] & wanted) === wanted);
    }
    this.count = kept;
  }

  /** Keeps the words whose tiles' values add up to `least` or more. */
  keepWorth(values: readonly number[], length: number, least: number): void {
    this.setValues(values, new Array(length).fill(1), length);
    let kept = 0;
    for (let i = this.nextWorth(0, least); i < this.count; i = this.nextWorth(i + 1, least))
      this.ids[kept++] = this.ids[i];
    this.count = kept;
  }

  /** Sets what `nextWorth` adds up: each tile's value times its square's multiplier. */
  setValues(values: readonly number[], multipliers: readonly number[], length: number): void {
    this.#bytes.fill(0, this.#at.values, this.#at.values + TILE_SLOTS).set(values, this.#at.values);
    this.#multipliers.fill(0).set(multipliers.slice(0, length));
  }

  /** The index in `ids` of the next word from `from` that is worth `least` or more, or `count`. */
  nextWorth(from: number, least: number): number {
    return this.#kernel.nextWorth(from, this.count, least);
  }

  /** Points the kernel at the words of one length, and returns the range of their ids. */
  #useLength(index: CountIndex, length: number): [first: number, end: number] {
    if (this.#held !== index.identity) this.#makeRoomFor(index);
    const { words } = index;
    const at = this.#at;
    const [first, end] = [words.firstIds[length], words.firstIds[length + 1]];
    if ((this.#copied & (1 << length)) === 0) {
      const start = words.start(first, length);
      this.#bytes.set(words.tiles.subarray(start, words.start(end, length)), at.tiles + start);
      this.#integers(at.masks + 8 * first).set(index.masks.masks.subarray(2 * first, 2 * end));
      this.#copied |= 1 << length;
    }
    this.#kernel.aim(at.masks, at.shared, at.ids, at.tiles + words.start(0, length), length);
    return [first, end];
  }

  #makeRoomFor({ words, masks, identity }: CountIndex): void {
    const { memory, values, pattern, bans, counts, multipliers } = this.#kernel;
    const free = this.#kernel.freeAddress();
    const shared = free + padded(masks.masks.byteLength);
    const tiles = shared + padded(masks.shared.byteLength);
    const ids = tiles + padded(words.tiles.length);
    const most = Math.max(
      ...words.firstIds.subarray(1).map((end, length) => end - words.firstIds[length]),
    );
    const end = ids + padded(4 * most);
    reserve(memory, end);
    this.#at = {
      masks: free,
      shared,
      tiles,
      ids,
      values: values.value,
      pattern: pattern.value,
      bans: bans.value,
      counts: counts.value,
    };
    this.#bytes = new Uint8Array(memory.buffer);
    this.#multipliers = new Int16Array(memory.buffer, multipliers.value, LIMITS.wordTiles + 1);
    this.ids = this.#integers(ids);
    this.#integers(shared).set(masks.shared);
    this.#held = identity;
    this.#copied = 0;
  }

  #integers(at: number) {
    return new Int32Array(this.#kernel.memory.buffer, at);
  }
}

export const maskScanners = new Pool(() => new MaskScanner());
