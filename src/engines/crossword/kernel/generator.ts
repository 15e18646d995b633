/**
 * Finds plays by their letter counts. In each span, every subset of the rack of the right size is
 * added to the old tiles and looked up in the word map. Spans are visited from the highest bound
 * down, and the search ends at the first that cannot reach what has been found.
 */
import { TILE_SLOTS } from '../../tiles/constants';
import { BLANKS_SHIFT, POINT, RACK_SIZE, TILES_SHIFT } from '../constants';
import {
  allowedAt,
  asNumber,
  bonus,
  crossPointsAt,
  DOWN,
  EMPTY,
  letterMultiplierAt,
  NO_CROSS_WORD,
  openingCosts,
  placeBits,
  pointsAt,
  tileAt,
  tileCount,
  tileValue,
  wordMultiplierAt,
} from './board';
import {
  addCandidates,
  firstBlankInNote,
  NO_TILE,
  secondBlankInNote,
  subsetInNote,
} from './candidates';
import { BLANK, reserve } from './common';
import { isVowel } from './leaves';
import {
  askingSpanAt,
  clearLookUps,
  fetchWords,
  firstWordAt,
  keyAt,
  lengthAt,
  noteAt,
  waiting,
  wordsEndAt,
} from './look-ups';
import { countFits } from './planes';
import { NEVER, pointsIn, restOf, tileOf, worthOf } from './rack';
import { boundFromRank, boundOfRank, orderSpans, spanOfRank } from './span-order';
import {
  lengthOf,
  listEverySpan,
  listSpans,
  multiplierOf,
  newTilesIn,
  spanAt,
  spanCount,
  startOf,
} from './spans';
import { firstOf } from './subset-sets';
import { allTiles, endsOf, follow, nextOf, root } from './word-graph';
import { keyOfWord, VECTOR } from './word-map';
import { reportNowAndThen, work } from './work';

/** Gives the caller a play. It answers with the least score that it still wants. */
declare function offer(move: f64, score: i32): i32;

const WORK_A_SPAN = 4;
/** So many look-ups are made together. More would leave the floor low for longer. */
const BATCH = 8;
const MOST_KEPT = 1024;
const NO_FLOOR = NEVER / 2;

/** The fields of a play: its move and score, the points that it leaves, and the subsets that it uses and leaves. */
export const MOVE = 0;
export const SCORE = 8;
export const POINTS_LEFT = 12;
export const USED = 14;
export const LEAVE = 15;
export const PLAY = 16;

/** What becomes of a play: the best `wanted` are kept, or each is written at `listEnd`, or offered, or counted. */
const KEEP = 0;
const LIST = 1;
const OFFER = 2;
const COUNT = 3;
let recording = KEEP;

/** The best plays so far, best first, and their equities. */
const kept = memory.data(PLAY * (MOST_KEPT + 1), 16);
const equities = memory.data(8 * (MOST_KEPT + 1), 8);
let keptCount = 0;
let wanted = 0;
let listEnd: usize = 0;
let counted: f64 = 0;
let floor: i64 = 0;
let mostScore = 0;

/** The first cell of the span that a word is tried in, as a list of one. */
const startCell = memory.data(2, 2);
/** Of the span that was last read: its first cell, its length, its new tiles, and its score without their values. */
let start = 0;
let length = 0;
let newTiles = 0;
let fixedScore = 0;
/** For each new tile: its place in the word, and what multiplies it. */
const places = memory.data(RACK_SIZE, 8);
const weights = memory.data(4 * RACK_SIZE, 16);
/** The word that `spell` is making. */
const spelt = memory.data(VECTOR, 16);

/** Finds the rack's best `count` plays, of those with at least this equity and at most this score. Returns how many. */
export function findBest(count: i32, leastEquity: i32, scoreCeiling: i32): i32 {
  keptCount = 0;
  wanted = count;
  searchBestFirst(KEEP, max(leastEquity, NO_FLOOR), scoreCeiling);
  return keptCount;
}

/** Offers each play whose score is between these two. The rack must have been set to go by score. */
export function offerPlays(leastScore: i32, scoreCeiling: i32): void {
  searchBestFirst(OFFER, i64(leastScore) * POINT, scoreCeiling);
}

/** Counts the rack's plays by making each one. */
export function countOneByOne(): f64 {
  counted = 0;
  searchBestFirst(COUNT, NO_FLOOR, i32.MAX_VALUE);
  return counted;
}

function searchBestFirst(recorder: i32, leastEquity: i64, scoreCeiling: i32): void {
  recording = recorder;
  floor = leastEquity;
  mostScore = scoreCeiling;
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
  recording = LIST;
  floor = NO_FLOOR;
  mostScore = i32.MAX_VALUE;
  listEnd = address;
  clearLookUps();
  listSpans(line);
  for (let index = spanCount - 1; index >= 0; index--) fill(spanAt(index));
  makeLookUps();
  return listEnd;
}

export function keptMove(index: i32): i64 {
  return load<i64>(kept + PLAY * index, MOVE);
}

export function foundMove(index: i32): f64 {
  return asNumber(keptMove(index));
}

export function foundScore(index: i32): i32 {
  return load<i32>(kept + PLAY * index, SCORE);
}

export function foundSubset(index: i32): i32 {
  return load<u8>(kept + PLAY * index, USED);
}

export function foundEquity(index: i32): f64 {
  return f64(load<i64>(8 * index, equities));
}

function fill(span: i32): void {
  for (let rest = addCandidates(span, floor); rest; rest &= rest - 1) {
    readSpan(span);
    const subset = firstOf(newTiles, rest);
    spell(subset, subset, root, 0, 0, fixedScore);
    reportNowAndThen();
  }
  if (waiting >= BATCH) makeLookUps();
}

/** Tries the words of each look-up that is waiting, in its span. */
function makeLookUps(): void {
  fetchWords();
  for (let index = 0; index < waiting; index++) {
    const span = askingSpanAt(index);
    const size = lengthAt(index);
    store<u16>(startCell, inline.always(startOf(span)));
    for (let word = firstWordAt(index), end = wordsEndAt(index); word < end; word += size) {
      work(1);
      if (!inline.always(countFits(word, size, startCell, 1))) continue;
      if (keyOfWord(word, size) !== keyAt(index)) continue;
      const note = noteAt(index);
      readSpan(span);
      placeBlanks(word, subsetInNote(note), firstBlankInNote(note), secondBlankInNote(note));
    }
  }
  clearLookUps();
  reportNowAndThen();
}

/** Works out how a span scores. Few have a word that fits, so this waits until one does. */
function readSpan(span: i32): void {
  const multiplier = multiplierOf(span);
  start = startOf(span);
  length = lengthOf(span);
  newTiles = newTilesIn(span);
  fixedScore = newTiles === RACK_SIZE ? bonus : 0;
  for (let place = 0, n = 0; place < length; place++) {
    const cell = start + place;
    fixedScore += pointsAt(cell) * multiplier;
    if (tileAt(cell) !== EMPTY) continue;
    const crossTimes = crossPointsAt(cell) === NO_CROSS_WORD ? 0 : wordMultiplierAt(cell);
    fixedScore += crossPointsAt(cell) * crossTimes;
    store<u8>(n, place, places);
    store<i32>(4 * n++, letterMultiplierAt(cell) * (multiplier + crossTimes), weights);
  }
  work(WORK_A_SPAN);
}

/**
 * Three blanks or more stand for too many sets of letters to look each one up. So this walks the word
 * graph from `node`, and fills the span from `place` on with the subset's `unused` tiles.
 */
function spell(subset: i32, unused: i32, node: i32, place: i32, blanks: i32, score: i32): void {
  if (place === length) {
    record(spelt, subset, blanks, score);
    return;
  }
  work(1);
  const possible = place === length - 1 ? endsOf(node) : nextOf(node);
  const cell = start + place;
  const old = tileAt(cell);
  if (old !== EMPTY) {
    if ((possible >> old) & 1) spell(subset, unused, follow(node, old), place + 1, blanks, score);
    return;
  }
  const n = newTiles - popcnt(unused);
  for (let rest = unused, last = NO_TILE; rest; rest &= rest - 1) {
    const tile = tileOf(ctz(rest));
    if (tile === last) continue;
    last = tile;
    const isBlank = tile === BLANK;
    const others = unused ^ (rest & -rest);
    let choices = possible & allowedAt(cell) & (isBlank ? allTiles : 1 << tile);
    for (; choices; choices &= choices - 1) {
      store<u8>(place, ctz(choices), spelt);
      const total = score + (isBlank ? 0 : pointsOf(spelt, n));
      const next = follow(node, ctz(choices));
      spell(subset, others, next, place + 1, blanks | (i32(isBlank) << n), total);
    }
  }
}

function newTileOf(word: usize, n: i32): i32 {
  return load<u8>(word + load<u8>(n, places));
}

function pointsOf(word: usize, n: i32): i32 {
  return tileValue(newTileOf(word, n)) * load<i32>(4 * n, weights);
}

/** Records a word with its blanks on each square that has their letters. */
function placeBlanks(word: usize, subset: i32, first: i32, second: i32): void {
  let score = fixedScore;
  let firsts = 0;
  let seconds = 0;
  for (let n = 0; n < newTiles; n++) {
    score += pointsOf(word, n);
    firsts |= i32(newTileOf(word, n) === first) << n;
    seconds |= i32(newTileOf(word, n) === second) << n;
  }
  if (first === NO_TILE) record(word, subset, 0, score);
  for (; firsts; firsts &= firsts - 1) {
    const blank = firsts & -firsts;
    const less = score - pointsOf(word, ctz(blank));
    if (second === NO_TILE) record(word, subset, blank, less);
    seconds &= ~blank;
    for (let rest = seconds; rest; rest &= rest - 1)
      record(word, subset, blank | (rest & -rest), less - pointsOf(word, ctz(rest)));
  }
}

function record(word: usize, subset: i32, blanks: i32, score: i32): void {
  let equity = i64(score) * POINT + worthOf(subset);
  work(2);
  if (equity < floor || score > mostScore) return;
  if (recording === COUNT) {
    counted++;
    return;
  }
  let digits: i64 = 0;
  for (let n = newTiles - 1; n >= 0; n--) {
    digits = TILE_SLOTS * digits + newTileOf(word, n) + 1;
    if (tileCount === 0 && isVowel(newTileOf(word, n)))
      equity -= load<u8>((start + n) & ~DOWN, openingCosts);
  }
  const move =
    (digits << TILES_SHIFT) | (blanks << BLANKS_SHIFT) | placeBits(start + load<u8>(places));
  if (recording === OFFER) {
    floor = i64(offer(asNumber(move), score)) * POINT;
    return;
  }
  const play = recording === LIST ? listEnd : makeRoom(equity, move);
  if (recording === LIST) {
    listEnd += PLAY;
    reserve(listEnd);
  }
  store<i64>(play, move, MOVE);
  store<i32>(play, score, SCORE);
  store<u16>(play, pointsIn(restOf(subset)), POINTS_LEFT);
  store<u8>(play, subset, USED);
  store<u8>(play, restOf(subset), LEAVE);
}

/** Where a play goes among those that are kept. Of two with the same equity, the lower move comes first. */
function makeRoom(equity: i64, move: i64): usize {
  let at = keptCount;
  if (equity < floor) return kept + PLAY * MOST_KEPT;
  for (; at > 0; at--) {
    const above = load<i64>(8 * (at - 1), equities);
    if (above > equity || (above === equity && load<i64>(kept + PLAY * (at - 1), MOVE) < move))
      break;
    store<i64>(8 * at, above, equities);
    v128.store(kept + PLAY * at, v128.load(kept + PLAY * (at - 1)));
  }
  work((keptCount - at) >> 2);
  store<i64>(8 * at, equity, equities);
  keptCount = min(keptCount + 1, wanted);
  if (keptCount === wanted) floor = load<i64>(8 * (wanted - 1), equities);
  return kept + PLAY * at;
}
