import { expect, test } from 'vitest';
import { makeCgp, parseCgp } from '../../src/engines/crossword/index.ts';
import {
  changesFor,
  confirms,
  isAsRead,
  isStillOf,
} from '../../src/web/board/screenshot/doubts.ts';

const cgp = '3/1AT/3 O[CH]E/ 0/0 0 premiums T.T/.../T.T;';
const doubts = [
  { at: 'C2', choices: ['T', 'I'] },
  { at: 'A1', choices: ['', 'I'], premium: 'T' },
  { at: 3, choices: ['E', '?'] },
];
const [tile, premium, slot] = doubts;
const position = parseCgp(cgp);
const openIn = (text) => doubts.filter((doubt) => isAsRead(doubt, position, parseCgp(text)));

test.for([
  [tile, { tile: 'I' }, cgp.replace('AT', 'AI')],
  [premium, { premium: 'd' }, cgp.replace('T.T', 'd.T')],
  [premium, { tile: 'I' }, cgp.replace('3', 'I2')],
  [slot, { tile: '?' }, cgp.replace(']E', ']?')],
])('an answer ends its own doubt and no other: %j', ([doubt, answer, wanted]) => {
  expect(confirms(answer, doubt)).toBe(false);
  expect(makeCgp({ ...position, ...changesFor(answer, doubt, position) })).toBe(wanted);
  expect(openIn(wanted)).toEqual(doubts.filter((other) => other !== doubt));
});

test('an answer may confirm what was read', () => {
  expect([confirms({ tile: 'T' }, tile), confirms({ premium: 'T' }, premium)]).toEqual([
    true,
    true,
  ]);
});

test("a change to another of the rack's tiles leaves a doubt open", () => {
  expect(openIn(cgp.replace('O[', 'U['))).toEqual(doubts);
});

test("a doubt follows its tile when the rack's tiles move", () => {
  const moved = cgp.replace('O[CH]E', 'EO');
  expect(openIn(moved)).toEqual(doubts);
  expect(changesFor({ tile: '?' }, slot, parseCgp(moved))).toEqual({ racks: ['?O', ''] });
});

test('the picture goes with its board', () => {
  const isStill = (read, now) =>
    isStillOf({ cgp: cgp.replace(/^\S+/, read), doubtful: [] }, parseCgp(cgp.replace(/^\S+/, now)));
  expect([isStill('3/1AT/3', '3/CAT/3'), isStill('3/1AT/3', '3/3/3')]).toEqual([true, false]);
  expect(isStill('3/3/3', 'CAT/ARE/TEA')).toBe(false);
});
