import { assertWithin, LIMITS } from '../common/index.ts';
import { LETTERS } from './constants.ts';
import { refusal } from './reasons.ts';

/** 0 for A, to 25 for Z. */
export type Letter = number;

export const FULL_HAND = 'AABCDEEFGHIIJKLMNOOPQRSTUUVWXYZ';

export const A = 'A'.charCodeAt(0);
const LOWER_CASE = 32;

export const textOf = (letter: Letter): string => String.fromCharCode(A + letter);

export function letterOf(field: string, text: string): Letter {
  if (/^[a-z]$/i.test(text)) return (text.charCodeAt(0) & ~LOWER_CASE) - A;
  throw refusal(field, 'not_a_to_z', { found: text });
}

/** One bit for each letter in a hand, which must not be empty. */
export function handMask(hand: string, field = 'hand'): number {
  assertWithin(field, hand.length, LIMITS.shortText, 'characters');
  let mask = 0;
  for (let i = 0; i < hand.length; i++) {
    const letter = (hand.charCodeAt(i) & ~LOWER_CASE) - A;
    if (letter >= 0 && letter < LETTERS) mask |= 1 << letter;
    else if (!/[\s,;]/.test(hand[i])) letterOf(field, hand[i]);
  }
  if (mask === 0) throw refusal(field, 'empty_hand');
  return mask;
}

/** How many of each letter a hand holds. */
export function handCounts(hand: string, field = 'hand'): Uint8Array {
  handMask(hand, field);
  const counts = new Uint8Array(LETTERS);
  for (const letter of hand.match(/[a-z]/gi) ?? []) counts[letterOf(field, letter)]++;
  return counts;
}
