import { task } from 'tilewright-gate';
import { pick, seededRandom } from '../../src/engines/common/random.ts';
import { dailyPuzzle } from '../../src/engines/daily/puzzle.ts';
import { viewDaily } from '../../src/engines/daily/sources.ts';
import { findGridWords } from '../../src/engines/letter-grid/find-words.ts';
import { solveWordle } from '../../src/engines/wordle/solve.ts';
import { DAILY_FILE } from '../../src/library/catalog.ts';
import { trieGridSearch } from '../../test/reference/letter-grid.ts';
import { plainCandidates, plainColours, plainHint } from '../../test/reference/wordle.ts';
import { englishWords, wordScanYardstick } from '../../test/reference/words.ts';
import { drawRack } from '../inputs.ts';
import { english, readData } from './support/data.ts';

const PAGE = 50;

/** Each row is drawn from a full bag of tiles. */
function grids(count: number, side: number): string[][] {
  const random = seededRandom(side);
  return Array.from({ length: count }, () =>
    Array.from({ length: side }, () => drawRack(random, side)),
  );
}

const gridTask = (side: number, count: number) =>
  task({
    name: `grid/${side}-by-${side}`,
    description: `findGridWords: the first page for ${side} by ${side} letters`,
    inputs: () => grids(count, side),
    ours() {
      const lexicon = english();
      return (rows: string[]) => findGridWords(lexicon, rows);
    },
    canonical: (page: { total: number; score: number; words: { word: string }[] }) => [
      page.total,
      page.score,
      page.words.map(({ word }) => word),
    ],
    baselines: { 'packed-trie': { load: () => trieGridSearch(PAGE), target: 3 } },
  });

const likelyAnswers = () => solveWordle(english()).candidates;

/** One guess and its colours. The guess and the answer are both everyday words. */
function openings() {
  const [random, answers] = [seededRandom(5), likelyAnswers()];
  return Array.from({ length: 12 }, () => {
    const [word, answer] = [pick(answers, random), pick(answers, random)];
    return [{ word, colours: plainColours(word, answer) }];
  });
}

export default [
  gridTask(4, 100),
  gridTask(10, 10),
  task({
    name: 'wordle/second-guess',
    description: 'solveWordle: the ten best guesses after one, in English',
    inputs: openings,
    ours() {
      const lexicon = english();
      return (guesses: ReturnType<typeof openings>[number]) => solveWordle(lexicon, { guesses });
    },
    baselines: {
      'fewest-left': {
        load() {
          const [allowed, answers] = [
            englishWords().filter(({ length }) => length === 5),
            likelyAnswers(),
          ];
          const few = plainCandidates(answers, [{ word: 'CRANE', colours: 'BYGBB' }]);
          return () => plainHint(allowed, few);
        },
        yardstick: true,
        inputs: 1,
      },
    },
  }),
  task({
    name: 'daily/three-puzzles',
    description: "dailyPuzzle: a day's word, Spelling Bee and grid",
    inputs: () => Array.from({ length: 28 }, (_, day) => `2027-02-${day + 1}`),
    ours() {
      const sources = viewDaily(readData(DAILY_FILE));
      return (date: string) =>
        (['word', 'bee', 'grid'] as const).map((kind) => dailyPuzzle(sources, kind, { date }));
    },
    baselines: { 'plain-scan': { load: wordScanYardstick, yardstick: true } },
  }),
];
