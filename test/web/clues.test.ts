import { expect, test } from 'vitest';
import { makeCgp, parseCgp, rankMoves, simulate } from '../../src/library/crossword.ts';
import { loadLexicon } from '../../src/library/index.ts';
import { chanceText } from '../../src/web/analysis/chance-text.ts';
import { withBoard, withSoundClues } from '../../src/web/board/clues.ts';
import { afterMove, inGame, swapped } from '../../src/web/board/edits.ts';
import { readMyMove } from '../../src/web/board/my-move.ts';
import { cgp } from './tabletop.ts';

const lexicon = await loadLexicon();
const { tileSet } = lexicon;
const CAT = { 8: '7CAT5' };
const position = parseCgp(cgp(CAT, 'AEINRSV/QU? 0/10 0 lm 8H.CAT;'));

test('a tile that is laid ends the last move, and is no longer known to be theirs', () => {
  const { board } = parseCgp(cgp({ ...CAT, 9: '8Qi5' }));
  expect(makeCgp(withBoard(position, board))).toBe(cgp({ ...CAT, 9: '8Qi5' }, 'AEINRSV/U 0/10 0'));
});

test('the last move outlasts a change of game, but not a move of one’s own', () => {
  expect(parseCgp(inGame(makeCgp(position), 'wordfeud')).lastMove).toEqual(position.lastMove);
  const [best] = rankMoves(lexicon, position).moves;
  expect(afterMove(position, best, tileSet).lastMove).toBeUndefined();
});

test('a swap keeps the rack that it leaves, which a simulation does not take as known', () => {
  const other = parseCgp(makeCgp(swapped(position)));
  expect(other.racks).toEqual(['QU?', 'AEINRSV']);
  const simulated = (racks) => simulate(lexicon, { ...other, racks }, { rollouts: 20, seed: 1 });
  expect(simulated(other.racks)).toEqual(simulated(['QU?', '']));
});

test.each([
  ['S/ZZ 0/0 0 lm 8H.CAT;', 'S/ 0/0 0 lm 8H.CAT;'],
  ['S/Z 0/0 0 lm 8H.DOG;', 'S/Z 0/0 0'],
  ['S/Z 0/0 0 lm Z99.DOG;', 'S/Z 0/0 0'],
])('of %s, only the clues that fit are analysed', (given, sound) => {
  expect(makeCgp(withSoundClues(parseCgp(cgp(CAT, given)), tileSet))).toBe(cgp(CAT, sound));
});

test.each([
  ['k8 s', { at: '8H', word: 'CATS' }, { at: '8G', word: 'SCAT' }],
  ['-va', { exchange: 'AV' }, { exchange: 'V' }],
  ['Pass', { pass: true }, { exchange: 'V' }],
] as const)('my move %s is found however it is written', (text, same, other) => {
  const mine = readMyMove(text, position, tileSet);
  expect([mine.is(same), mine.is(other)]).toEqual([true, false]);
});

test.each([
  [0.999, false, 0, '>99%'],
  [0.001, false, 0, '<1%'],
  [0.999, false, 1, '99.9%'],
  [1, false, 1, '>99.9%'],
  [0.9999, true, 1, '>99.9%'],
  [1, true, 1, '100%'],
])('a chance of %d, proved %s, to %d places reads %s', (chance, isProved, decimals, text) => {
  expect(chanceText(chance, isProved, decimals)).toBe(text);
});
