/** The causes of errors in Wordle's guesses and colours. */
import { COMMON_REASONS, counted, quote, refusalsOf } from '../common/index.ts';

export const WORDLE_REASONS = {
  unknown_colour: ({ found }: { found: string }) =>
    `${quote(found)} is not a colour; write G for green, Y for yellow and B for grey`,
  colours_miscounted: ({ word, count }: { word: string; count: number }) =>
    `${word} has ${counted([...word].length, 'letter')}, but ${counted(count, 'colour')}; give one for each`,
  guess_of_other_length: ({ word, length }: { word: string; length: number }) =>
    `${word} has ${counted([...word].length, 'letter')}, and this game's words have ${length}`,
  unplayable_length: ({ word }: { word: string }) =>
    `${word} has ${counted([...word].length, 'letter')}, and a game's words have 4 to 8`,
  no_possible_answers: ({ length }: { length: number }) => `there is no word of ${length} letters`,
  too_many_letters: () => 'these tiles show more than 32 different letters',
};

export const refusal = refusalsOf({ ...COMMON_REASONS, ...WORDLE_REASONS });
