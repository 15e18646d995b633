import { expect, test } from 'vitest';
import { tileSetNamed } from '../../src/engines/tiles/index.ts';
import { cellsFor, readCells, writeCells } from '../../src/web/words/letter-cells.ts';

test.each([
  ['a[qu]-_q', 'a[qu]-_q'],
  ['ABC-d', 'abc-d__'],
  ['a1-[abc][', 'a_-[ab]_'],
  ['-', '_-_'],
  [Array(11).fill('a'.repeat(11)).join('-'), Array(10).fill('a'.repeat(10)).join('-')],
])('link %# opens as a grid with even rows, of up to 10 by 10', (link, written) => {
  expect(writeCells(readCells(link, tileSetNamed('en')))).toBe(written);
});

test('a Q is typed as Qu, with or without its U', () => {
  expect(cellsFor([...'QAQUU'])).toEqual(['QU', 'A', 'QU', 'U']);
  expect(cellsFor(['U'], 'Q')).toEqual([]);
});
