import { figure, task } from 'tilewright-gate';
import { seededRandom } from '../../src/engines/common/random.ts';
import { WordFinder } from '../../src/engines/lexicon/word-finder.ts';
import { parseRack } from '../../src/engines/tiles/rack.ts';
import { bestPlay } from '../../src/engines/words/best-play.ts';
import { findWords } from '../../src/engines/words/find-words.ts';
import { searchWords } from '../../src/engines/words/search-words.ts';
import {
  englishWords,
  packedTrie,
  plainWordScan,
  scoredPage,
  triePrefixTree,
  wordScanYardstick,
  wordsAndScores,
} from '../../test/reference/words.ts';
import { multipliers, RICHEST_RACKS, racks } from '../inputs.ts';
import { english } from './support/data.ts';

const finding = {
  ours() {
    const lexicon = english();
    return (rack: string) => findWords(lexicon, rack);
  },
  canonical: (words: string[]) => words.map((word) => word.toUpperCase()).sort(),
};

const paging = {
  ours() {
    const lexicon = english();
    return (rack: string) => searchWords(lexicon, rack);
  },
  canonical: wordsAndScores,
};

const scoredTrie = { load: () => scoredPage(packedTrie()), target: 2 };
const plainScan = { load: () => plainWordScan(), inputs: 8 };
const trie = { load: () => packedTrie(), target: 2 };
const underOneScan = { 'plain-scan': { load: wordScanYardstick, yardstick: true, target: 1 } };

/** The least that `findWords` could cost: filling an array as long as its answer, with no search. */
const answerAlone = (inputs: () => string[]) => ({
  load() {
    const words = findWords(english(), 'AERST??');
    const sizes = inputs().map((rack) => findWords(english(), rack).length);
    let turn = 0;
    return () => {
      const answer = new Array<string>(sizes[turn++ % sizes.length]);
      for (let i = 0; i < answer.length; i++) answer[i] = words[i];
      return answer;
    };
  },
  yardstick: true,
});

/** The least that a scan of every word could cost: moving their masks through memory once. */
const maskCopy = {
  load() {
    const { masks } = english().index.masks;
    const copy = masks.slice();
    return () => copy.set(masks);
  },
  yardstick: true,
};

const FILTERS = [
  { startsWith: 'RE' },
  { endsWith: 'S' },
  { contains: 'E' },
  { pattern: '?A??????' },
];

export default [
  task({
    name: 'words/7-tiles',
    description: 'findWords: seven tiles, no blank',
    inputs: () => racks(500, 7),
    ...finding,
    baselines: {
      'plain-scan': { ...plainScan, target: 1500 },
      'packed-trie': trie,
      'trie-prefix-tree': {
        load: async () => (await triePrefixTree())(englishWords()),
        target: 250,
        inputs: 40,
      },
      'answer-alone': answerAlone(() => racks(500, 7)),
    },
  }),
  task({
    name: 'words/1-blank',
    description: 'findWords: six tiles and a blank',
    inputs: () => racks(100, 7, 1),
    ...finding,
    baselines: { 'plain-scan': plainScan, 'packed-trie': trie },
  }),
  task({
    name: 'words/2-blanks',
    description: 'findWords: five tiles and two blanks',
    inputs: () => racks(24, 7, 2),
    ...finding,
    baselines: {
      'plain-scan': plainScan,
      'packed-trie': trie,
      'answer-alone': answerAlone(() => racks(24, 7, 2)),
    },
  }),
  task({
    name: 'words/page',
    description: 'searchWords: the first page, scored and ranked, for seven tiles',
    inputs: () => racks(500, 7),
    ...paging,
    baselines: {
      'packed-trie': scoredTrie,
      'trie-prefix-tree': {
        load: async () => scoredPage((await triePrefixTree())(englishWords())),
        inputs: 40,
      },
    },
  }),
  task({
    name: 'words/1-blank-page',
    description: 'searchWords: the same for six tiles and a blank',
    inputs: () => racks(100, 7, 1),
    ...paging,
    baselines: { 'packed-trie': scoredTrie },
  }),
  task({
    name: 'words/worst-page',
    description: 'searchWords: the first page for the richest racks of 15 tiles',
    inputs: () => RICHEST_RACKS,
    ours() {
      const lexicon = english();
      return (rack) => searchWords(lexicon, rack);
    },
    baselines: { ...underOneScan, 'mask-copy': maskCopy },
  }),
  task({
    name: 'words/worst-filtered',
    description: 'searchWords: the same racks, with a filter of each kind',
    inputs: () => RICHEST_RACKS.flatMap((rack) => FILTERS.map((filter) => ({ rack, filter }))),
    ours() {
      const lexicon = english();
      return ({ rack, filter }) => searchWords(lexicon, rack, filter);
    },
  }),
  task({
    name: 'words/worst-best-play',
    description: 'bestPlay: the richest racks of 15 tiles, on 15 multiplier squares',
    inputs() {
      const random = seededRandom(1);
      return RICHEST_RACKS.map((rack) => ({
        rack,
        letterMultipliers: multipliers(random, 15),
        wordMultipliers: multipliers(random, 15),
      }));
    },
    ours() {
      const lexicon = english();
      return (request) => bestPlay(lexicon, request.rack, request);
    },
    baselines: underOneScan,
  }),
  figure({
    name: 'words/2-blanks-lookups',
    description: 'The most keys that one rack of words/2-blanks looks up',
    unit: 'keys',
    measure() {
      const { index, tileSet } = english();
      const keys = (rack: string) => new WordFinder().listSubsets(index, parseRack(rack, tileSet));
      return Math.max(...racks(24, 7, 2).map(keys));
    },
  }),
];
