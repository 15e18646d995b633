import { serializeLexicon } from '../../src/engines/lexicon/file.ts';
import { compileLexicon } from '../../src/engines/lexicon/lexicon.ts';
import { LEXICONS, type LexiconName, lexiconFile } from '../../src/library/catalog.ts';
import { sourcesOf } from '../bundle.ts';
import { type Step, write } from '../step.ts';
import { readEntries, wordListPath } from '../word-lists.ts';

const COMPILER = await sourcesOf(import.meta.filename);

export const lexiconSteps = (Object.keys(LEXICONS) as LexiconName[]).map((name): Step => {
  const output = `data/${lexiconFile(name)}`;
  return {
    name: `the ${name} lexicon`,
    inputs: [...COMPILER, wordListPath(name)],
    outputs: [output],
    async run() {
      const lexicon = compileLexicon(readEntries(name), LEXICONS[name]);
      await write(output, await serializeLexicon(lexicon));
    },
  };
});
