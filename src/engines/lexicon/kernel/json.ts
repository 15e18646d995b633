/** Writes the page that rank.ts has made as JSON, so that no string or object is made for any word. */
import { TILE_SLOTS } from '../../tiles/constants';
import { BLANK_BITS, LENGTH_BITS, LETTER_BYTES } from '../constants';
import { LENGTH_MASK, MATCH_AT, RANKED_BYTES, ranked, SCORE_AT } from './rank';

/** By tile. */
export const letters = memory.data(TILE_SLOTS * LETTER_BYTES, 16);

const DIGIT_ZERO = 0x30;

/** Writes the page's first `count` words at `out`, with commas between them. Returns where they end. */
export function writeJson(count: i32, commonBits: usize, out: usize): usize {
  for (let i = 0; i < count; i++) {
    const word = ranked + RANKED_BYTES * i;
    const match = load<u32>(word, MATCH_AT);
    const id = match >> LENGTH_BITS;
    const scoreAndBlanks = load<u32>(word, SCORE_AT);
    if (i > 0) out = writeText(out, ',');
    out = writeLetters(writeText(out, '{"word":"'), load<u64>(word), match & LENGTH_MASK);
    out = writeNumber(writeText(out, '","score":'), scoreAndBlanks >> BLANK_BITS);
    out = writePlaces(writeText(out, ',"blanks":['), u8(scoreAndBlanks));
    const isCommon = (load<u8>(commonBits + (id >> 3)) >> u8(id & 7)) & 1;
    out = writeText(out, isCommon ? '],"common":true}' : '],"common":false}');
  }
  return out;
}

/** ASCII of up to 24 characters. A string has two bytes for each, and narrowing keeps the low ones. */
function writeText(out: usize, text: string): usize {
  const from = changetype<usize>(text);
  const last = v128.load(from, 32);
  v128.store(out, i8x16.narrow_i16x8_u(v128.load(from), v128.load(from, 16)));
  v128.store(out, i8x16.narrow_i16x8_u(last, last), 16);
  return out + text.length;
}

function writeLetters(out: usize, tiles: u64, length: i32): usize {
  for (; length > 0; length--, tiles <<= 8) {
    const letter = letters + LETTER_BYTES * i32(tiles >> 56);
    v128.store(out, v128.load(letter));
    out += load<u8>(letter, LETTER_BYTES - 1);
  }
  return out;
}

/** A number below 1,000. Each digit is written, and kept unless it is a leading zero, with no branch. */
function writeNumber(out: usize, number: u32): usize {
  store<u8>(out, DIGIT_ZERO + number / 100);
  out += i32(number >= 100);
  store<u8>(out, DIGIT_ZERO + ((number / 10) % 10));
  out += i32(number >= 10);
  store<u8>(out, DIGIT_ZERO + (number % 10));
  return out + 1;
}

/** The places of a mask's bits, from 1. */
function writePlaces(out: usize, mask: u32): usize {
  for (; mask; mask &= mask - 1) {
    out = writeNumber(out, ctz(mask) + 1);
    if (mask & (mask - 1)) out = writeText(out, ',');
  }
  return out;
}
