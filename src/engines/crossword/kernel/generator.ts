/**
 * Finds plays by their letter counts. In each span, every subset of the rack of the right size is
 * added to the old tiles and looked up in the word map. Spans are visited from the highest bound
 * down, and the search ends at the first that cannot reach what has been found.
 */
import { addLookUps, boundOfCandidate, candidatesFor } from './candidates';
import {
  askingSpanAt,
  clearLookUps,
  fetchWords,
  isSound,
  lengthAt,
  listMatches,
  lookUpOfMatch,
  noteAt,
  waiting,
  wordOfMatch,
} from './look-ups';
import { subsetInNote } from './notes';
import { fitting } from './planes';
import { blanksIn } from './rack';
import {
  counted,
  floor,
  keptCount,
  listEnd,
  startCounting,
  startKeeping,
  startListing,
  startOffering,
} from './recording';
import { scoreWord, spellSubset } from './scoring';
import { boundFromRank, boundOfRank, orderSpans, spanOfRank } from './span-order';
import { listEverySpan, listSpans, newTilesIn, spanAt, spanCount, startOf } from './spans';
import { firstOf } from './subset-sets';
import { reportNowAndThen } from './work';

/** So many look-ups are made together. More would leave the floor low for longer. */
const BATCH = 8;

/** The first cell of the span that a word is tried in, as a list of one. */
const startCell = memory.data(2, 2);

/** Finds the rack's best `count` plays, of those with at least this equity and at most this score. Returns how many. */
export function findBest(count: i32, leastEquity: i32, scoreCeiling: i32): i32 {
  startKeeping(count, leastEquity, scoreCeiling);
  searchBestFirst();
  return keptCount;
}

/** Offers each play whose score is between these two. The rack must have been set to go by score. */
export function offerPlays(leastScore: i32, scoreCeiling: i32): void {
  startOffering(leastScore, scoreCeiling);
  searchBestFirst();
}

/** Counts the rack's plays by making each one. */
export function countOneByOne(): f64 {
  startCounting();
  searchBestFirst();
  return counted;
}

function searchBestFirst(): void {
  clearLookUps();
  listEverySpan();
  for (let rank = 0, count = orderSpans(floor); rank < count; rank++) {
    if (boundOfRank(rank) >= floor) fill(spanOfRank(rank));
    else if (boundFromRank(rank) < floor) break;
  }
  makeLookUps();
}

/** Writes every play along one line at `address`, and returns where they end. */
export function listPlays(line: i32, address: usize): usize {
  startListing(address);
  clearLookUps();
  listSpans(line);
  for (let index = spanCount - 1; index >= 0; index--) fill(spanAt(index));
  makeLookUps();
  return listEnd;
}

function fill(span: i32): void {
  for (let rest = candidatesFor(span, floor); rest; rest &= rest - 1) {
    const subset = inline.always(firstOf(newTilesIn(span), rest));
    if (!inline.always(mayStillReach(span, subset))) continue;
    if (blanksIn(subset) > 2) spellSubset(span, subset);
    else inline.always(addLookUps(span, subset));
    if (waiting >= BATCH) makeLookUps();
    inline.always(reportNowAndThen());
  }
}

/** The floor may have risen since a subset became a candidate. In a list with many anagrams, it often has. */
function mayStillReach(span: i32, subset: i32): bool {
  return inline.always(boundOfCandidate(span, subset)) >= floor;
}

/** Tries the words of each look-up that is waiting, in its span. */
function makeLookUps(): void {
  fetchWords();
  for (let count = listMatches(); count > 0; count = listMatches()) {
    for (let match = 0; match < count; match++) {
      const word = wordOfMatch(match);
      const index = lookUpOfMatch(match);
      const span = askingSpanAt(index);
      store<u16>(startCell, inline.always(startOf(span)));
      if (!inline.always(fitting(word, lengthAt(index), startCell, 1))) continue;
      if (mayStillReach(span, subsetInNote(noteAt(index))) && isSound(match))
        scoreWord(span, word, noteAt(index), 0);
    }
  }
  clearLookUps();
  reportNowAndThen();
}
