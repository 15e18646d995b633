/**
 * Counts a rack's plays without making them. Spans with the same old tiles and as many new ones hold
 * words of the same letter counts, so each such word is looked up once and then tried in them all.
 */
import { TILE_SLOTS } from '../../tiles/constants';
import { countOneByOne } from './generator';
import { countFits } from './planes';
import { blanksIn, keyIn, kindsIn, rackSize, restOf, subsetAt, subsetCount, tileOf } from './rack';
import { firstGroupOf, groupSpans, NO_SPAN, nextGroup, nextMember } from './span-groups';
import { lengthOf, listEverySpan, MOST_SPANS, startOf, throughOf } from './spans';
import { allTiles } from './word-graph';
import { bucketEnd, bucketStart, keyOf, keyOfWord, mayBeWord, openShelf } from './word-map';
import { reportNowAndThen, work } from './work';

/** Ten subsets of five real tiles, with any two letters for the blanks; and fewer with one or none. */
const MOST_MULTISETS = 10 * ((TILE_SLOTS * (TILE_SLOTS + 1)) >> 1) + 20 * TILE_SLOTS + 35;
/** The fields of a multiset of letters that the rack can make: its key, and in how many ways blanks can stand in it. */
const KEY = 0;
const PLACINGS = 8;
const MULTISET = 16;

const multisets = memory.data(MULTISET * MOST_MULTISETS, 16);
let multisetsEnd: usize = 0;
/** The addresses of those that passed the sieve. */
const passed = memory.data(4 * (MOST_MULTISETS + 1), 16);
/** Where each one's bucket starts and ends. */
const buckets = memory.data(8 * MOST_MULTISETS, 16);
/** By tile: how many the rack has. */
const held = memory.data(TILE_SLOTS + 1, 16);

/** The first cell of each span of a group. */
const starts = memory.data(2 * MOST_SPANS, 16);

/** Each way to place a word's blanks is a play of its own. */
export function countPlays(): f64 {
  // The sums below are for two blanks at most.
  if (blanksIn((1 << rackSize) - 1) > 2) return countOneByOne();
  memory.fill(held, 0, TILE_SLOTS + 1);
  for (let i = 0; i < rackSize; i++) store<u8>(tileOf(i), load<u8>(tileOf(i), held) + 1, held);
  listEverySpan();
  groupSpans();

  let total: i64 = 0;
  for (let size = 1; size <= rackSize; size++) {
    listMultisets(size);
    for (let group = firstGroupOf(size); group !== NO_SPAN; group = nextGroup(group)) {
      total += countInGroup(group);
      reportNowAndThen();
    }
  }
  return f64(total);
}

function countInGroup(first: i32): i64 {
  const through = throughOf(first);
  const length = lengthOf(first);
  const hits = sift(through, length);
  if (hits === 0) return 0;
  findBuckets(through, length, hits);
  let members = 0;
  for (let span = first; span !== NO_SPAN; span = nextMember(span))
    store<u16>(2 * members++, startOf(span), starts);

  let total: i64 = 0;
  let words = 0;
  for (let hit = 0; hit < hits; hit++) {
    const multiset = load<u32>(4 * hit, passed);
    const key = through + load<u64>(multiset, KEY);
    const end = load<u32>(8 * hit, buckets + 4);
    for (let word = load<u32>(8 * hit, buckets); word < end; word += length, words++) {
      if (inline.always(keyOfWord(word, length)) !== key) continue;
      total +=
        i64(load<i32>(multiset, PLACINGS)) *
        inline.always(countFits(word, length, starts, members));
    }
  }
  work(words + ((words * members) >> 4));
  return total;
}

/** A multiset is listed once: with a blank only for a letter whose real tiles it has all taken. */
function listMultisets(size: i32): void {
  const blanks = blanksIn((1 << rackSize) - 1);
  multisetsEnd = multisets;
  for (let i = 0; i < subsetCount(size); i++) {
    const subset = subsetAt(size, i);
    const key = keyIn(subset);
    if (blanksIn(subset) === 0) {
      add(key, 1 + (blanks > 0 ? size : 0) + (blanks > 1 ? pairsOf(size) : 0));
      continue;
    }
    for (let firsts = allTiles & ~kindsIn(restOf(subset)); firsts; firsts &= firsts - 1) {
      const withFirst = key + keyOf(ctz(firsts));
      const copies = copiesOf(ctz(firsts));
      if (blanksIn(subset) === 1) {
        // A spare blank may stand for any other tile too.
        add(withFirst, copies + (blanks > 1 ? pairsOf(size) - pairsOf(size - copies) : 0));
        continue;
      }
      add(withFirst + keyOf(ctz(firsts)), pairsOf(copies + 1));
      for (let seconds = firsts & (firsts - 1); seconds; seconds &= seconds - 1)
        add(withFirst + keyOf(ctz(seconds)), copies * copiesOf(ctz(seconds)));
    }
  }
}

/** Of a letter in a word that has all the rack's and one blank's. */
function copiesOf(tile: i32): i32 {
  return i32(load<u8>(tile, held)) + 1;
}

function pairsOf(count: i32): i32 {
  return (count * (count - 1)) >> 1;
}

function add(key: u64, placings: i32): void {
  store<u64>(multisetsEnd, key, KEY);
  store<i32>(multisetsEnd, placings, PLACINGS);
  multisetsEnd += MULTISET;
}

/** Returns how many multisets may make a word with these old tiles. No branch could predict which. */
function sift(through: u64, length: i32): i32 {
  let hits = 0;
  for (let multiset = multisets; multiset < multisetsEnd; multiset += MULTISET) {
    store<u32>(4 * hits, multiset, passed);
    hits += inline.always(mayBeWord(through + load<u64>(multiset, KEY), length));
  }
  work(i32(multisetsEnd - multisets) / (4 * MULTISET));
  return hits;
}

/** The map is larger than the processor's near caches, and in this loop no read waits for another. */
function findBuckets(through: u64, length: i32, hits: i32): void {
  openShelf(length);
  for (let hit = 0; hit < hits; hit++) {
    const key = through + load<u64>(load<u32>(4 * hit, passed), KEY);
    store<u32>(8 * hit, inline.always(bucketStart(key, length)), buckets);
    store<u32>(8 * hit, inline.always(bucketEnd(key, length)), buckets + 4);
  }
}
