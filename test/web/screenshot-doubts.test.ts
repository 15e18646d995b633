import { expect, test } from 'vitest';
import { makeCgp, parseCgp } from '../../src/engines/crossword/index.ts';
import { isStillOf, openDoubts, settled } from '../../src/web/board/screenshot/doubts.ts';

const cgp = '3/1AT/3 OE/ 0/0 0 premiums T.T/.../T.T;';
const [tile, premium, slot] = [
  { at: 'C2', choices: ['T', 'I'] },
  { at: 'A1', choices: ['', 'I'], premium: 'T' },
  { at: 2, choices: ['', '?'] },
];
const reading = {
  cgp,
  doubts: [tile, premium, slot],
  rack: ['O', '', 'E'].map((tile) => ({ tile })),
};
const position = parseCgp(cgp);

test.for([
  [tile, { tile: 'I' }, '3/1AI/3 OE/ 0/0 0 premiums T.T/.../T.T;'],
  [premium, { premium: 'd' }, '3/1AT/3 OE/ 0/0 0 premiums d.T/.../T.T;'],
  [slot, { tile: '?' }, '3/1AT/3 O?E/ 0/0 0 premiums T.T/.../T.T;'],
])('an answer settles its own doubt and no other: %j', ([doubt, answer, wanted]) => {
  const next = settled(reading, position, doubt, answer);
  expect(makeCgp({ ...position, ...next.changes })).toBe(wanted);
  expect(openDoubts(next.reading, parseCgp(wanted))).toEqual(
    reading.doubts.filter((other) => other !== doubt),
  );
});

test('typing over a square, or changing the rack, ends its doubt', () => {
  expect(openDoubts(reading, parseCgp(cgp.replace('AT', 'AS').replace('OE', 'QI')))).toEqual([
    premium,
  ]);
});

test('the picture goes with its board', () => {
  const boards = ['3/CAT/3', '3/1AS/3', '3/3/3'].map((rows) => parseCgp(cgp.replace(/^\S+/, rows)));
  expect(boards.map((board) => isStillOf(reading, board))).toEqual([true, true, false]);
});
