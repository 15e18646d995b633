/** The words that one drop makes. It follows a sweep, and so reads only the lines that score. */
import { DEAD } from '../../lexicon/constants';
import { LINES, WORD_BYTES, WORD_FIRST, WORD_LENGTH, WORD_STEP } from '../constants';
import { landingOf } from './position';
import { cellAt, cells, endsOf, follow, markedOf, runFrom, stepOf } from './scan';
import { nodeOfPair } from './short-words';
import { sweptAt } from './sweep';

/** More than one drop can make. */
const MOST_WORDS = 128;

/** The words that `listWords` found. constants.ts has their bytes. */
export const words = memory.data(WORD_BYTES * MOST_WORDS, 16);

/** Puts a letter in a column's landing cell, and lists its words in the order that score.ts does. Returns how many there are. */
export function listWords(letter: i32, column: i32): i32 {
  let lines = 0;
  for (let line = 0; line < LINES; line++)
    lines |= i32(load<u8>(sweptAt(line, column) + letter) > 0) << line;
  const cell = landingOf(column);
  store<u8>(cells + cell, letter);
  let word = words;
  for (; lines; lines &= lines - 1) word = listAlong(word, cell, stepOf(ctz(lines)));
  return i32((word - words) / WORD_BYTES);
}

/** Lists from `word` on those through a cell along one line. Returns the list's new end. */
function listAlong(word: usize, cell: i32, step: i32): usize {
  for (let before = runFrom(cell, -step); before >= 0; before--) {
    const first = cell - before * step;
    let node = nodeOfPair(cellAt(first), cellAt(first + step));
    for (let length = 3, last = first + 2 * step; node !== DEAD; length++, last += step) {
      const letter = cellAt(last);
      const isThrough = i32(length > before);
      word = addWord(word, first, step, length, (endsOf(node) >> letter) & isThrough);
      word = addWord(word, last, -step, length, (markedOf(node) >> letter) & isThrough);
      node = follow(node, letter);
    }
  }
  return word;
}

/** The word is written either way, and `count` is 1 to keep it, which takes no branch. */
function addWord(word: usize, first: i32, step: i32, length: i32, count: i32): usize {
  store<u8>(word, first, WORD_FIRST);
  store<i8>(word, step, WORD_STEP);
  store<u8>(word, length, WORD_LENGTH);
  return word + WORD_BYTES * count;
}
