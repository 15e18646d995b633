import { serializeDaily } from '../../src/engines/daily/sources.ts';
import { DAILY_FILE } from '../../src/library/catalog.ts';
import { sourcesOf } from '../bundle.ts';
import { firstEdition } from '../daily/edition.ts';
import { type Step, write } from '../step.ts';

export const dailyStep: Step = {
  name: 'the daily puzzles',
  inputs: [
    ...(await sourcesOf(import.meta.filename)),
    'scripts/daily/*/*.txt',
    'package-lock.json',
  ],
  outputs: [`data/${DAILY_FILE}`],
  async run() {
    const { answers, bees, words } = firstEdition();
    await write(`data/${DAILY_FILE}`, await serializeDaily(answers, bees, words));
  },
};
