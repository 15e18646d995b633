/** Run under --allow-natives-syntax: warms the scan up, varies its input, and reports V8's view. */
import { COLUMNS, isFull } from '../../../src/engines/drop/grid.ts';
import { handMask, LETTERS } from '../../../src/engines/drop/letters.ts';
import { scanCell } from '../../../src/engines/drop/scan.ts';
import { compileLexicon, loadLexicon } from '../../../src/library/index.ts';
import { turnsOf } from './games.ts';

const isOptimised = new Function('f', 'return %ActiveTierIsTurbofan(f)');
// Inlined, the scan would never grow hot by itself, and so would say nothing.
new Function('f', '%NeverOptimizeFunction(f)')(scanAll);

const scores = new Int32Array(COLUMNS * LETTERS);

function scanAll({ lineGraph }, turns) {
  for (const { grid, hand } of turns) {
    for (let column = 1; column <= COLUMNS; column++) {
      const cell = grid.landings[column];
      if (isFull(cell)) continue;
      scanCell(lineGraph, grid.cells, cell, handMask(hand), scores, (column - 1) * LETTERS);
    }
  }
}

const cold = isOptimised(scanCell);
const english = await loadLexicon('en');
const others = [await loadLexicon('fr'), await loadLexicon('es'), compileLexicon(['cat', 'level'])];
const warmUp = [1, 2, 3].flatMap((seed) => turnsOf(english, seed));
for (let round = 0; round < 100; round++) scanAll(english, warmUp);
console.log(`cold ${cold}, warm ${isOptimised(scanCell)}`);

for (const lexicon of [english, ...others]) {
  for (let seed = 10; seed < 20; seed++) scanAll(lexicon, turnsOf(lexicon, seed));
}
console.log(`varied ${isOptimised(scanCell)}`);
