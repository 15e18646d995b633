/** A guess's colours are one number: a bit for each yellow square, and above those, for each green one. */
import { REPEATED, WORD_BYTES } from '../constants';

export let length = 0;
/** A bit for each square. */
export let squares = 0;

/** By colours: how many answers give them. Whoever counts here clears it again. */
export const counts = memory.data(4 << (2 * WORD_BYTES), 16);

export function setLength(letters: i32): void {
  length = letters;
  squares = (1 << letters) - 1;
}

export function wordAt(address: usize): v128 {
  return v128.andnot(v128.load64_zero(address), i8x16.splat(i8(REPEATED)));
}

export function letterAt(word: usize, square: i32): i32 {
  return i32(load<u8>(word + square)) & ~REPEATED;
}

/** A bit for each square of the word that has this letter. */
export function placesOf(word: v128, letter: i32): i32 {
  return i8x16.bitmask(i8x16.eq(word, i8x16.splat(i8(letter)))) & squares;
}

function greensOf(guess: v128, answer: v128): i32 {
  return i8x16.bitmask(i8x16.eq(guess, answer)) & squares;
}

/** A square is yellow if the answer has more spare copies of its letter than the guess has before it. */
function coloursOf(guessAt: usize, answer: v128): i32 {
  const guess = wordAt(guessAt);
  const green = greensOf(guess, answer);
  let yellow = 0;
  for (let square = 0; square < length; square++) {
    const letter = letterAt(guessAt, square);
    const spare = popcnt(placesOf(answer, letter) & ~green);
    const before = popcnt(placesOf(guess, letter) & ~green & ((1 << square) - 1));
    yellow |= i32(spare > before) << square;
  }
  return (green << length) | (yellow & ~green);
}

/** A guess that is all grey leaves the most words, and each of them only has to lack its letters. */
function fits(guess: usize, word: v128, colours: i32): bool {
  if (colours !== 0) return coloursOf(guess, word) === colours;
  let places = 0;
  for (let square = 0; square < length; square++) places |= placesOf(word, letterAt(guess, square));
  return places === 0;
}

/** Copies the words that would give a guess these colours, and returns their number. */
export function keepAnswers(words: usize, count: i32, guess: usize, colours: i32, to: usize): i32 {
  let kept = 0;
  for (let at = words, end = words + WORD_BYTES * count; at < end; at += WORD_BYTES) {
    const word = wordAt(at);
    if (greensOf(wordAt(guess), word) === colours >> length && fits(guess, word, colours))
      store<u64>(to + WORD_BYTES * kept++, load<u64>(at));
  }
  return kept;
}

/** The same for those that hard mode allows next: they keep every green in place, and use every yellow. */
export function keepAllowed(words: usize, count: i32, guess: usize, colours: i32, to: usize): i32 {
  const green = colours >> length;
  const lit = green | (colours & squares);
  let kept = 0;
  for (let at = words, end = words + WORD_BYTES * count; at < end; at += WORD_BYTES) {
    const word = wordAt(at);
    let isAllowed = (greensOf(wordAt(guess), word) & green) === green;
    for (let yellow = colours & squares; isAllowed && yellow; yellow &= yellow - 1) {
      const letter = letterAt(guess, ctz(yellow));
      isAllowed = popcnt(placesOf(word, letter)) >= popcnt(placesOf(wordAt(guess), letter) & lit);
    }
    store<u64>(to + WORD_BYTES * kept, load<u64>(at));
    kept += i32(isAllowed);
  }
  return kept;
}

/**
 * Copies the answers so that those which give a guess the same colours are together. It lists each
 * group's colours and size in `groups`, and returns their number. `spare` takes two bytes an answer.
 */
export function split(
  answers: usize,
  count: i32,
  guess: usize,
  to: usize,
  groups: usize,
  spare: usize,
): i32 {
  let end = groups;
  for (let i = 0; i < count; i++) {
    const colours = coloursOf(guess, wordAt(answers + WORD_BYTES * i));
    const before = load<i32>(4 * colours, counts);
    store<u16>(spare + 2 * i, colours);
    store<i32>(4 * colours, before + 1, counts);
    store<i32>(end, colours);
    end += 8 * i32(before === 0);
  }
  // From here on, a group's count is the address of its next word.
  for (let group = groups; group < end; group += 8) {
    const size = load<i32>(4 * load<i32>(group), counts);
    store<i32>(group, size, 4);
    store<usize>(4 * load<i32>(group), to, counts);
    to += WORD_BYTES * size;
  }
  for (let i = 0; i < count; i++) {
    const next = counts + 4 * i32(load<u16>(spare + 2 * i));
    store<u64>(load<usize>(next), load<u64>(answers + WORD_BYTES * i));
    store<usize>(next, load<usize>(next) + WORD_BYTES);
  }
  for (let group = groups; group < end; group += 8) store<i32>(4 * load<i32>(group), 0, counts);
  return i32(end - groups) / 8;
}
