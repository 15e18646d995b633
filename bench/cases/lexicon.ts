import { figure, task } from 'tilewright-gate';
import { openLexicon, serializeLexicon } from '../../src/engines/lexicon/file.ts';
import { viewLexicon } from '../../src/engines/lexicon/indexed-file.ts';
import { compileLexicon } from '../../src/engines/lexicon/lexicon.ts';
import { findWords } from '../../src/engines/words/find-words.ts';
import { searchWords } from '../../src/engines/words/search-words.ts';
import { RULE_NAMES } from '../../src/engines/yahtzee/rules.ts';
import {
  compactFile,
  indexedFile,
  isPackaged,
  LEXICONS,
  lexiconFile,
  strategyFile,
} from '../../src/library/catalog.ts';
import { englishWords, triePrefixTree, wordScanYardstick } from '../../test/reference/words.ts';
import { readData } from './support/data.ts';

const englishFile = () => readData(lexiconFile('en'));

const RACK = 'TOINEMA';
const sorted = (words: string[]) => words.map((word) => word.toUpperCase()).sort();

const peerStartUp = {
  async load() {
    const [start, words] = [await triePrefixTree(), englishWords()];
    return (rack: string) => start(words)(rack);
  },
  target: 100,
};

const compile = async (words: string[]) => (await serializeLexicon(compileLexicon(words))).length;
const everyTenth = (words: string[]) => words.filter((_, i) => i % 10 === 0);

export default [
  task({
    name: 'startup/lexicon-ready',
    description: "From the en lexicon's bytes to a first answer, as in the Worker",
    inputs: () => [RACK],
    ours() {
      const bytes = englishFile();
      return (rack) =>
        searchWords(viewLexicon(bytes), rack, { limit: 1000 }).words.map(({ word }) => word);
    },
    canonical: sorted,
    baselines: { 'trie-prefix-tree': peerStartUp },
  }),
  task({
    name: 'startup/lexicon-checked',
    description: 'The same with the checksum, as in the library and the CLI',
    inputs: () => [RACK],
    async: true,
    ours() {
      const bytes = englishFile();
      return async (rack) => findWords(await openLexicon(bytes), rack);
    },
    canonical: sorted,
  }),
  task({
    name: 'startup/lexicon-compact',
    description: 'The same from the compact file, as in a browser',
    inputs: () => [RACK],
    async: true,
    ours() {
      const bytes = readData(compactFile('en'));
      return async (rack) => findWords(await openLexicon(bytes), rack);
    },
    canonical: sorted,
    baselines: { 'plain-scan': { load: wordScanYardstick, yardstick: true, target: 1 / 30 } },
  }),
  task({
    name: 'words/compile',
    description: 'Compiling all of en',
    inputs: () => [englishWords()],
    async: true,
    ours: () => compile,
    baselines: {
      'a-tenth': {
        load() {
          const words = everyTenth(englishWords());
          return () => compile(words);
        },
        yardstick: true,
        target: 1 / 12,
      },
    },
  }),
  figure({
    name: 'words/index-bytes',
    description: 'The en lexicon file, with the data of every word solver',
    unit: 'bytes',
    measure: () => englishFile().length,
    budget: 8_500_000,
  }),
  figure({
    name: 'words/compact-bytes',
    description: 'The compact en file, before any compression',
    unit: 'bytes',
    measure: () => readData(compactFile('en')).length,
    budget: 600_000,
  }),
  figure({
    name: 'startup/all-data-bytes',
    description: 'Every lexicon, indexed, and the Yahtzee tables that the package has',
    unit: 'bytes',
    measure: () =>
      [
        ...Object.keys(LEXICONS).map(indexedFile),
        ...RULE_NAMES.filter((rules) => isPackaged(rules)).map((rules) => strategyFile(rules)),
      ]
        .map((file) => readData(file).length)
        .reduce((sum, size) => sum + size),
    // Of the 100 MB allowed, this leaves 30 for code and working memory: see `npm run bench:memory`.
    budget: 70_000_000,
  }),
];
