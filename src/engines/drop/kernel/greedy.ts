/** The drops that score most at once. */
import { COLUMNS, STRIDE } from '../constants';
import { highestAmong } from './evaluation';
import { findLandings, moveOf } from './position';
import { columnsOf, gapsOn, tilesOfGrid } from './rays';
import { SCORES } from './scan';
import { sweep, sweptAt } from './sweep';

/** A, E, I, O and U. */
const VOWELS = 0x104111;

/** By column: the letters that tie for the best drop. Two vectors hold them all. */
export const tied = memory.data(4 * STRIDE, 16);
/** By column: what each letter would score. Column 0 has each letter's highest. */
const totals = memory.data(STRIDE * SCORES, 64);

/** Fills `tied` with a hand's best drops by score, consonant and touch. Returns all their letters. */
export function findTied(hand: i32): i32 {
  findLandings();
  const tiles = tilesOfGrid();
  const gaps = gapsOn(tiles);
  sweep(tiles, gaps, hand);
  addLines(0);
  addLines(16);
  const most = i8x16.splat(i8(highestAmong(totals, hand)));
  const open = i32(columnsOf(gaps));
  // A bit for each column that has a best drop, and for each where one is a consonant.
  let best = 0;
  let withConsonant = 0;
  for (let column = 1; column <= COLUMNS; column++) {
    const early = i8x16.bitmask(i8x16.eq(v128.load(SCORES * column, totals), most));
    const late = i8x16.bitmask(i8x16.eq(v128.load(SCORES * column, totals + 16), most));
    const letters = (early | (late << 16)) & hand;
    store<i32>(4 * column, letters, tied);
    best |= i32(letters !== 0) << column;
    withConsonant |= i32((letters & ~VOWELS) !== 0) << column;
  }
  const touching = i32(columnsOf(gaps & ((tiles << 1) | (tiles >> 1) | (tiles >> STRIDE))));
  const columns = preferring(preferring(best & open, withConsonant), touching);
  const kinds = select<i32>(~VOWELS, VOWELS, withConsonant & open);
  let all = 0;
  for (let column = 1; column <= COLUMNS; column++) {
    const letters = load<i32>(4 * column, tied) & kinds & -((columns >> column) & 1);
    store<i32>(4 * column, letters, tied);
    all |= letters;
  }
  return all;
}

/** Of the tied drops, the earliest letter's furthest left. */
export function findGreedy(hand: i32): i32 {
  const letter = ctz(findTied(hand));
  let columns = 0;
  for (let column = 1; column <= COLUMNS; column++)
    columns |= ((load<i32>(4 * column, tied) >> letter) & 1) << column;
  return moveOf(letter, ctz(columns));
}

/** Fills `totals` for sixteen letters. */
function addLines(firstLetter: i32): void {
  let highest = i8x16.splat(0);
  for (let column = 1; column <= COLUMNS; column++) {
    const lines = sweptAt(0, column) + firstLetter;
    const total = i8x16.add(
      i8x16.add(v128.load(lines), v128.load(lines, SCORES)),
      i8x16.add(v128.load(lines, 2 * SCORES), v128.load(lines, 3 * SCORES)),
    );
    v128.store(SCORES * column + firstLetter, total, totals);
    highest = i8x16.max_u(highest, total);
  }
  v128.store(firstLetter, highest, totals);
}

/** Those of the columns that are also `better`, unless none is. */
function preferring(columns: i32, better: i32): i32 {
  return select<i32>(columns & better, columns, columns & better);
}
