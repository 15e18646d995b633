/**
 * Prints what a Worker holds once it has used every lexicon and table. It opens the files as the
 * Worker does, gives every solver its hardest input on each, and counts the heap, the array
 * buffers and the kernels' memories that are still held, the program's own included.
 */
import { readData } from '../cases/support/data.ts';
import '../../src/server/parts/every-part.ts';
import { LIMITS } from '../../src/engines/common/limits.ts';
import { emptyBoard, withTiles } from '../../src/engines/crossword/board/board.ts';
import { withWordMap } from '../../src/engines/crossword/moves/stored-maps.ts';
import { FULL_HAND } from '../../src/engines/drop/letters.ts';
import { viewLexicon } from '../../src/engines/lexicon/indexed-file.ts';
import { RULE_NAMES } from '../../src/engines/yahtzee/rules.ts';
import { viewStrategy } from '../../src/engines/yahtzee/strategy.ts';
import { indexedFile, LEXICONS, strategyFile } from '../../src/library/catalog.ts';
import {
  advise,
  analyseDrop,
  bestPlay,
  findGridWords,
  findMoves,
  type Lexicon,
  parseGrid,
  searchWords,
  solveWordle,
} from '../../src/library/index.ts';
import { AssetCache } from '../../src/server/cloudflare/asset-cache.ts';
import { RICHEST_GRID, RICHEST_RACKS } from '../inputs.ts';

const LARGEST_PAGE = { limit: LIMITS.pageSize };

function solveHardest(lexicon: Lexicon): void {
  const letterMultipliers = Array.from({ length: LIMITS.wordTiles }, (_, i) => 1 + (i % 4));
  for (const rack of RICHEST_RACKS) {
    searchWords(lexicon, rack, LARGEST_PAGE);
    bestPlay(lexicon, rack, { letterMultipliers, ...LARGEST_PAGE });
  }
  for (let turn = 0, board = emptyBoard(); turn < 8; turn++) {
    findMoves(lexicon, board, 'AERST??', LARGEST_PAGE);
    board = withTiles(board, findMoves(lexicon, board, 'AEINRST').moves[0]?.tiles ?? []);
  }
  findGridWords(lexicon, RICHEST_GRID, LARGEST_PAGE);
  for (const word of ['JUJU', 'FUZZY', 'JUJUBE', 'JUKEBOX', 'JUJUTSUS'])
    solveWordle(lexicon, { guesses: [{ word, colours: 'B'.repeat(word.length) }], effort: 1 });
  analyseDrop(lexicon, parseGrid('_______'), FULL_HAND, FULL_HAND, { effort: LIMITS.effort });
}

// As exports, these stay alive through the collections below.
export const cache = new AssetCache();
export const english = withWordMap(
  viewLexicon(readData(indexedFile('en'))),
  readData('word-map-en.bin'),
);
export const official = viewStrategy(readData(strategyFile('official')));

const asset = <Value>(file: string, open: (bytes: ArrayBuffer) => Value) =>
  cache.get(file, async () => new Uint8Array(readData(file)).buffer, open);

for (const rules of RULE_NAMES) {
  const strategy = rules === 'official' ? official : await asset(strategyFile(rules), viewStrategy);
  advise(strategy, { dice: [1, 2, 3, 4, 6], rollsLeft: 2 });
}
advise(await asset(strategyFile('official', { targets: true }), viewStrategy), { target: 300 });
for (const name of Object.keys(LEXICONS))
  solveHardest(name === 'en' ? english : await asset(indexedFile(name), viewLexicon));
solveHardest(english);

// Buffers are freed in the background; a second collection waits for the first one's.
globalThis.gc?.();
globalThis.gc?.();
const { heapUsed, external } = process.memoryUsage();
console.log(`${heapUsed + external}`);
