import { readFileSync } from 'node:fs';
import { Glossary, type GlossaryLine } from '../../src/engines/lexicon/glossary.ts';
import { tileSetNamed } from '../../src/engines/tiles/tile-sets.ts';
import { serializeMeanings } from '../../src/engines/words/meanings.ts';
import { MEANINGS_FILE, meaningsPartFile } from '../../src/library/catalog.ts';
import { sourcesOf } from '../bundle.ts';
import { type Step, write } from '../step.ts';
import { GLOSSARY_PATH } from '../word-lists.ts';

const INITIALS = tileSetNamed('en').letters;

export const MEANINGS_PARTS = INITIALS.map(meaningsPartFile);

const save = async (file: string, lines: GlossaryLine[]) =>
  write(`data/${file}`, await serializeMeanings(Glossary.of(lines)));

/** One file for the library, and for the Worker a part for each initial, with the base forms that it needs. */
export const meaningsStep: Step = {
  name: 'the meanings',
  inputs: [...(await sourcesOf(import.meta.filename)), GLOSSARY_PATH],
  outputs: [MEANINGS_FILE, ...MEANINGS_PARTS].map((file) => `data/${file}`),
  async run() {
    const lines: GlossaryLine[] = JSON.parse(readFileSync(GLOSSARY_PATH, 'utf8'));
    await save(MEANINGS_FILE, lines);
    const byWord = Map.groupBy(lines, ([word]) => word);
    const byInitial = Map.groupBy(lines, ([word]) => word[0]);
    for (const initial of INITIALS) {
      const named = (byInitial.get(initial) ?? []).flatMap(([word, , , base]) => [
        word,
        base ?? '',
      ]);
      const words = [...new Set(named)].sort();
      await save(
        meaningsPartFile(initial),
        words.flatMap((word) => byWord.get(word) ?? []),
      );
    }
  },
};
