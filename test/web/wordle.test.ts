import { expect, test } from 'vitest';
import { readClues, retyped, withGuess, writeClues } from '../../src/web/words/wordle-entry.ts';

test('a new guess starts with the colours that earlier ones suggest', () => {
  const clues = retyped(readClues([...'CRANE'], 'g-y--', 5), [...'CRANECOCAA'], 5);
  expect(writeClues(clues)).toEqual({ guesses: 'cranecocaa', colours: 'g-y--g--y-' });
});

test('a suggested guess takes the place of an unfinished row', () => {
  const clues = withGuess(readClues([...'TALEXY'], 'g--y', 4), 'TERM', 4);
  expect(writeClues(clues)).toEqual({ guesses: 'taleterm', colours: 'g--ygy--' });
});
