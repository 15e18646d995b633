/** Turns a word that fits a span into plays, each with its blanks placed and its score. */
import { TILE_SLOTS } from '../../tiles/constants';
import { BLANKS_SHIFT, POINT, RACK_SIZE, TILES_SHIFT } from '../constants';
import {
  allowedAt,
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
import { BLANK } from './common';
import { isVowel } from './leaves';
import { firstBlankInNote, NO_TILE, secondBlankInNote, subsetInNote } from './notes';
import { kindsIn, tileOf, worthOf } from './rack';
import { floor, mostScore, record } from './recording';
import { lengthOf, multiplierOf, newTilesIn, startOf } from './spans';
import { allTiles, endsOf, follow, nextOf, root } from './word-graph';
import { VECTOR } from './word-map';
import { work } from './work';

const WORK_A_SPAN = 4;

/** Of the span that was last read: its first cell, its length, its new tiles, and its score without their values. */
let start = 0;
let length = 0;
let newTiles = 0;
let fixedScore = 0;
/** For each new tile: its place in the word, and what multiplies it. */
const places = memory.data(RACK_SIZE, 8);
const weights = memory.data(4 * RACK_SIZE, 16);
/** The most that the word in hand has scored, wherever its blanks were. */
let bestScore = 0;
/** The word that `spell` is making. */
const spelt = memory.data(VECTOR, 16);

/**
 * Records the plays of a word that a look-up found. The note's subset may leave some blanks `spare`,
 * and each can then stand for one of its real tiles. Give none unless plays go by score alone.
 */
export function scoreWord(span: i32, word: usize, note: i32, spare: i32): void {
  const subset = subsetInNote(note);
  const first = firstBlankInNote(note);
  readSpan(span);
  bestScore = 0;
  placeBlanks(word, subset, first, secondBlankInNote(note));
  // One more blank can only lower a score.
  if (spare === 0 || i64(bestScore) * POINT < floor) return;
  for (let kinds = kindsIn(subset); kinds; kinds &= kinds - 1) {
    placeBlanks(word, subset, ctz(kinds), first);
    for (let others = spare > 1 ? kinds : 0; others; others &= others - 1)
      placeBlanks(word, subset, ctz(kinds), ctz(others));
  }
}

/** Three blanks or more stand for too many sets of letters to look each one up, so this walks the word graph. */
export function spellSubset(span: i32, subset: i32): void {
  readSpan(span);
  spell(subset, subset, root, 0, 0, fixedScore);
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

/** From `node`, fills the span from `place` on with the subset's `unused` tiles. */
function spell(subset: i32, unused: i32, node: i32, place: i32, blanks: i32, score: i32): void {
  if (place === length) {
    makePlay(spelt, subset, blanks, score);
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
  if (first === NO_TILE) makePlay(word, subset, 0, score);
  for (; firsts; firsts &= firsts - 1) {
    const blank = firsts & -firsts;
    const less = score - pointsOf(word, ctz(blank));
    if (second === NO_TILE) makePlay(word, subset, blank, less);
    seconds &= ~blank;
    for (let rest = seconds; rest; rest &= rest - 1)
      makePlay(word, subset, blank | (rest & -rest), less - pointsOf(word, ctz(rest)));
  }
}

function makePlay(word: usize, subset: i32, blanks: i32, score: i32): void {
  let equity = i64(score) * POINT + worthOf(subset);
  work(2);
  bestScore = max(bestScore, score);
  if (equity < floor || score > mostScore) return;
  let digits: i64 = 0;
  for (let n = newTiles - 1; n >= 0; n--) {
    digits = TILE_SLOTS * digits + newTileOf(word, n) + 1;
    if (tileCount === 0 && isVowel(newTileOf(word, n)))
      equity -= load<u8>((start + n) & ~DOWN, openingCosts);
  }
  const move =
    (digits << TILES_SHIFT) | (blanks << BLANKS_SHIFT) | placeBits(start + load<u8>(places));
  record(move, subset, score, equity);
}
