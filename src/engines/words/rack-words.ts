/** Scores a rack's words on a row of squares, and ranks them. */
import { type PageOptions, pageSize } from '../common/index.ts';
import { idOf, KEY_TILES, lengthOf, type MaskScanner } from '../lexicon/index.ts';
import { findCursor, lookUpRackMatches, type RackSearch, visitRackMatches } from './matching.ts';
import { Placer } from './placer.ts';
import { fitsKernel, shortRackPage } from './rack-page.ts';
import { type Order, type RankedWord, Ranking } from './ranking.ts';
import { positionsOf, type RackPage, type ScoredSearch, type ScoredWord } from './scored-words.ts';
import { byFrequency } from './sorts.ts';

const INT32_MAX = 2 ** 31 - 1;

/** One page of a rack's words: by score, then longer first, then alphabetical. */
export function rankRackWords(search: ScoredSearch, options: PageOptions): RackPage {
  return (fitsKernel(search) ? shortRackPage : anyRackPage)(search, options);
}

function anyRackPage(search: ScoredSearch, options: PageOptions): RackPage {
  const { lexicon, index, tileSet, rack, row } = search;
  const limit = pageSize(options);
  const placer = new Placer(index.words.tiles, tileSet, rack, row);
  const order: Order = {
    fill(keys, ids, length) {
      for (let i = 0; i < ids.length; i++)
        keys[i] = placer.score(index.words.start(ids[i], length), length);
    },
    ceiling: (length) => placer.ceiling(length),
    longerFirst: true,
  };
  const cursor = options.cursor ? findCursor(lexicon, options.cursor, search) : undefined;
  const ranking = new Ranking(index.words, order, limit, cursor);
  const total = (rack.size <= KEY_TILES ? offerByLookUp : offerByScan)(search, placer, ranking);

  const { words, next } = ranking.page((ranked) => describe(search, ranked));
  return { total, words, next };
}

/** One page of a rack's words: the most used first, then alphabetical. */
export function rankRackWordsByUse(search: ScoredSearch, options: PageOptions) {
  const { lexicon, index, tileSet, rack, row } = search;
  const placer = new Placer(index.words.tiles, tileSet, rack, row);
  const cursor = options.cursor ? findCursor(lexicon, options.cursor, search) : undefined;
  const ranking = new Ranking(index.words, byFrequency(index), pageSize(options), cursor);
  const total = visitRackMatches(search, ({ kept }, length) => ranking.offerAll(kept, length));
  const { words, next } = ranking.page(({ id, start, length, score: frequency }) => ({
    ...describe(search, placer.place(id, start, length)),
    frequency,
  }));
  return { total, words, next };
}

const describe = (
  { index, tileSet }: ScoredSearch,
  { id, start, length, score, blanks }: RankedWord,
): ScoredWord => ({
  word: index.words.text(start, length, tileSet),
  score,
  blanks: positionsOf(blanks),
  common: index.isCommon(id),
});

/** Offers a short rack's words that might score enough. Returns how many match, offered or not. */
function offerByLookUp(search: RackSearch, placer: Placer, ranking: Ranking): number {
  const { words } = search.index;
  return lookUpRackMatches(search, (matches, count) => {
    for (let i = 0; i < count; i++) {
      const id = idOf(matches[i]);
      const length = lengthOf(matches[i]);
      const start = words.start(id, length);
      if (placer.fullScore(start, length) >= ranking.floor)
        ranking.offer(placer.place(id, start, length));
    }
  });
}

/** The same for a long rack. The kernel skips the words whose letters add up to too little. */
function offerByScan(search: ScoredSearch, placer: Placer, ranking: Ranking): number {
  return visitRackMatches(search, (scanner, length) => {
    if (scanner.count > 0 && ranking.wants(length))
      offerScanned(search, placer, ranking, scanner, length);
  });
}

function offerScanned(
  { index, row }: ScoredSearch,
  placer: Placer,
  ranking: Ranking,
  scanner: MaskScanner,
  length: number,
): void {
  const { ids, count } = scanner;
  const factor = row.wordFactors[length];
  scanner.setValues(placer.values, row.letterMultipliers, length);
  for (let i = 0; ; i++) {
    const leastSum = Math.min(INT32_MAX, Math.ceil(ranking.floor / factor - 0.001)) | 0;
    i = scanner.nextWorth(i, leastSum);
    if (i >= count) return;
    ranking.offer(placer.place(ids[i], index.words.start(ids[i], length), length));
  }
}
