/**
 * Counts a rack's plays without making them. Spans with the same old tiles and as many new ones hold
 * words of the same letter counts, so each such word is looked up once and then tried in them all.
 * The few that could score enough are made and offered on the way, which saves a second search.
 */
import { TILE_SLOTS } from '../../tiles/constants';
import { RACK_SIZE } from '../constants';
import { mostScoreOf, sift, siftSubsets, suitedTo } from './candidates';
import { BLANK } from './common';
import { countOneByOne, offerPlays } from './generator';
import { contendersOfFit, listFits, matchOfFit, spansOfFit } from './group-fits';
import { keyOf } from './keys';
import {
  addLookUp,
  askingSpanAt,
  clearLookUps,
  fetchWords,
  isSound,
  listMatches,
  lookUpOfMatch,
  MOST_WAITING,
  noteAt,
  waiting,
  wordOfMatch,
} from './look-ups';
import { NO_TILE, noteOf, placingsInNote, subsetInNote, withPlacings } from './notes';
import { blanksIn, keyIn, kindsIn, rackSize, restOf, subsetsOf, tileOf, withBlanks } from './rack';
import { floor, startOffering } from './recording';
import { scoreWord } from './scoring';
import { firstGroupOf, groupSpans, NO_SPAN, nextGroup, nextMember } from './span-groups';
import { lengthOf, listEverySpan, MOST_SPANS, throughOf } from './spans';
import { firstOf } from './subset-sets';
import { allTiles } from './word-graph';
import { reportNowAndThen, work } from './work';

const WORK_A_GROUP = 3;

/** By tile: how many the rack has. */
const held = memory.data(TILE_SLOTS + 1, 16);
/** For each group of one size, in order: the set of subsets that may make a word there. */
const sifted = memory.data(8 * (MOST_SPANS / RACK_SIZE), 8);

/** Does what `offerPlays` does too. Each way to place a word's blanks is a play of its own. */
export function countPlays(leastScore: i32, scoreCeiling: i32): f64 {
  // The sums below are for two blanks at most.
  if (blanksIn((1 << rackSize) - 1) > 2) {
    offerPlays(leastScore, scoreCeiling);
    return countOneByOne();
  }
  startOffering(leastScore, scoreCeiling);
  memory.fill(held, 0, TILE_SLOTS + 1);
  for (let i = 0; i < rackSize; i++) store<u8>(tileOf(i), load<u8>(tileOf(i), held) + 1, held);
  listEverySpan();
  groupSpans();
  clearLookUps();

  let total: i64 = 0;
  // The longest plays come first, as they tend to score most and so raise the floor soonest.
  for (let size = rackSize; size > 0; size--) {
    siftGroups(size);
    for (let group = firstGroupOf(size), n = 0; group !== NO_SPAN; group = nextGroup(group)) {
      const set = load<u64>(8 * n++, sifted);
      if (set) addMultisets(group, size, set);
      if (waiting >= MOST_WAITING) total += countWaiting();
    }
  }
  return f64(total + countWaiting());
}

/** This is a loop of its own so that no branch waits for a read of the sieve, which often misses the cache. */
function siftGroups(size: i32): void {
  const blank = withBlanks(size);
  for (let group = firstGroupOf(size), n = 0; group !== NO_SPAN; group = nextGroup(group)) {
    const through = inline.always(throughOf(group));
    const length = inline.always(lengthOf(group));
    // Between them, several spans suit nearly every subset.
    const set = select(
      inline.always(suitedTo(group)),
      subsetsOf(size),
      nextMember(group) === NO_SPAN,
    );
    const passed = inline.always(siftSubsets(set & ~blank, size, through, length));
    store<u64>(8 * n++, passed | (set & blank), sifted);
    work(WORK_A_GROUP + i32(popcnt(set) >> 1));
  }
}

/**
 * Adds a look-up for each multiset of letters that the rack might lay in a group, with a note of the
 * ways that blanks can stand in it. Each is added once: with a blank only for a letter whose real
 * tiles it has all taken.
 */
function addMultisets(group: i32, size: i32, set: u64): void {
  const through = inline.always(throughOf(group));
  const length = inline.always(lengthOf(group));
  const blanks = i32(load<u8>(BLANK, held));
  const placings = 1 + (blanks > 0 ? size : 0) + (blanks > 1 ? pairsOf(size) : 0);
  for (let rest = set & ~withBlanks(size); rest; rest &= rest - 1) {
    const subset = inline.always(firstOf(size, rest));
    const note = withPlacings(noteOf(subset, NO_TILE, NO_TILE), placings);
    inline.always(addLookUp(through + keyIn(subset), length, group, note));
  }

  for (let rest = set & withBlanks(size); rest; rest &= rest - 1) {
    const subset = firstOf(size, rest);
    const key = through + keyIn(subset);
    if (blanksIn(subset) === 1) addOneBlank(group, subset, key, length, blanks > 1 ? size : 0);
    else addTwoBlanks(group, subset, key, length);
  }
}

/** A spare blank, if there is one, may stand for any other tile too, and then `spareAmong` is how many are laid. */
function addOneBlank(group: i32, subset: i32, key: u64, length: i32, spareAmong: i32): void {
  for (let rest = sift(key, length, spentBy(subset)); rest; rest &= rest - 1) {
    const copies = copiesOf(ctz(rest));
    const withSpare = spareAmong > 0 ? pairsOf(spareAmong) - pairsOf(spareAmong - copies) : 0;
    const note = withPlacings(noteOf(subset, ctz(rest), NO_TILE), copies + withSpare);
    inline.always(addLookUp(key + keyOf(ctz(rest)), length, group, note));
  }
}

function addTwoBlanks(group: i32, subset: i32, key: u64, length: i32): void {
  for (let firsts = spentBy(subset); firsts; firsts &= firsts - 1) {
    const first = ctz(firsts);
    const withFirst = key + keyOf(first);
    const copies = copiesOf(first);
    for (let rest = sift(withFirst, length, firsts); rest; rest &= rest - 1) {
      const placings = ctz(rest) === first ? pairsOf(copies + 1) : copies * copiesOf(ctz(rest));
      const note = withPlacings(noteOf(subset, first, ctz(rest)), placings);
      inline.always(addLookUp(withFirst + keyOf(ctz(rest)), length, group, note));
    }
  }
}

/** The letters of which a subset leaves no real tile on the rack. */
function spentBy(subset: i32): i32 {
  return allTiles & ~kindsIn(restOf(subset));
}

/** Of a letter in a word that has all the rack's and one blank's. */
function copiesOf(tile: i32): i32 {
  return i32(load<u8>(tile, held)) + 1;
}

function pairsOf(count: i32): i32 {
  return (count * (count - 1)) >> 1;
}

/** Counts the plays of the look-ups that are waiting, and offers those that reach the floor. */
function countWaiting(): i64 {
  fetchWords();
  let total: i64 = 0;
  for (let matches = listMatches(); matches > 0; matches = listMatches()) {
    for (let fit = 0, fits = listFits(matches); fit < fits; fit++) {
      const match = matchOfFit(fit);
      if (!inline.always(isSound(match))) continue;
      total += placingsInNote(noteAt(lookUpOfMatch(match))) * spansOfFit(fit);
      if (contendersOfFit(fit)) offerMatch(match, contendersOfFit(fit));
    }
    reportNowAndThen();
  }
  clearLookUps();
  reportNowAndThen();
  return total;
}

/** Scores a word in each of these members of its group where its own tiles could reach the floor. */
function offerMatch(match: i32, members: u64): void {
  const index = lookUpOfMatch(match);
  const subset = subsetInNote(noteAt(index));
  const spare = i32(load<u8>(BLANK, held)) - blanksIn(subset);
  for (let span = askingSpanAt(index); members; span = nextMember(span), members >>= 1) {
    if ((members & 1) === 0) continue;
    work(1);
    if (inline.always(mostScoreOf(span, subset)) < floor) continue;
    scoreWord(span, wordOfMatch(match), noteAt(index), spare);
  }
}
