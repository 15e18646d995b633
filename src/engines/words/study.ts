/** What a list in order of probability tells of each word, for a player who learns words in that order. */
import { groupBy } from '../common/index.ts';
import type { CountIndex, WordGraph } from '../lexicon/index.ts';
import type { TileSet } from '../tiles/index.ts';
import { alphagramOf } from './alphagrams.ts';
import { DrawChances } from './draw-chances.ts';
import { type Hooks, hooksOf } from './hooks.ts';
import type { RankedWord } from './ranking.ts';

export interface StudyNotes extends Hooks {
  /** Its place, from 1, among all the lexicon's words of its length. */
  rank: number;
  /** Its tiles in alphabetical order. */
  alphagram: string;
}

/** The page must be in order of probability. Hooks come from the graph. */
export function studyNotesOn(
  page: RankedWord[],
  index: CountIndex,
  graph: WordGraph,
  tileSet: TileSet,
): StudyNotes[] {
  const chances = new DrawChances(index, tileSet);
  const ranks = new Map(
    [...groupBy(page, ({ length }) => length).values()].flatMap((words) =>
      ranksOf(words, index, chances).map((rank, i) => [words[i], rank] as const),
    ),
  );
  return page.map((word) => {
    const tiles = index.words.tiles.subarray(word.start, word.start + word.length);
    return {
      rank: ranks.get(word) ?? 0,
      alphagram: alphagramOf(tiles, tileSet),
      ...hooksOf(graph, tiles, tileSet),
    };
  });
}

const BATCH = 1024;

/** Each word of their length is counted at the first of these that it is not after. No others are sorted. */
function ranksOf(sorted: RankedWord[], { words }: CountIndex, order: DrawChances): number[] {
  const [{ length }] = sorted;
  const least = sorted[sorted.length - 1].score;
  const counts = sorted.map(() => 0);
  const [ids, chances] = [new Int32Array(BATCH), new Float64Array(BATCH)];
  const other = { id: 0, length, score: 0, start: 0, blanks: 0 };
  const isAfter = (word: RankedWord) =>
    (word.score - other.score ||
      order.breakTie(other, word) ||
      words.compare(other.start, word.start, length)) > 0;

  for (let first = words.firstIds[length]; first < words.firstIds[length + 1]; first += BATCH) {
    const count = Math.min(BATCH, words.firstIds[length + 1] - first);
    for (let i = 0; i < count; i++) ids[i] = first + i;
    order.fill(chances, ids.subarray(0, count), length);
    for (let i = 0; i < count; i++) {
      if (chances[i] < least) continue;
      other.score = chances[i];
      other.start = words.start(first + i, length);
      let [low, high] = [0, sorted.length];
      while (low < high) {
        const middle = (low + high) >> 1;
        if (isAfter(sorted[middle])) low = middle + 1;
        else high = middle;
      }
      if (low < sorted.length) counts[low]++;
    }
  }
  for (let i = 1; i < counts.length; i++) counts[i] += counts[i - 1];
  return counts;
}
