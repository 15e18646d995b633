import { oneOf } from '../common/errors.ts';
import { UPPER_BOXES, YAHTZEE } from './boxes.ts';

/** The rule sets differ only when five alike are rolled with the Yahtzee box already filled. */
export const RULES = {
  official:
    'A further five alike earns 100 if the Yahtzee box holds 50. It must go in the matching upper ' +
    'box if that is open; else in any open lower box, as a joker; else as 0 in an upper box.',
  'free-joker':
    'A further five alike earns 100 if the Yahtzee box holds 50. It may go in any open box, and ' +
    'is a joker only if the matching upper box is filled.',
  plain: 'A further five alike is an ordinary roll: no bonus and no joker.',
};

export type Rules = keyof typeof RULES;

export const RULE_NAMES = Object.keys(RULES) as [Rules, ...Rules[]];

export const parseRules = (rules: string = 'official'): Rules => oneOf('rules', rules, RULE_NAMES);

/** In these, `open` is a mask of boxes, and `face` is that of five alike, or 0 for other rolls. */
export function isFurtherYahtzee(rules: Rules, open: number, face: number): boolean {
  return face !== 0 && rules !== 'plain' && (open & (1 << YAHTZEE)) === 0;
}

export function isJoker(rules: Rules, open: number, face: number): boolean {
  return isFurtherYahtzee(rules, open, face) && (open & (1 << (face - 1))) === 0;
}

export function legalBoxes(rules: Rules, open: number, face: number): number {
  if (rules !== 'official' || !isFurtherYahtzee(rules, open, face)) return open;
  return open & (1 << (face - 1)) || open & ~UPPER_BOXES || open;
}
