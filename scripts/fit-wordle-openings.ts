/** Searches for the best first guesses of each built-in list that has changed, or with `--all` of every one. */
import { execFileSync } from 'node:child_process';
import { OPENINGS } from '../src/engines/wordle/fitted.ts';
import {
  OPENINGS_EFFORT,
  type OpeningBook,
  writeOpenings,
} from '../src/engines/wordle/openings.ts';
import { LENGTHS } from '../src/engines/wordle/request.ts';
import { analyse } from '../src/engines/wordle/solve.ts';
import { wordListOf } from '../src/engines/wordle/word-list.ts';
import { LEXICONS, type LexiconName } from '../src/library/catalog.ts';
import { loadLexicon } from '../src/library/index.ts';
import { write } from './step.ts';

/** Most games have five letters. */
const effortFor = (length: number) => (length === LENGTHS.usual ? 4 : 1) * OPENINGS_EFFORT;

const book: OpeningBook = {};
for (const name of Object.keys(LEXICONS) as LexiconName[]) {
  const lexicon = await loadLexicon(name);
  for (let length = LENGTHS.shortest; length <= LENGTHS.longest; length++) {
    const { digest } = wordListOf(lexicon, length);
    const known = process.argv.includes('--all') ? undefined : OPENINGS[digest];
    const [usual, hard] =
      known ??
      [false, true].map((hard) => {
        // A long list may need more before each of its openings has a plan.
        for (let effort = effortFor(length); ; effort *= 3) {
          const { next } = analyse(lexicon, { length, hard, effort }).ranked;
          if (!next[0].isEstimate) return writeOpenings(next);
        }
      });
    book[digest] = [usual, hard];
    console.error(`${name}: ${usual.split(' ')[0]}, and in hard mode ${hard.split(' ')[0]}`);
  }
}

const FILE = 'src/engines/wordle/fitted.ts';
await write(
  FILE,
  `/** Found by \`npm run wordle:fit\`, which writes this file. openings.ts says what it holds. */
export const OPENINGS: Record<number, [usual: string, hard: string]> = ${JSON.stringify(book, null, 2)};
`,
);
execFileSync('biome', ['format', '--write', FILE]);
