import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { contradictionIn, solveWordle } from '../../../src/engines/wordle/index.ts';
import { compileLexicon } from '../../../src/library/index.ts';
import { holds } from '../../support/properties.ts';

/** Wordle's own rule: greens first, then yellows from the left while the answer has copies over. */
function coloured(word, answer) {
  const spare = [...answer].filter((letter, i) => letter !== word[i]);
  const colours = [...word].map((letter, i) => {
    if (letter === answer[i]) return 'G';
    if (!spare.includes(letter)) return 'B';
    spare.splice(spare.indexOf(letter), 1);
    return 'Y';
  });
  return { word, colours: colours.join('') };
}

// With so few letters, nearly every guess repeats one. E is never guessed.
const stringsOf = (length) =>
  length === 0
    ? ['']
    : stringsOf(length - 1).flatMap((start) => [...'ABCDE'].map((l) => start + l));
const ALL = stringsOf(5);
const lexicon = compileLexicon(ALL);
const guess = fc.constantFrom(...ALL.filter((word) => !word.includes('E')));

const fitting = (guesses) =>
  ALL.filter((answer) =>
    guesses.every(({ word, colours }) => coloured(word, answer).colours === colours),
  );

test('the possible answers are just the words that would have coloured the guesses so', async () => {
  const guesses = fc.array(guess, { minLength: 1, maxLength: 4 });
  await holds(
    fc.property(guesses, fc.constantFrom(...ALL), (words, answer) => {
      const clues = words.map((word) => coloured(word, answer));
      expect(contradictionIn(clues)).toBeUndefined();
      const expected = fitting(clues);
      const hint = solveWordle(lexicon, { guesses: clues, limit: 1, effort: 1 });
      expect(hint.total).toBe(expected.length);
      expect(hint.candidates).toEqual(expected);
    }),
  );
});

test('guesses coloured for different answers contradict just when no word fits them', async () => {
  const row = fc.tuple(guess, fc.constantFrom(...ALL)).map((pair) => coloured(...pair));
  await holds(
    fc.property(fc.tuple(row, row), (clues) => {
      expect(contradictionIn(clues) !== undefined).toBe(fitting(clues).length === 0);
    }),
  );
});

test.each([
  ['CRANE GBBBB SLOTH GBBBB', 'C and S cannot both be green in square 1.'],
  ['CRANE GBBBB CLOTH YBBBB', 'C is green in square 1 of one guess, but not of another.'],
  ['CRANE YBBBB MUSIC BBBBB', 'C is grey in one guess, but yellow or green in another.'],
  ['SPEED BBYBB EERIE YYBBB', 'The guesses disagree on how many times E is in the word.'],
  ['CRANE GGGGY', 'There is no room left for every yellow letter.'],
])('%s is refused in plain words', (text, message) => {
  const guesses = [...text.matchAll(/(\S+) (\S+)/g)].map(([, word, colours]) => ({
    word,
    colours,
  }));
  expect(contradictionIn(guesses)).toBe(message);
});
