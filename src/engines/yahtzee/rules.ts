/** Each set of rules is one record. variant.ts compiles it into the tables that the solvers read. */
import { oneOf } from '../common/errors.ts';
import { BOXES, type BoxRule, type Category, YAHTZEE_BONUS } from './boxes.ts';

export interface RuleSet {
  description: string;
  /** In the order of the card: the six upper boxes, then the rest with `yahtzee` among them. */
  boxes: Partial<Record<Category, BoxRule>>;
  upperBonus: number;
  /** What five alike does once the Yahtzee box is filled. Without this, it is an ordinary roll. */
  furtherYahtzee?: {
    /** Earned if the Yahtzee box holds points. */
    bonus: number;
    /** Whether the rules say where it goes: its upper box, else a lower box, else any. */
    isForced: boolean;
  };
}

export const RULES = {
  official: {
    description:
      'A further five alike earns 100 if the Yahtzee box holds 50. It must go in the matching upper ' +
      'box if that is open; else in any open lower box, as a joker; else as 0 in an upper box.',
    boxes: BOXES,
    upperBonus: 35,
    furtherYahtzee: { bonus: YAHTZEE_BONUS, isForced: true },
  },
  'free-joker': {
    description:
      'A further five alike earns 100 if the Yahtzee box holds 50. It may go in any open box, and ' +
      'is a joker only if the matching upper box is filled.',
    boxes: BOXES,
    upperBonus: 35,
    furtherYahtzee: { bonus: YAHTZEE_BONUS, isForced: false },
  },
  plain: {
    description: 'A further five alike is an ordinary roll: no bonus and no joker.',
    boxes: BOXES,
    upperBonus: 35,
  },
} satisfies Record<string, RuleSet>;

export type Rules = keyof typeof RULES;

export const RULE_NAMES = Object.keys(RULES) as [Rules, ...Rules[]];

export const parseRules = (rules: string = 'official'): Rules => oneOf('rules', rules, RULE_NAMES);
