import { RULE_NAMES } from '../../src/engines/yahtzee/rules.ts';
import { serializeStrategy, solveYahtzee } from '../../src/engines/yahtzee/strategy.ts';
import { strategyFile } from '../../src/library/catalog.ts';
import { sourcesOf } from '../bundle.ts';
import { type Step, write } from '../step.ts';

const SOLVER = await sourcesOf(import.meta.filename);

export const strategySteps = RULE_NAMES.map((rules): Step => {
  const output = `data/${strategyFile(rules)}`;
  return {
    name: `the ${rules} Yahtzee table`,
    inputs: SOLVER,
    outputs: [output],
    run: async () => write(output, await serializeStrategy(solveYahtzee(rules))),
  };
});
