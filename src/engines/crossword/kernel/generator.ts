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
import { BLANK, reserve } from './common';
import { isVowel } from './leaves';
import { countFits } from './planes';
import {
  blanksIn,
  isWord,
  keyIn,
  NEVER,
  pointsIn,
  realTiles,
  restOf,
  subsetAt,
  subsetCount,
  tileOf,
  worthOf,
} from './rack';
import { boundFromRank, boundOfRank, orderSpans, spanOfRank } from './span-order';
import {
  allowedAtByte,
  lengthOf,
  listEverySpan,
  listSpans,
  mostExtraOf,
  multiplierOf,
  newTilesIn,
  spanAt,
  spanCount,
  startOf,
  suitsOf,
  throughOf,
} from './spans';
import { allTiles, endsOf, follow, nextOf, root } from './word-graph';
import {
  bucketEnd,
  bucketStart,
  keyOf,
  keyOfWord,
  mayBeWord,
  mayComplete,
  openShelf,
  VECTOR,
} from './word-map';
import { reportNowAndThen, work } from './work';

/** Gives the caller a play. It answers with the least score that it still wants. */
declare function offer(move: f64, score: i32): i32;

const WORK_A_SPAN = 8;
const NO_TILE = -1;
const MOST_KEPT = 1024;
const NO_FLOOR = NEVER / 2;
/** The lowest bit of each of eight bytes, and the highest. */
const LOW_BITS: u64 = u64(-1) / 0xff;
const HIGH_BITS: u64 = LOW_BITS << 7;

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

/** The subsets that are still worth trying in the span. */
const candidates = memory.data(1 << RACK_SIZE, 16);
/** The span that is being filled, and its first cell, as a list of one. */
let span = 0;
const startCell = memory.data(2, 2);
let length = 0;
let newTiles = 0;
/** Few spans have a word that fits, so these wait for `readSpan`. First, the score with no new tile's value. */
let isRead = false;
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
  listEverySpan();
  for (let rank = 0, count = orderSpans(floor); rank < count; rank++) {
    if (boundOfRank(rank) >= floor) fill(spanOfRank(rank));
    else if (boundFromRank(rank) < floor) break;
  }
}

/** Writes every play along one line at `address`, and returns where they end. */
export function listPlays(line: i32, address: usize): usize {
  recording = LIST;
  floor = NO_FLOOR;
  mostScore = i32.MAX_VALUE;
  listEnd = address;
  listSpans(line);
  for (let index = spanCount - 1; index >= 0; index--) fill(spanAt(index));
  return listEnd;
}

export function foundMove(index: i32): f64 {
  return asNumber(load<i64>(kept + PLAY * index, MOVE));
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

/** Tries each subset in a span. Few get past its first two steps, which so keep them without a branch. */
function fill(filled: i32): void {
  span = filled;
  newTiles = newTilesIn(filled);
  length = inline.always(lengthOf(filled));
  isRead = false;
  const through = inline.always(throughOf(filled));
  const suits = inline.always(suitsOf(filled));
  const count = siftCandidates(listCandidates(suits), through);
  for (let i = 0; i < count; i++) {
    const subset = i32(load<u8>(i, candidates));
    const key = through + keyIn(subset);
    if (blanksIn(subset) === 0) lookUp(subset, key, NO_TILE, NO_TILE);
    else tryBlanks(subset, key, suits);
  }
  reportNowAndThen();
}

/** Lists the subsets that could reach the floor, and have a tile for each square. Returns how many. */
function listCandidates(suits: u64): i32 {
  const size = newTiles;
  const multiplier = inline.always(multiplierOf(span));
  const needed = floor - i64(inline.always(mostExtraOf(span, multiplier))) * POINT;
  const subsets = subsetCount(size);
  let count = 0;
  for (let i = 0; i < subsets; i++) {
    const subset = subsetAt(size, i);
    const brings = i64(multiplier * POINT) * pointsIn(subset) + worthOf(subset);
    store<u8>(count, subset, candidates);
    count += i32(brings >= needed) & i32(unsuited(suits, subset) === 0);
  }
  work(subsets);
  return count;
}

/** The high bit of each byte of `suits` that has none of a subset's tiles. Any other byte carries into it. */
function unsuited(suits: u64, subset: i32): u64 {
  return ~((suits & (LOW_BITS * subset)) + ~HIGH_BITS) & HIGH_BITS;
}

/** Keeps the candidates that may make a word with the old tiles, and returns how many. */
function siftCandidates(count: i32, through: u64): i32 {
  const wordLength = length;
  const isAlone = wordLength === newTiles;
  let kept = 0;
  for (let i = 0; i < count; i++) {
    const subset = i32(load<u8>(i, candidates));
    store<u8>(kept, subset, candidates);
    if (isAlone) kept += i32(isWord(subset));
    else
      kept +=
        inline.always(mayBeWord(through + keyIn(subset), wordLength)) | i32(blanksIn(subset) > 0);
  }
  return kept;
}

function readSpan(): void {
  if (isRead) return;
  isRead = true;
  const start = startOf(span);
  const multiplier = multiplierOf(span);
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

/** Tries every letter for a subset's blanks. */
function tryBlanks(subset: i32, key: u64, suits: u64): void {
  const blanks = blanksIn(subset);
  // A square that none of the real tiles suits takes a blank, and so narrows what that can be.
  const lacking = unsuited(suits, subset & realTiles) & ~(u64(-1) << (8 * newTiles));
  if (i32(popcnt(lacking)) > blanks) return;
  const needed = lacking ? allowedAtByte(span, i32(ctz(lacking)) >> 3) : allTiles;
  if (blanks === 1) tryLastBlank(subset, key, NO_TILE, needed);
  else if (blanks === 2) {
    for (let firsts = needed, others = allTiles; firsts; firsts &= firsts - 1) {
      tryLastBlank(subset, key + keyOf(ctz(firsts)), ctz(firsts), others);
      others &= ~(firsts & -firsts);
    }
  } else {
    readSpan();
    spell(subset, subset, root, 0, 0, fixedScore);
  }
}

/** Tries each of the `tiles` for one blank. If there is another, it stands for `first`. */
function tryLastBlank(subset: i32, key: u64, first: i32, tiles: i32): void {
  work(1 + (popcnt(tiles) >> 1));
  for (let rest = mayComplete(key, length, tiles); rest; rest &= rest - 1) {
    const last = ctz(rest);
    if (first === NO_TILE) lookUp(subset, key + keyOf(last), last, NO_TILE);
    else lookUp(subset, key + keyOf(last), first, last);
  }
}

/** Tries the words with this key in the span. The blanks stand for `first` and `second`. */
function lookUp(subset: i32, key: u64, first: i32, second: i32): void {
  openShelf(length);
  store<u16>(startCell, startOf(span));
  const end = inline.always(bucketEnd(key, length));
  for (let word = inline.always(bucketStart(key, length)); word < end; word += length) {
    work(1);
    if (inline.always(countFits(word, length, startCell, 1)) && keyOfWord(word, length) === key)
      placeBlanks(word, subset, first, second);
  }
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
  const cell = startOf(span) + place;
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
  readSpan();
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
  const start = startOf(span);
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
