/** Rewrites src/engines/yahtzee/distributions.ts, which is too slow to compute in every build. */
import { solveDistribution } from '../src/engines/yahtzee/distribution.ts';
import { RULE_NAMES } from '../src/engines/yahtzee/rules.ts';
import { solveYahtzee } from '../src/engines/yahtzee/strategy.ts';
import { write } from './step.ts';

const rounded = (chance: number) => Number(chance.toPrecision(8));

const entries = RULE_NAMES.map((rules) => {
  console.error(`Solving ${rules}…`);
  const { chances, bonusRate } = solveDistribution(solveYahtzee(rules));
  const distribution = { bonusRate: rounded(bonusRate), chances: chances.map(rounded) };
  return `  '${rules}': '${JSON.stringify(distribution)}',\n`;
});

await write(
  'src/engines/yahtzee/distributions.ts',
  `import type { Rules } from './rules.ts';

/**
 * Written by \`npm run yahtzee:distributions\`. The tests check it against the strategy tables.
 * They are JSON, as text costs much less to load than so many numbers.
 */
// biome-ignore format: generated
export const DISTRIBUTIONS: Record<Rules, string> = {
${entries.join('')}};
`,
);
