import { readFile } from 'node:fs/promises';
import { Searcher } from '../../src/engines/crossword/moves/searcher.ts';
import { viewLexicon } from '../../src/engines/lexicon/indexed-file.ts';
import { indexedFile } from '../../src/library/catalog.ts';
import { sourcesOf } from '../bundle.ts';
import { type Step, write } from '../step.ts';

const LEXICON = `data/${indexedFile('en')}`;
const WORD_MAP = 'data/word-map-en.bin';

/** The Worker carries the board's map of English, as building it would take more than a request may. */
export const wordMapStep: Step = {
  name: "the board's word map",
  inputs: [...(await sourcesOf(import.meta.filename)), LEXICON, 'data/kernel-crossword.wasm'],
  outputs: [WORD_MAP],
  async run() {
    const searcher = new Searcher();
    searcher.mapWords(viewLexicon(await readFile(LEXICON)));
    await write(WORD_MAP, searcher.wordMap());
  },
};
