/**
 * Picks the guesses that are worth rating. It takes each square on its own, and scores a letter there
 * by the chance that two answers give it different colours.
 */
import { MOST_LETTERS, REPEATED, WORD_BYTES } from '../constants';
import { length } from './colours';

/** The score of certainty. Three colours differ two times in three at most, so a square's score fits a byte. */
const CERTAIN: f32 = 380;
const SCORES = 256 * WORD_BYTES;
/** A word's byte is a letter, or a letter with its `REPEATED` bit. */
const BYTES = 2 * MOST_LETTERS;

/** By square and byte: how many answers have it there, and its score. The last row counts it anywhere. */
const seen = memory.data(4 * BYTES * (WORD_BYTES + 1), 16);
const scores = memory.data(BYTES * WORD_BYTES, 16);
/** By score: how many guesses have it. */
const tally = memory.data(4 * SCORES, 16);

/** Copies the `most` guesses that score best, in their own order. `spare` takes two bytes a guess. */
export function sift(
  answers: usize,
  answerCount: i32,
  guesses: usize,
  count: i32,
  most: i32,
  to: usize,
  spare: usize,
): void {
  scoreLetters(answers, answerCount);
  memory.fill(tally, 0, 4 * SCORES);
  let least = 0;
  for (let i = 0; i < count; i++) {
    const score = inline.always(scoreOf(guesses + WORD_BYTES * i));
    store<u16>(spare + 2 * i, score);
    increase(tally + 4 * score);
    least = max(least, score);
  }
  let roomForLeast = most;
  while (load<i32>(4 * least, tally) < roomForLeast) roomForLeast -= load<i32>(4 * least--, tally);
  for (let i = 0; i < count; i++) {
    const score = i32(load<u16>(spare + 2 * i));
    if (score < least || (score === least && roomForLeast-- <= 0)) continue;
    store<u64>(to, load<u64>(guesses + WORD_BYTES * i));
    to += WORD_BYTES;
  }
}

/** The squares past a word's end score nothing. */
function scoreOf(word: usize): i32 {
  const shortest = scoreAt(word, 0) + scoreAt(word, 1) + scoreAt(word, 2) + scoreAt(word, 3);
  if (length <= 5) return shortest + scoreAt(word, 4);
  return shortest + scoreAt(word, 4) + scoreAt(word, 5) + scoreAt(word, 6) + scoreAt(word, 7);
}

function scoreAt(word: usize, square: i32): i32 {
  return load<u8>(BYTES * square + load<u8>(word + square), scores);
}

function scoreLetters(answers: usize, count: i32): void {
  const anywhere = seen + 4 * BYTES * WORD_BYTES;
  memory.fill(seen, 0, 4 * BYTES * (WORD_BYTES + 1));
  memory.fill(scores, 0, BYTES * WORD_BYTES);
  for (let word = answers, end = answers + WORD_BYTES * count; word < end; word += WORD_BYTES) {
    for (let square = 0; square < length; square++) {
      const byte = i32(load<u8>(word + square));
      increase(seen + 4 * (BYTES * square + (byte & ~REPEATED)));
      increase(anywhere + 4 * byte);
    }
  }
  const share: f32 = 1 / f32(count);
  for (let byte = 0; byte < BYTES; byte++) {
    const has = load<i32>(anywhere + 4 * byte);
    if (load<i32>(anywhere + 4 * (byte & ~REPEATED)) === 0) continue;
    for (let square = 0; square < length; square++) {
      const there = load<i32>(4 * (BYTES * square + (byte & ~REPEATED)), seen);
      const green = share * f32(there);
      const yellow = share * f32(min(count - there, max(0, has - there)));
      const grey = f32(1) - green - yellow;
      const differs = f32(1) - green * green - yellow * yellow - grey * grey;
      store<u8>(BYTES * square + byte, u8(CERTAIN * max<f32>(0, differs)), scores);
    }
  }
}

function increase(count: usize): void {
  store<i32>(count, load<i32>(count) + 1);
}
