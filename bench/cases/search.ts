import { task } from 'tilewright-gate';
import { pick, seededRandom } from '../../src/engines/common/random.ts';
import { type MatchOptions, matchWords } from '../../src/engines/words/match-words.ts';
import { englishWords, wordScanYardstick } from '../../test/reference/words.ts';
import { english } from './support/data.ts';

const QUERIES = 100;

/** Seeded words of the list, each made into a query. */
function queriesOf(
  lengths: number[],
  ask: (word: string, other: string, chance: () => boolean) => MatchOptions,
) {
  const random = seededRandom(3);
  const words = englishWords().filter(({ length }) => lengths.includes(length));
  return Array.from({ length: QUERIES }, () =>
    ask(pick(words, random), pick(words, random), () => random(3) === 0),
  );
}

/** A third of the squares are filled in. */
const crosswords = () =>
  queriesOf([4, 5, 6, 7, 8, 9, 10, 11, 12], (word, _, isKnown) => ({
    pattern: word.replace(/./g, (letter) => (isKnown() ? letter : '?')),
  }));

/** What the colours of one guess tell. */
const wordles = () =>
  queriesOf([5], (answer, guess) => {
    const letters = [...guess];
    const misplaced = (letter: string, i: number) =>
      answer[i] !== letter && answer.includes(letter);
    return {
      pattern: letters.map((letter, i) => (answer[i] === letter ? letter : '?')).join(''),
      include: [...new Set(letters.filter(misplaced))].join(''),
      exclude: letters.filter((letter) => !answer.includes(letter)).join(''),
      notAt: letters
        .flatMap((letter, i) => (misplaced(letter, i) ? `${i + 1}:${letter}` : []))
        .join(),
    };
  });

/** Letter counts rule out few words, every place is checked, and the ranking is the costliest. */
const HARDEST: MatchOptions = {
  pattern: '*?*?*E*?*?*?*?*',
  notAt: Array.from({ length: 15 }, (_, i) => `${i + 1}:Q`).join(),
  sort: 'probability',
  minLength: 9,
};

const searching = (target: number) => ({
  ours() {
    const lexicon = english();
    return (query: MatchOptions) => matchWords(lexicon, query);
  },
  baselines: { 'plain-scan': { load: wordScanYardstick, yardstick: true, target, inputs: 8 } },
});

export default [
  task({
    name: 'search/crossword',
    description: 'matchWords: the first page for a word with a third of its letters known',
    inputs: crosswords,
    ...searching(20),
  }),
  task({
    name: 'search/wordle',
    description: 'matchWords: the first page after one guess at Wordle',
    inputs: wordles,
    ...searching(20),
  }),
  task({
    name: 'search/by-use',
    description:
      'matchWords: the most used base forms that have a meaning, by their first letter and length',
    inputs: () =>
      queriesOf([5, 6, 7, 8], (word) => ({
        pattern: word[0].padEnd(word.length, '?'),
        base: true,
        defined: true,
        sort: 'frequency',
      })),
    ...searching(10),
  }),
  task({
    name: 'search/worst',
    description:
      'matchWords: the costliest query known, with eight stars and ranked by probability',
    inputs: () => [HARDEST],
    ...searching(1 / 1.5),
  }),
];
