import { LIMITS } from '../../src/engines/common/limits.ts';
import { sourcesOf } from '../bundle.ts';
import { ENGLISH_LISTS } from '../english/lists.ts';
import { entriesOf } from '../english/meanings.ts';
import { traitsBy } from '../english/traits.ts';
import { type Step, write } from '../step.ts';
import { GLOSSARY_PATH, readEntries, traitsPath, wordListPath } from '../word-lists.ts';

const NAMES = Object.keys(ENGLISH_LISTS) as (keyof typeof ENGLISH_LISTS)[];

const wordsOf = (name: (typeof NAMES)[number]) =>
  readEntries(name).filter(({ length }) => length <= LIMITS.wordTiles);

/** Reads WordNet once, for the meanings and for the traits of each English list's words. */
export const sensesStep: Step = {
  name: 'the senses',
  inputs: [
    ...(await sourcesOf(import.meta.filename)),
    ...NAMES.map(wordListPath),
    'scripts/english/*.txt',
    'package-lock.json',
  ],
  outputs: [GLOSSARY_PATH, ...NAMES.map(traitsPath)],
  async run() {
    const entries = entriesOf(wordsOf('en-full'));
    await write(GLOSSARY_PATH, JSON.stringify([...entries.values()].flatMap(({ lines }) => lines)));
    const traitsOf = traitsBy(entries, new Set(wordsOf('en-common')));
    const general = new Map(
      wordsOf('en-full').map((word) => [word, traitsOf(word, { families: false })]),
    );
    for (const name of NAMES) {
      const traits = Uint8Array.from(wordsOf(name), (word) =>
        name === 'en-common' ? traitsOf(word, { families: true }) : (general.get(word) ?? 0),
      );
      await write(traitsPath(name), traits);
    }
  },
};
