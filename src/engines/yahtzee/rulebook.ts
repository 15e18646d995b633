import { BOXES, CATEGORIES, TOTALS } from './boxes.ts';
import { RULE_NAMES, RULES } from './rules.ts';

/** Every box, total and rule set, described for people. */
export const RULEBOOK = {
  boxes: CATEGORIES.map((category, box) => ({
    category,
    number: box + 1,
    name: BOXES[category].name,
    description: BOXES[category].description,
  })),
  totals: Object.entries(TOTALS).map(([total, text]) => ({ total, ...text })),
  rules: RULE_NAMES.map((name) => ({ name, description: RULES[name].description })),
};
