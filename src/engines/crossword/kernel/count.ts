/**
 * Counts a rack's plays without making them. Spans with the same old tiles and as many new ones hold
 * words of the same letter counts, so each such word is looked up once and then tried in them all.
 */
import { TILE_SLOTS } from '../../tiles/constants';
import { sift, suitedTo } from './candidates';
import { BLANK } from './common';
import { countOneByOne } from './generator';
import {
  addLookUp,
  askingSpanAt,
  clearLookUps,
  fetchWords,
  firstWordAt,
  keyAt,
  lengthAt,
  MOST_WAITING,
  noteAt,
  waiting,
  wordsEndAt,
} from './look-ups';
import { countFits } from './planes';
import { blanksIn, keyIn, kindsIn, rackSize, restOf, subsetsOf, tileOf, withBlanks } from './rack';
import { firstGroupOf, groupSpans, NO_SPAN, nextGroup, nextMember } from './span-groups';
import { lengthOf, listEverySpan, MOST_SPANS, startOf, throughOf } from './spans';
import { firstOf } from './subset-sets';
import { allTiles } from './word-graph';
import { keyOf, keyOfWord, mayBeWord } from './word-map';
import { reportNowAndThen, work } from './work';

const WORK_A_GROUP = 3;
/** Trying a word in 2 to this many spans is one unit of work. */
const FITS_A_WORK_BITS = 2;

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
  clearLookUps();

  let total: i64 = 0;
  for (let size = 1; size <= rackSize; size++) {
    for (let group = firstGroupOf(size); group !== NO_SPAN; group = nextGroup(group)) {
      addMultisets(group, size);
      if (waiting >= MOST_WAITING) total += countWaiting();
    }
  }
  return f64(total + countWaiting());
}

/**
 * Adds a look-up for each multiset of letters that the rack might lay in a group, with a note of the
 * ways that blanks can stand in it. Each is added once: with a blank only for a letter whose real
 * tiles it has all taken.
 */
function addMultisets(group: i32, size: i32): void {
  const through = inline.always(throughOf(group));
  const length = inline.always(lengthOf(group));
  const blanks = i32(load<u8>(BLANK, held));
  // Between them, several spans suit nearly every subset.
  const set = nextMember(group) === NO_SPAN ? inline.always(suitedTo(group)) : subsetsOf(size);
  work(WORK_A_GROUP + i32(popcnt(set) >> 1));

  // No branch could predict which subsets pass the sieve, so they are gathered as bits.
  let passed: u64 = 0;
  for (let rest = set & ~withBlanks(size); rest; rest &= rest - 1) {
    const key = through + keyIn(inline.always(firstOf(size, rest)));
    passed |= u64(inline.always(mayBeWord(key, length))) << ctz(rest);
  }
  const placings = 1 + (blanks > 0 ? size : 0) + (blanks > 1 ? pairsOf(size) : 0);
  for (; passed; passed &= passed - 1)
    inline.always(
      addLookUp(through + keyIn(inline.always(firstOf(size, passed))), length, group, placings),
    );

  for (let rest = set & withBlanks(size); rest; rest &= rest - 1) {
    const subset = firstOf(size, rest);
    const key = through + keyIn(subset);
    const spent = allTiles & ~kindsIn(restOf(subset));
    if (blanksIn(subset) === 1) addOneBlank(group, key, length, spent, blanks > 1 ? size : 0);
    else addTwoBlanks(group, key, length, spent);
  }
}

/** A spare blank, if there is one, may stand for any other tile too, and then `spareAmong` is how many are laid. */
function addOneBlank(group: i32, key: u64, length: i32, tiles: i32, spareAmong: i32): void {
  for (let rest = sift(key, length, tiles); rest; rest &= rest - 1) {
    const copies = copiesOf(ctz(rest));
    const withSpare = spareAmong > 0 ? pairsOf(spareAmong) - pairsOf(spareAmong - copies) : 0;
    inline.always(addLookUp(key + keyOf(ctz(rest)), length, group, copies + withSpare));
  }
}

function addTwoBlanks(group: i32, key: u64, length: i32, tiles: i32): void {
  for (let firsts = tiles; firsts; firsts &= firsts - 1) {
    const first = ctz(firsts);
    const withFirst = key + keyOf(first);
    const copies = copiesOf(first);
    for (let rest = sift(withFirst, length, firsts); rest; rest &= rest - 1) {
      const placings = ctz(rest) === first ? pairsOf(copies + 1) : copies * copiesOf(ctz(rest));
      inline.always(addLookUp(withFirst + keyOf(ctz(rest)), length, group, placings));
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

/** Tries the words of each look-up that is waiting in every span of its group. */
function countWaiting(): i64 {
  fetchWords();
  let total: i64 = 0;
  let tried = 0;
  for (let index = 0, group = NO_SPAN, members = 0; index < waiting; index++) {
    if (askingSpanAt(index) !== group) {
      group = askingSpanAt(index);
      members = listMembers(group);
    }
    const length = lengthAt(index);
    for (let word = firstWordAt(index), end = wordsEndAt(index); word < end; word += length) {
      tried++;
      if (inline.always(keyOfWord(word, length)) !== keyAt(index)) continue;
      total += i64(noteAt(index)) * inline.always(countFits(word, length, starts, members));
      tried += members >> FITS_A_WORK_BITS;
    }
  }
  work(tried);
  clearLookUps();
  reportNowAndThen();
  return total;
}

function listMembers(group: i32): i32 {
  let members = 0;
  for (let span = group; span !== NO_SPAN; span = nextMember(span))
    store<u16>(2 * members++, inline.always(startOf(span)), starts);
  return members;
}
